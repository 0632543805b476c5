"""An adventurer among what a fortress leaves behind."""

import pytest

from tests.fortress.adventure.combat.arena import arena, told
from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.combat import choices, surrender, walking
from zztpp.fortress.colony.automatons.orders import ready_program
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.automatons.stands import STAND, set_program
from zztpp.fortress.site.automatons.turns import give_body
from zztpp.fortress.site.buildings.erection import finish
from zztpp.fortress.site.entities import ALL_BLOOD
from zztpp.fortress.site.fire.flames import ignite
from zztpp.fortress.site.map.terrain import LOCKED_HATCH


def build(adventure, kind, x, y, z=1):
    place = adventure.here
    cell = place.ground.cell(x, y, z)
    return finish(place, place.buildings.plan(kind, cell, [cell]))


def with_a_sentry(drawing, x):
    adventure = arena(drawing, kit_of=("iron sword", "steel mail", "steel helm", "steel shield"))
    place, stand = adventure.here, build(adventure, STAND.name, x, 1)
    set_program(stand, ready_program(place.raws, "sentry"))
    body = give_body(place, stand)
    place.items.give(body, place.items.new("bolt", "copper"))
    return adventure, body


def test_a_sentry_shoots_at_an_adventurer_who_can_only_dent_it():
    adventure, body = with_a_sentry("@____", 5)
    for _ in range(12):
        choices.block(adventure).choose()
    assert any("bolt" in entry.text for entry in adventure.journey.news)
    for _ in range(3):
        actions.step(adventure, 1, 0)
    assert [(one.name, one.words) for one in choices.blows(adventure, body)] == [("Strike", "dents it")]
    with pytest.raises(Refused, match="takes no prisoners"):
        surrender.terms_offered(adventure)
    actions.step(adventure, 1, 0)
    actions.step(adventure, 1, 0)
    assert told(adventure, "automaton dented")


def test_an_automaton_that_is_stopped_is_no_enemy():
    adventure, _ = with_a_sentry("@_", 2)
    assert actions.enemies_in_sight(adventure)
    actions.operate(adventure)
    assert not actions.enemies_in_sight(adventure)
    actions.check_free_to_leave(adventure)


def test_a_locked_hatch_is_forced_from_the_stair_below():
    adventure = arena("_X\n\n@X")
    hatch = build(adventure, "hatch", 2, 1, 2)
    adventure.here.reshape(hatch.cell, LOCKED_HATCH)
    actions.step(adventure, 1, 0)
    for _ in range(100):
        if hatch.id in adventure.here.buildings:
            actions.operate(adventure)
    actions.climb(adventure, 1)
    assert adventure.hero.z == 2


def test_no_walk_crosses_a_plate_until_it_is_pried_up():
    adventure = arena("@__")
    plate, beyond = build(adventure, "plate", 2, 1), adventure.here.ground.cell(3, 1, 1)
    assert not walking.way_to(adventure, beyond.__eq__)
    actions.operate(adventure)
    assert walking.way_to(adventure, beyond.__eq__) == [beyond, plate.cell]


def test_flames_burn_an_adventurer_who_stands_in_them_and_it_is_told():
    adventure = arena("@_", kit_of=["iron sword"])
    place = adventure.here
    place.items.put(place.items.new("log", place.raws.of_family("wood")[0]), adventure.hero.cell)
    assert ignite(place, adventure.hero.cell, None)
    adventure.pass_time(100)
    assert told(adventure, "burnt") and adventure.hero.blood < ALL_BLOOD
