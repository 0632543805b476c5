"""Livestock, dogs, fences and hunting."""

import pytest

from tests.fortress.kit import at, check_books, conjure, erect, give, run, settled, twin, visit
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.livestock import fences, pastures
from zztpp.fortress.colony.livestock.herds import dogs, herd, is_grown, new_animal
from zztpp.fortress.colony.livestock.slaughter import slaughter_one
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.buildings.behaviours import described, rule_of
from zztpp.fortress.site.map.terrain import GRASS


def meadow(fort, left=3, top=3, size=6):
    cells = [at(fort, left + x, top + y) for x in range(size) for y in range(size)]
    for cell in cells:
        fort.reshape(cell, GRASS)
    return cells


def flock(fort, species, count=2):
    animals = [new_animal(fort, species, fort.entrance) for _ in range(count)]
    for animal in animals:
        fort.colony.livestock.animals[animal.id].gave.clear()
    return animals


@pytest.mark.parametrize(("species", "kind"), [("cow", "milk"), ("sheep", "fibre"), ("hen", "egg")])
def test_livestock_yields_only_in_a_pasture(species, kind):
    game, fort = settled()
    animals = flock(fort, species)
    run(fort, days=2)
    assert not fort.stock[kind] and "2 without pasture" in [alert.text for alert in standing_alerts(fort)]
    cells = meadow(fort)
    orders.build(fort, "pasture", cells)
    run(fort, days=2)
    other = twin(game)
    run(fort, days=2), run(other.game, days=2)
    assert to_bytes(game) == to_bytes(other)
    assert len(fort.stock[kind]) == 2 and all(
        fort.ground.distance(one.cell, cells[21]) < 8 for one in animals
    )
    check_books(fort)


def test_a_pasture_holds_only_so_many_and_cows_need_grass():
    _, fort = settled()
    cows = flock(fort, "cow", 4)
    orders.build(fort, "pasture", meadow(fort, size=5))
    pastures.put_out_to_pasture(fort)
    assert [pastures.why_not_thriving(fort, cow) for cow in cows] == ["", "", "no pasture", "no pasture"]


def test_a_herd_breeds_up_to_its_limit_and_with_a_butcher_the_surplus_is_eaten():
    _, fort = settled()
    flock(fort, "pig")
    orders.build(fort, "pasture", meadow(fort))
    give(fort, "herd 4 pig")
    pastures.put_out_to_pasture(fort)
    for _ in range(400):
        pastures.breed(fort)
    assert [is_grown(fort, pig) for pig in herd(fort)] == [True, True, False, False]
    erect(fort, "butcher", -3, 3)
    give(fort, "herd 1 pig")
    run(fort, days=6)
    assert len(herd(fort)) == 3 and not fort.items.free["corpse"]
    assert [len(fort.stock[kind]) for kind in ("meat", "skin", "bone", "tallow")] == [8, 2, 4, 2]
    check_books(fort)


def test_slaughter_needs_a_butcher_and_spares_dogs():
    _, fort = settled()
    flock(fort, "dog"), flock(fort, "hen")
    with pytest.raises(Refused, match="Build a butcher"):
        slaughter_one(fort, "hen")
    erect(fort, "butcher", -3, 3)
    with pytest.raises(Refused, match="Nobody will slaughter dogs"):
        slaughter_one(fort, "dog")
    give(fort, "slaughter 2 hen")
    with pytest.raises(Refused, match="no full-grown hen"):
        slaughter_one(fort, "hen")


def test_the_first_migrant_brings_dogs():
    _, fort = settled()
    for _ in range(3):
        new_dwarf(fort, fort.entrance, [], Origin(home=fort.world.history.sites[0]))
    assert len(dogs(fort)) == 2 and not herd(fort)


def test_one_dog_guards_the_kennel_and_bites_and_the_other_follows_a_dwarf():
    _, fort = settled()
    guard, follower = flock(fort, "dog")
    meadow(fort, 6, 6)
    kennel = erect(fort, "kennel", 9, 9)
    run(fort, days=1)
    assert fort.ground.distance(guard.cell, kennel.cell) <= 3
    assert (
        follower.aim in fort.dwarves
        and fort.ground.distance(follower.cell, fort.dwarves[follower.aim].cell) < 10
    )
    maggot = fort.creatures.spawn("maggot", "foe", at(fort, 10, 11), errand="guard")
    run(fort, ticks=60)
    assert maggot.attacker == guard.id


def test_a_closed_fence_keeps_a_wolf_from_the_sheep_and_one_with_a_gap_does_not():
    def is_bitten(gap):
        _, fort = settled()
        meadow(fort, 6, 6, 9)
        ring = [(x, y) for x in range(8, 13) for y in range(8, 13) if {x, y} & {8, 12}]
        for x, y in ring[:2] + ring[2 + gap :]:
            erect(fort, "fence", x, y)
        fences.walk_the_fences(fort)
        assert fences.is_fenced(fort, at(fort, 10, 10)) != gap and not fences.is_fenced(fort, at(fort, 7, 7))
        sheep = new_animal(fort, "sheep", at(fort, 10, 10))
        sheep.stunned = fort.world.now + DAY
        fort.creatures.spawn("wolf", "wild", at(fort, 7, 10))
        run(fort, ticks=400)
        return bool(sheep.attacker)

    assert is_bitten(gap=True) and not is_bitten(gap=False)


@pytest.mark.parametrize(
    ("arms", "species", "is_taken"),
    [
        ([], "rabbit", True),
        ([], "deer", False),
        (["spear"], "deer", True),
        (["crossbow", "bolt"], "crow", True),
    ],
)
def test_hunters_take_what_their_arms_allow(arms, species, is_taken):
    _, fort = settled()
    erect(fort, "lodge", 0, 3), erect(fort, "butcher", -3, 3)
    for dwarf in fort.dwarves.values():
        dwarf.learn("hunting", 15)
    for kind in arms:
        conjure(fort, kind, "iron")
    meadow(fort, 8, 8)
    fort.creatures.spawn(species, "wild", at(fort, 10, 10))
    run(fort, days=6, until=lambda: fort.stock["meat"])
    assert bool(fort.stock.counts["meat"]["game"]) == is_taken
    check_books(fort)


def test_a_ruin_keeps_its_pasture_and_lodge_but_not_its_animals():
    game, fort = settled()
    flock(fort, "dog"), flock(fort, "cow")
    orders.build(fort, "pasture", meadow(fort))
    erect(fort, "kennel", -2, 2), erect(fort, "fence", -2, 3), erect(fort, "lodge", -2, 4)
    run(fort, days=1)
    site = fort.site
    game.end_game()
    game = twin(game)
    adventure = game.set_out("dwarf")
    ruin = visit(adventure, game.world.history.sites[site.id])
    assert not ruin.creatures.sides["tame"]
    assert all(
        rule_of(described, ruin.raws, kind)(ruin, ruin.buildings.built(kind)[0])
        for kind in ("pasture", "lodge")
    )
    twin(game)
