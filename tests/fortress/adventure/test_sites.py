"""Caves, lairs, towers, tombs and camps: their ways in, their guards, their hoards, and a second visit."""

import time
from functools import cache

import pytest

from tests.fortress.kit import campaign, twin
from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.places import is_town, plot_of
from zztpp.fortress.adventure.sites import garrison
from zztpp.fortress.adventure.sites.finding import known_landmarks
from zztpp.fortress.adventure.sites.layouts.sketch import ALARM, BACK_WAY
from zztpp.fortress.history.records import Loot
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.saves.world_file import from_bytes, state_hash, to_bytes
from zztpp.fortress.site.buildings.behaviours import step_on
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.map.terrain import WALL

DENS = ("cave", "lair", "tower", "tomb", "camp")


@cache
def _stored(seed):
    game = campaign(seed)
    game.set_out("dwarf")
    return to_bytes(game)


def enter(adventure, site):
    if adventure.place:
        adventure.leave()
    adventure.enter(plot_of(adventure.legacy, site))
    return adventure.here


def before(kind, seed=1):
    game = from_bytes(_stored(seed))
    sites = (site for site in game.world.history.sites if site.kind == kind and site.ruined is None)
    return game, game.game, max(sites, key=lambda site: (site.population, site.wealth))


def foes(place):
    return list(place.creatures.sides["foe"].values())


def landmark(adventure, name):
    return next(mark for mark in adventure.journey.sites.landmarks if mark.name == name)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 12))])
def test_every_site_opens_within_a_second_and_its_hoard_and_shops_can_be_walked_to(seed):
    game = from_bytes(_stored(seed))
    adventure = game.game
    for site in list(game.world.history.sites):
        began = time.process_time()
        place = enter(adventure, site)
        assert time.process_time() - began < 1
        shops = [mark.cell for mark in adventure.journey.sites.landmarks if mark.trade]
        assert all(place.ground.route(adventure.hero.cell, cell) for cell in (place.innermost, *shops))
        assert is_town(game.world, site) or site.ruined is not None or foes(place)
    assert state_hash(twin(game)) == state_hash(game)


@pytest.mark.parametrize("kind", DENS)
def test_the_hoard_can_be_reached_by_the_back_way_with_the_front_walled_up(kind):
    _, adventure, site = before(kind)
    place = enter(adventure, site)
    back = landmark(adventure, BACK_WAY)
    front = next(mark for mark in adventure.journey.sites.landmarks if not mark.is_secret)
    assert back not in known_landmarks(adventure) and front in known_landmarks(adventure)
    adventure.journey.sites.secrets.append(site.id)
    assert back in known_landmarks(adventure)
    place.reshape(front.cell, WALL)
    assert back.cell in place.ground.route(adventure.hero.cell, place.innermost)


@pytest.mark.parametrize("kind", ["cave", "tower", "tomb", "camp"])
def test_a_locked_door_has_a_lever_and_both_stay_as_they_were_left(kind):
    _, adventure, site = before(kind)
    place = enter(adventure, site)
    for foe in foes(place):
        foe.tactic = "entombed"
    lever = place.buildings.built("lever")[0]
    door = place.buildings[lever.state.links[0]].cell
    assert not place.ground.components[door]
    place.creatures.move(adventure.hero, lever.cell)
    actions.operate(adventure)
    assert place.ground.components[door]
    assert enter(adventure, site).ground.components[door]


@pytest.mark.parametrize("kind", DENS)
def test_a_site_is_the_same_at_a_second_visit_less_what_was_broken_killed_and_taken(kind):
    game, adventure, site = before(kind)
    place = enter(adventure, site)
    traps = [one for one in place.buildings.values() if building_kind(place.raws, one.kind).is_trap]
    for trap in traps[:1]:
        demolish(place, trap)
    if len(foes(place)) > 1:
        kill(place, foes(place)[-1], "a test")
    for item in list(place.items.lying[max(place.items.lying, key=lambda c: len(place.items.lying[c]))]):
        place.items.destroy(item)

    def summary(place):
        things = sorted((i.cell, i.product) for i in place.items.values() if i.cell and i.kind != "corpse")
        return bytes(place.ground.elements), sorted(place.buildings.at), things

    was, guards = summary(place), len(foes(place))
    again = enter(twin(game).game, site)
    assert summary(again) == was
    assert len(foes(again)) == guards or site.population > 8  # A large tribe makes good its losses.


def test_a_cave_is_dug_and_manned_for_its_real_numbers():
    sizes = {}
    for population in (3, 70):
        _, adventure, cave = before("cave")
        cave.population = population
        expected = garrison.foes_at(adventure.world, cave)
        place = enter(adventure, cave)
        dwellers = [foe for foe in foes(place) if foe.home == cave.id]
        assert len(dwellers) == expected
        sizes[population] = (
            len(dwellers),
            len(place.buildings.built("bed")),
            adventure.legacy.wayside.traces[cave.id].hoard_worth,
        )
    assert all(few < many for few, many in zip(sizes[3], sizes[70], strict=True))


def test_the_alarm_wakes_the_sleepers_and_they_are_still_awake_at_the_next_visit():
    _, adventure, cave = before("cave")
    place = enter(adventure, cave)
    adventure.pass_time(100)
    assert sum(foe.tactic == "asleep" for foe in foes(place)) >= len(foes(place)) // 4
    place.creatures.move(adventure.hero, place.buildings.named(ALARM)[0].cell)
    step_on(place, adventure.hero)
    assert not any(foe.tactic == "asleep" for foe in foes(place))
    assert not any(foe.tactic == "asleep" for foe in foes(enter(adventure, cave)))


def test_a_tomb_holds_a_real_dead_figure_who_rises_when_its_treasure_is_taken():
    _, adventure, tomb = before("tomb")
    lord = adventure.world.history.figures[adventure.legacy.wayside.tombs[tomb.id]]
    place = enter(adventure, tomb)
    [risen] = [foe for foe in foes(place) if foe.name == lord.name]
    adventure.pass_time(100)
    assert lord.death is not None and risen.tactic == "entombed"
    treasure = next(item for item in place.items.values() if item.treasure is not None)
    place.creatures.move(adventure.hero, treasure.cell)
    actions.take(adventure, treasure)
    assert not any(foe.tactic == "entombed" for foe in foes(place))
    assert "robbed the tomb" in adventure.legacy.renown.deeds[-1].what


def test_what_a_dragon_has_carried_off_since_is_in_its_hoard_once():
    _, adventure, lair = before("lair")
    enter(adventure, lair)
    adventure.leave()
    lair.loot.append(Loot("anvil", "gold", 0, 5, None, None))
    for _ in range(2):
        assert [item.material for item in enter(adventure, lair).items.of_kind("anvil")] == ["gold"]


def test_coins_go_into_the_purse_and_the_site_is_the_poorer():
    _, adventure, lair = before("lair")
    place, wealth, coins = enter(adventure, lair), lair.wealth, adventure.journey.coins
    coin = place.items.of_kind("coin")[0]
    place.items.give(adventure.hero, coin)
    adventure.pass_time()
    adventure.leave()
    assert adventure.journey.coins - coins == wealth - lair.wealth == coin.value(place.raws)


def test_a_snatched_child_is_a_captive_and_not_a_guard():
    game, adventure, cave = before("cave")
    child = Scribe(game.world, game.world.dice("test")).promote_commoner(adventure.here.site)
    child.home = cave.id
    for _ in range(2):
        held = enter(adventure, cave).creatures.sides["captive"].values()
        assert child.id in [captive.figure for captive in held] and len(held) == 2


def test_a_town_that_a_tribe_has_taken_is_entered_from_outside_and_has_no_shops():
    game, adventure, town = before("town")
    town.owner = next(site.owner for site in game.world.history.sites if site.kind == "cave")
    place = enter(adventure, town)
    assert foes(place) and not any(landmark.trade for landmark in known_landmarks(adventure))
    assert min(place.ground.distance(foe.cell, adventure.hero.cell) for foe in foes(place)) > 5
    assert place.ground.route(adventure.hero.cell, place.innermost)
