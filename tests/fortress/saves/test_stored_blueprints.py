"""Blueprints that players have kept must open whole in every later version."""

from collections import Counter
from pathlib import Path

from tests.fortress.kit import RAWS
from zztpp.storage.fortress.blueprints import load_blueprint

FIXTURES = Path(__file__).parents[3] / "fixtures"


def stored(name):
    blueprint = load_blueprint(RAWS, FIXTURES / name)
    assert not blueprint.notes
    return blueprint


def kinds(blueprint):
    return Counter(fixture.kind for fixture in blueprint.fixtures)


def test_a_board_keeps_its_machines_with_their_names_and_links():
    gatehouse = stored("blueprint-1.brd")
    assert kinds(gatehouse) == {"fortification": 14, "trap": 3, "door": 2, "lever": 1, "drawbridge": 1}
    (link,) = (link for fixture in gatehouse.fixtures for link in fixture.links)
    bridge = gatehouse.fixtures[link]
    assert (bridge.name, bridge.settings, len(bridge.places)) == ("gate", {"faces": "west"}, 6)
    assert len(gatehouse.shapes) == 117


def test_a_world_keeps_its_levels():
    stack = stored("blueprint-1.zzt")
    assert kinds(stack) == {"pump": 3, "well": 1}
    assert len({fixture.places[0][2] for fixture in stack.fixtures if fixture.kind == "pump"}) == 3


def test_a_board_keeps_its_rooms_and_stockpiles():
    quarters = stored("blueprint-1-rooms.brd")
    assert (len(quarters.rooms), kinds(quarters)["stockpile"], len(quarters.fixtures)) == (8, 4, 31)
