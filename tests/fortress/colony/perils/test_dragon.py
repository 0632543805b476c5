import pytest

from tests.fortress.colony.perils.scenes import (
    HALL,
    bring,
    built,
    dig,
    goes_on_alike,
    hall,
    locked_door,
    run_until_told,
    soldier,
    told,
    treasure,
    wall,
)
from tests.fortress.kit import at, check_books, give, run, twin, visit
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.perils.dragons.approach import wake_dragon
from zztpp.fortress.colony.perils.dragons.rampage import breathe
from zztpp.fortress.site.entities import ALL_BLOOD
from zztpp.fortress.site.fire.flames import ignite
from zztpp.fortress.site.ticking import tick


def dragon_of(fort):
    return fort.creatures[fort.colony.perils.rampage.dragon]


def test_rumour_comes_a_month_ahead_and_villages_really_burn():
    _, fort = hall()
    history = fort.world.history
    heads = sum(site.population for site in history.sites)
    bring(fort, "dragon")
    (rumour,), (came,) = told(fort, "dragon rumoured"), told(fort, "dragon came")
    assert came.moment - rumour.moment >= 28 * DAY and "steel and crossbows" in rumour.text
    burnings = [event for event in history.events if event.kind == "burn"]
    assert len(burnings) == len(told(fort, "village burnt")) == 2
    assert {event.actor for event in burnings} == {dragon_of(fort).figure}
    assert heads - sum(site.population for site in history.sites) == sum(event.dead for event in burnings) > 0


def test_it_flies_over_a_wall_burns_a_locked_door_and_takes_the_treasure_to_its_lair():
    game, fort = hall()
    for dx in range(-3, 4):
        for dy in range(-3, 4):
            if 3 in (abs(dx), abs(dy)):
                wall(fort, dx, dy, 0)
    door, goblets = locked_door(fort), treasure(fort, count=3)
    bring(fort, "dragon")
    lair = fort.world.history.sites[dragon_of(fort).home]
    hoard = lair.wealth
    assert goes_on_alike(game, 0.3)
    assert "with treasure worth" in run_until_told(fort, "dragon gone").text
    assert door.id not in fort.buildings and not any(goblet.id in fort.items for goblet in goblets)
    assert lair.wealth >= hoard + sum(goblet.value(fort.raws) for goblet in goblets)
    check_books(fort)


@pytest.mark.parametrize("seal", ["wall", "steel door"])
def test_a_sealed_roof_keeps_it_out_though_it_burns_what_is_outside(seal):
    _, fort = hall()
    wall(fort, 6, 0) if seal == "wall" else locked_door(fort, material="steel")
    (goblet,), shop = treasure(fort), built(fort, "carpenter", 5, 6, 0, material="oak")
    bring(fort, "dragon")
    assert "found no way" in run_until_told(fort, "dragon gone").text
    assert goblet.id in fort.items and len(fort.dwarves) == 7 and shop.id not in fort.buildings
    wake_dragon(fort)
    assert "shut out before" in told(fort, "dragon rumoured")[-1].text


KITS = {
    "copper": ["copper sword", "copper mail"],
    "steel": ["steel sword", "steel mail", "steel helm"],
    "crossbows": ["oak crossbow", "iron bolt", "iron bolt"],
    "copper bolts": ["oak crossbow", "copper bolt", "copper bolt"],
}


def fight(kit, seed=0):
    """Have six soldiers hold the hall. Return the fortress, and whether the treasure is still in it."""
    _, fort = hall(seed)
    (goblet,) = treasure(fort)
    for dwarf in list(fort.dwarves.values())[:6]:
        soldier(fort, dwarf, *KITS[kit], skill=4)
    give(fort, f"squad Guard arms {'crossbow' if 'crossbow' in KITS[kit][0] else 'melee'} armour")
    orders.set_post(fort, at(fort, 13, 0, HALL))
    bring(fort, "dragon")
    run(fort, days=15, until=lambda: not fort.colony.perils.rampage)
    return fort, goblet.id in fort.items and bool(fort.dwarves)


@pytest.mark.parametrize(
    ("kit", "wins"), [("copper", False), ("copper bolts", False), ("steel", True), ("crossbows", True)]
)
def test_steel_or_crossbows_drive_it_off_and_copper_does_not(kit, wins):
    assert (sum(fight(kit, seed)[1] for seed in range(3)) >= 2) == wins


def test_its_breath_does_nothing_to_one_who_stands_in_water():
    _, fort = hall()
    bring(fort, "dragon")
    dragon, (wet, dry, *_) = dragon_of(fort), fort.dwarves.values()
    fort.creatures.move(dragon, at(fort, 9, -3, HALL))
    fort.creatures.move(wet, at(fort, 12, -3, HALL))
    fort.creatures.move(dry, at(fort, 11, -3, HALL))
    fort.ground.fill(wet.cell, 2, "poured")
    breathe(fort, fort.colony.perils.rampage, dragon, wet.cell)
    assert wet.blood == ALL_BLOOD > dry.blood


def test_it_burns_through_a_wall_of_wood():
    _, fort = hall()
    wall(fort, 6, 0, material="oak")
    (goblet,) = treasure(fort)
    bring(fort, "dragon")
    run_until_told(fort, "dragon gone")
    assert goblet.id not in fort.items


def test_sealing_up_only_the_best_treasure_does_not_save_the_rest():
    _, fort = hall()
    dig(fort, [20], [0])
    (best,), (other,) = treasure(fort, 20, 0), treasure(fort)
    best.quality = 5
    bring(fort, "dragon")
    run_until_told(fort, "dragon gone")
    assert best.id in fort.items and other.id not in fort.items


def test_a_ruin_with_a_dragon_the_dead_and_a_fire_in_it_can_be_visited():
    game, fort = hall()
    site = fort.site
    bring(fort, "dead")
    bring(fort, "dragon")
    assert ignite(fort, at(fort, 9, 4, HALL), None)
    game.end_game()
    ruin = visit(adventure := twin(game).set_out("dwarf"), adventure.world.history.sites[site.id])
    assert {"dragon", "wizard", "revenant"} <= {foe.species for foe in ruin.creatures.values()}
    for _ in range(3 * DAY):
        tick(ruin, lambda scene, hero: None)
    assert not ruin.fires.burning
