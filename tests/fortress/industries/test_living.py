"""Crops, tastes, clothes and dressings."""

from tests.fortress.kit import at, check_books, conjure, give, run, settled, twin
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.industries import clothes, tastes
from zztpp.fortress.colony.jobs.nursing import Nursed
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.creatures.nourishment import THIRST
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.events import post
from zztpp.fortress.site.map.terrain import FLOOR


def farm_of(fort, crop, dx=3):
    cell = at(fort, dx, 3)
    fort.reshape(cell, FLOOR, "loam")
    farm = fort.buildings.complete(fort.buildings.plan("farm", cell, [cell]))
    give(fort, f"grow {crop} {dx} 3 0")
    return farm


def kinds_felt(dwarf):
    return {thought.kind for thought in settler(dwarf).thoughts}


def test_a_farm_grows_its_chosen_crop_and_slowly_in_the_wrong_light_or_season():
    game, fort = settled()
    crops = ["barley", "melon", "ropeweed", "gloomwheat", "rice"]
    for crop in crops[:-1]:
        conjure(fort, "seed", crop)
    farms = [farm_of(fort, crop, dx) for dx, crop in enumerate(crops)]
    run(fort, days=3)
    sown = [one for farm in farms for one in farm.state.crops.values()]
    slowness = {crop: (ripe - fort.world.now) / DAY / fort.raws.plants[crop].days for crop, ripe in sown}
    assert {crop: round(4 * share) for crop, share in slowness.items()} == {
        "barley": 4, "melon": 6, "ropeweed": 6, "gloomwheat": 9,
    }  # fmt: skip
    assert twin(game).game.buildings[farms[0].id].state.crop == "barley"


def test_flax_gives_fibre_and_its_own_seeds_however_many_others_there_are():
    _, fort = settled()
    conjure(fort, "seed", "cavecap", 40)
    farm = farm_of(fort, "flax")
    farm.state.crops[farm.cell] = "flax", fort.world.now
    run(fort, days=1)
    assert (
        fort.stock.counts["fibre"]["flax"] and fort.stock.counts["seed"]["flax"] and not fort.stock["plant"]
    )


def test_a_dwarf_seeks_a_change_and_a_favourite_and_tires_of_one_drink():
    _, fort = settled()
    dwarf = next(iter(fort.dwarves.values()))

    def drink(times):
        for _ in range(times):
            tastes.savour(fort, dwarf, tastes.choose_food(fort, dwarf, THIRST))

    drink(10)
    assert "same drink" in kinds_felt(dwarf) and "variety" not in kinds_felt(dwarf)
    for kind in ("beer", "wine", "brandy"):
        conjure(fort, kind, "barley")
    drink(6)
    assert {"variety", "favourite dish"} <= kinds_felt(dwarf)


def pass_a_week(fort):
    for _ in range(clothes.ROUND_DAYS):
        fort.world.now += DAY - 200
        for dwarf in fort.dwarves.values():
            dwarf.needs_met = dict.fromkeys(dwarf.needs_met, fort.world.now)
        clothes.look_to_clothes(fort)
        run(fort, ticks=200)


def test_clothes_give_warning_then_wear_out_and_are_replaced():
    game, fort = settled()
    clothes.look_to_clothes(fort)
    dwarf = next(iter(fort.dwarves.values()))
    wardrobe = fort.colony.industries.wardrobes[dwarf.id]
    assert wardrobe["body"].until > fort.world.now + YEAR
    wardrobe["body"].until = fort.world.now + 10 * DAY
    pass_a_week(fort)
    assert "1 threadbare" in [alert.text for alert in standing_alerts(fort)]
    assert "ragged" not in kinds_felt(dwarf)
    pass_a_week(fort), pass_a_week(fort)
    assert "ragged" in kinds_felt(dwarf) and "1 in rags" in [alert.text for alert in standing_alerts(fort)]
    conjure(fort, "tunic", "wool", 2)
    pass_a_week(fort)
    assert "ragged" not in kinds_felt(dwarf) and len(fort.stock["tunic"]) == 1
    other = twin(game).game
    assert clothes.worn_by(other, other.dwarves[dwarf.id]) == ["wool tunic", "shoes"]
    check_books(fort)


def test_a_ring_pleases_its_wearer_and_outlives_it():
    _, fort = settled()
    conjure(fort, "ring", "gold")
    pass_a_week(fort), pass_a_week(fort)
    (wearer,) = (dwarf for dwarf in fort.dwarves.values() if "finery" in kinds_felt(dwarf))
    assert not fort.stock["ring"]
    kill(fort, wearer, "old age")
    assert len(fort.stock["ring"]) == 1
    check_books(fort)


def test_a_bandage_ends_a_fever_and_speeds_the_mending():
    _, fort = settled()
    patient, nurse, *_ = fort.dwarves.values()
    patient.infection = 10
    post(fort, Nursed(patient, nurse))
    assert patient.infection == 10
    conjure(fort, "bandage", "flax", 2)
    post(fort, Nursed(patient, nurse))
    assert patient.infection == 0 and len(fort.stock["bandage"]) == 1
    check_books(fort)
