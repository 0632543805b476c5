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
    stair,
    told,
    treasure,
    wall,
)
from tests.fortress.colony.society.scenes import newcomer
from tests.fortress.kit import at, check_books, conjure, give, run
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.livestock.herds import new_animal
from zztpp.fortress.colony.livestock.kennels import give_dogs_their_duties
from zztpp.fortress.colony.perils.thieves import hide_thieves
from zztpp.fortress.colony.threats.armies import march_armies
from zztpp.fortress.site.buildings.signals import setting_for, switch


def let_in(fort, threat="thieves"):
    """Bring thieves to the edge of the map, and return them."""
    bring(fort, threat)
    while fort.colony.armies:
        march_armies(fort)
    hide_thieves(fort)
    return [foe for foe in fort.creatures.sides["foe"].values() if foe.errand == "steal"]


def run_until_gone(fort, thieves):
    run(fort, days=20, until=lambda: not any(thief.id in fort.creatures for thief in thieves))
    assert not any(thief.id in fort.creatures for thief in thieves)


def watch(fort, answer, dx=4):
    """Put a dog in a kennel, or a soldier at a post, in the corridor."""
    cell = at(fort, dx, 0, HALL)
    if answer == "dog":
        built(fort, "kennel", dx, 0)
        new_animal(fort, "dog", cell)
        give_dogs_their_duties(fort)
    else:
        fort.creatures.move(soldier(fort, next(iter(fort.dwarves.values()))), cell)
        orders.set_post(fort, cell)


def test_an_unseen_thief_passes_a_trap_and_a_lock_and_gets_away_with_the_best():
    game, fort = hall()
    (goblet,), trap, door = treasure(fort), built(fort, "trap", 3, 0), locked_door(fort)
    thieves = let_in(fort)
    assert "a kennel or a guard" in told(fort, "theft reported")[0].text
    assert fort.world.now - told(fort, "theft reported")[0].moment >= 10 * DAY
    assert thieves and not fort.creatures.foes_in_sight()
    assert goes_on_alike(game, 0.5)
    run_until_gone(fort, thieves)
    assert goblet.id not in fort.items and told(fort, "thief glimpsed")
    assert not trap.state.sprung and not fort.ground.components[door.cell]
    check_books(fort)


@pytest.mark.parametrize("answer", ["dog", "guard"])
def test_a_watcher_at_the_one_way_in_spots_the_thief(answer):
    _, fort = hall()
    (goblet,) = treasure(fort)
    thieves = let_in(fort)
    watch(fort, answer)
    run_until_gone(fort, thieves)
    assert goblet.id in fort.items and "who came for" in told(fort, "thief spotted")[0].text


def test_a_thief_takes_the_way_in_that_nobody_watches():
    _, fort = hall()
    (goblet,) = treasure(fort)
    dig(fort, [12], range(5, 9))
    stair(fort, 12, 9)
    thieves = let_in(fort)
    watch(fort, "dog", dx=3)
    run_until_gone(fort, thieves)
    assert goblet.id not in fort.items and not told(fort, "thief spotted")


@pytest.mark.parametrize("dogs", [1, 2])
def test_thieves_whom_a_dog_caught_come_back_with_meat_for_one_dog(dogs):
    _, fort = hall()
    (goblet,) = treasure(fort)
    thieves = let_in(fort)
    watch(fort, "dog")
    run_until_gone(fort, thieves)
    thieves = let_in(fort)
    assert "drugged meat" in told(fort, "theft reported")[-1].text
    if dogs == 2:
        watch(fort, "dog", dx=5)
    run_until_gone(fort, thieves)
    assert told(fort, "dog drugged") and (goblet.id in fort.items) == (dogs == 2)


def test_a_thief_with_no_way_in_goes_home():
    _, fort = hall()
    wall(fort, 4, 0)
    run_until_gone(fort, let_in(fort))
    assert not told(fort, "stolen")


def with_a_child():
    game, fort = hall()
    mother = next(iter(fort.dwarves.values()))
    child = newcomer(fort, age=7, family=[(mother, "parent")])
    fort.creatures.move(child, mother.cell)
    return game, fort, child


def test_a_snatcher_takes_a_child_to_a_real_site_and_a_ransom_brings_it_home():
    game, fort, child = with_a_child()
    locked_door(fort)
    treasure(fort, count=20)
    snatcher, *_ = let_in(fort, "snatchers")
    run_until_told(fort, "child seized")
    assert goes_on_alike(game, 0.1)
    run_until_told(fort, "ransom demanded")
    (petition,), history = fort.colony.petitions.waiting, fort.world.history
    assert child.id not in fort.dwarves and petition.people == [child.id]
    assert petition.site == snatcher.home == history.figures[child.figure].home
    assert any(event.kind == "snatch" and event.other == child.figure for event in history.events)
    give(fort, "answer ransom pay")
    run(fort, days=14, until=lambda: child.id in fort.dwarves)
    assert child.id in fort.dwarves


def test_a_guard_who_finds_the_snatcher_frees_the_child():
    _, fort, child = with_a_child()
    snatchers = let_in(fort, "snatchers")
    run_until_told(fort, "child seized")
    watch(fort, "guard", dx=2)
    run_until_gone(fort, snatchers)
    assert child.id in fort.dwarves and told(fort, "child saved") and not fort.colony.petitions.waiting


@pytest.mark.parametrize("threat", ["thieves", "dragon"])
def test_a_locked_hatch_on_the_stair_stops_neither_a_thief_nor_a_dragon(threat):
    _, fort = hall()
    (goblet,) = treasure(fort)
    conjure(fort, "door", "granite")
    give(fort, "build hatch 0 0 0")
    run(fort, days=2)
    (hatch,) = fort.buildings.built("hatch")
    switch(fort, hatch, setting_for(fort, hatch, "lock"))
    assert fort.ground.components[fort.entrance] != fort.ground.components[goblet.cell]
    if threat == "dragon":
        bring(fort, threat)
    run_until_gone(fort, let_in(fort) if threat == "thieves" else list(fort.creatures.foes_in_sight()))
    assert goblet.id not in fort.items
