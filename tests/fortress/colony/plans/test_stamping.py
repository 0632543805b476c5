"""Stamping blueprints: the preview, the order of the work, the supplies, copying and cancelling."""

import pytest

from tests.fortress.colony.plans.scenes import DEEP, hollow, landing, told
from tests.fortress.kit import RAWS, at, check_books, conjure, erect, give, run, twin
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.blueprints.copying import copy_area
from zztpp.fortress.colony.blueprints.foresight import prospects_of
from zztpp.fortress.colony.blueprints.laying_out import lay_out
from zztpp.fortress.colony.blueprints.records import FLOOR, OPEN, RAMP, STAIR, WALL, Blueprint, Fixture
from zztpp.fortress.colony.blueprints.stamping import stamp_blueprint
from zztpp.fortress.colony.blueprints.turning import mirrored, turned
from zztpp.fortress.colony.work.prospects import Outlook
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.map import terrain
from zztpp.fortress.tools.blueprints.drawing import blueprint_bytes
from zztpp.fortress.tools.blueprints.reading import read_blueprint
from zztpp.fortress.tools.blueprints.shipped import shipped_blueprint, shipped_files
from zztpp.fortress.tools.script import Script
from zztpp.storage.fortress.blueprints import files_beside


def closet(kind="chair"):
    """Three tiles in a row, with a building in the last."""
    return Blueprint("closet", {(x, 0, 0): FLOOR for x in range(3)}, [Fixture(kind, [(2, 0, 0)])])


def foreseen(fort, blueprint, *place):
    return prospects_of(fort, lay_out(fort, blueprint, at(fort, *place)))


def finish(fort, days):
    run(fort, days=days, until=lambda: not fort.colony.plans.stamps)
    assert not fort.colony.plans.stamps
    check_books(fort)


def stock_up(fort, **counts):
    for kind, count in counts.items():
        conjure(fort, kind, "granite", count, at(fort, 0, 0, DEEP))


def test_missing_furniture_is_ordered_once_and_built_when_its_tile_has_been_dug():
    game, fort = landing()
    erect(fort, "mason", 3, 3)
    stock_up(fort, stone=2)
    stamp_blueprint(fort, closet(), at(fort, 1, 0, DEEP))
    assert [(order.recipe, order.count) for order in fort.colony.orders] == [("chair", 1)]
    assert at(fort, 3, 0, DEEP) not in fort.buildings.at
    fort = twin(game).game
    finish(fort, 5)
    assert [chair.cell for chair in fort.buildings.built("chair")] == [at(fort, 3, 0, DEEP)]
    assert not fort.stock["chair"]
    assert told(fort, "blueprint finished")[0].cause == told(fort, "blueprint stamped")[0].id


def test_what_no_workshop_can_make_is_told_before_and_after():
    _, fort = landing()
    altar = foreseen(fort, closet("altar"), 1, 0, DEEP)[at(fort, 3, 0, DEEP)]
    assert altar == (Outlook.WAITS, "an altar is made by a mason, and there is none")
    stamp = stamp_blueprint(fort, closet("altar"), at(fort, 1, 0, DEEP))
    assert stamp.lacks == ["1 altar (the order needs a mason)"]
    assert any("blueprint" in alert.text for alert in standing_alerts(fort))


def test_the_preview_is_green_only_where_the_work_can_be_done_and_changes_nothing():
    _, fort = landing()
    stock_up(fort, chair=1)
    before = bytes(fort.ground.elements), bytes(fort.ground.marks)
    assert {outlook for outlook, _ in foreseen(fort, closet(), 1, 0, DEEP).values()} == {Outlook.READY}
    assert {why for _, why in foreseen(fort, closet(), 5, 0, DEEP).values()} == {"nobody can get there"}
    assert foreseen(fort, closet("farm"), 1, 0, DEEP)[at(fort, 3, 0, DEEP)].outlook is Outlook.REFUSED
    assert before == (bytes(fort.ground.elements), bytes(fort.ground.marks))
    stamp_blueprint(fort, closet("table"), at(fort, 1, 0, DEEP))
    assert foreseen(fort, closet(), 1, 0, DEEP)[at(fort, 3, 0, DEEP)] == (
        Outlook.REFUSED,
        "a table is planned there",
    )
    with pytest.raises(Refused, match="off the map"):
        stamp_blueprint(fort, closet(), fort.ground.cell(fort.ground.width - 2, 5, 5))


def test_cancelling_takes_back_the_marks_and_the_orders():
    _, fort = landing()
    give(fort, f"stamp bedrooms 1 0 {DEEP}")
    assert fort.jobs.marked
    assert fort.colony.orders
    give(fort, f"unstamp 3 0 {DEEP}")
    assert not (fort.jobs.marked or fort.colony.orders or fort.colony.plans.stamps)


def test_a_mark_that_the_player_cancels_is_not_made_again():
    _, fort = landing()
    stamp_blueprint(fort, closet(), at(fort, 1, 0, DEEP))
    orders.cancel(fort, [at(fort, 3, 0, DEEP)])
    finish(fort, 2)
    assert fort.ground.elements[at(fort, 3, 0, DEEP)] == terrain.ROCK
    assert "but for 1 building" in told(fort, "blueprint finished")[0].text


def test_turning_and_mirroring_move_the_tiles_and_the_way_that_a_machine_faces():
    pump = Blueprint("", {(2, 1, 0): FLOOR}, [Fixture("pump", [(2, 1, 0)], settings={"faces": "east"})])
    assert (turned(pump).shapes, turned(pump).fixtures[0].settings) == (
        {(-1, 2, 0): FLOOR},
        {"faces": "south"},
    )
    assert mirrored(pump).fixtures == [Fixture("pump", [(-2, 1, 0)], settings={"faces": "west"})]
    assert turned(turned(pump, 3)) == pump


def test_a_copy_keeps_links_piles_and_rooms_through_a_board_and_is_built_turned():
    _, fort = landing()
    hollow(fort, 1, 0, 4, 1)
    lever, door = erect(fort, "lever", 1, 1, DEEP), erect(fort, "door", 4, 0, DEEP)
    lever.state.links, lever.state.reversed = [door.id], True
    give(fort, f"build stockpile wood 2 1 {DEEP} to 3 1 {DEEP}\nroom tomb 2 0 {DEEP} to 3 1 {DEEP}")
    corners = (fort.ground.place_of(at(fort, *place, DEEP)) for place in ((1, 0), (4, 1)))
    data, _ = blueprint_bytes(RAWS, copy_area(fort, orders.box(fort, *corners), at(fort, 1, 0, DEEP)))
    stock_up(fort, mechanism=2, door=1)
    stamp_blueprint(fort, turned(read_blueprint(RAWS, "copy", data), 2), at(fort, -1, 0, DEEP))
    finish(fort, 6)
    new_lever, new_door, pile = (fort.buildings.at[at(fort, *p, DEEP)] for p in ((-1, -1), (-4, 0), (-2, -1)))
    assert (new_lever.state.links, new_lever.state.reversed) == ([new_door.id], True)
    assert (pile.state.accepts, len(pile.cells)) == (["wood"], 2)
    assert sorted(fort.rooms.at[pile.cell].cells) == sorted(
        at(fort, x, y, DEEP) for x in (-2, -3) for y in (0, -1)
    )


def test_a_script_copies_an_area_of_several_levels():
    _, fort = landing()
    give(fort, f"copy 0 0 -2 to 0 0 {DEEP} onto 1 0 {DEEP}")
    assert {cell: mark.kind for cell, mark in fort.jobs.marked.items()} == {
        at(fort, 1, 0, DEEP): "stair",
        at(fort, 1, 0, DEEP - 1): "stair",
    }


def test_a_script_stamps_a_file_beside_it_and_no_other(tmp_path):
    _, fort = landing()
    (tmp_path / "Closet.brd").write_bytes(blueprint_bytes(RAWS, closet())[0])
    (tmp_path / "junk.brd").write_bytes(b"not a board")
    beside = files_beside(tmp_path / "my.orders")
    Script(f"stamp CLOSET.BRD 0 1 {DEEP} turn 1", fort.world, beside).apply(fort, pytest.fail)
    assert set(fort.jobs.marked) == {at(fort, 0, y, DEEP) for y in (1, 2, 3)}
    for line, problem in (
        ("stamp junk.brd 0 0 0", "line 1: junk.brd: not a ZZT board"),
        ('stamp "../closet.brd" 0 0 0', "no file"),
        ("stamp palace 0 0 0", "'palace' is not a .BRD"),
        ("stamp bedrooms 0 0 0 turn 4", "from 0 to 3"),
    ):
        with pytest.raises(Refused, match=problem):
            Script(line, fort.world, beside)


@pytest.mark.parametrize("name", shipped_files())
def test_the_games_blueprints_have_no_mistakes(name):
    blueprint = shipped_blueprint(RAWS, name)
    assert blueprint.fixtures
    assert not blueprint.notes


def test_the_pump_stack_lifts_water_three_levels_to_its_well():
    _, fort = landing()
    hollow(fort, 2, 0, 2, 0, DEEP - 3)
    fort.ground.fill(at(fort, 2, 0, DEEP - 3), terrain.FULL, "poured")
    stock_up(fort, mechanism=4, stone=4, barrel=1)
    give(fort, f"stamp pump stack 1 0 {DEEP}")
    finish(fort, 10)
    (well,) = fort.buildings.built("well")
    run(fort, days=3, until=lambda: well.state.drinks)
    assert well.state.drinks


@pytest.mark.parametrize("level", [DEEP, 0])
def test_the_gatehouse_is_built_with_its_lever_linked_to_its_bridge(level):
    _, fort = landing()
    stock_up(fort, mechanism=3, stone=70, door=2, trap=3)
    give(fort, f"stamp gatehouse 1 0 {level}")
    finish(fort, 40)
    (bridge,), (lever,) = fort.buildings.built("drawbridge"), fort.buildings.built("lever")
    assert (lever.state.links, bridge.name, len(bridge.cells)) == ([bridge.id], "gate", 6)
    assert fort.ground.elements[at(fort, 13, 3, level)] == terrain.FORTIFICATION
    assert "but for" not in told(fort, "blueprint finished")[0].text
    with pytest.raises(Refused, match="all of it is there already"):
        stamp_blueprint(fort, shipped_blueprint(RAWS, "gatehouse"), at(fort, 1, 0, level))


@pytest.mark.parametrize(
    "damage",
    [
        lambda stamp: stamp.shapes.update({10**9: FLOOR}),
        lambda stamp: stamp.fixtures.append(Fixture("throne", [(1, 1, 1)])),
        lambda stamp: stamp.fixtures.append(Fixture("bed", [(1, 1, 999)])),
        lambda stamp: stamp.fixtures.append(Fixture("bed", [(1, 1, 1)], links=[0])),
        lambda stamp: stamp.fixtures.append(Fixture("pump", [(1, 1, 1)], settings={"faces": "up"})),
    ],
)
def test_a_damaged_stamp_is_refused_when_it_is_loaded(damage):
    game, fort = landing()
    damage(stamp_blueprint(fort, closet(), at(fort, 1, 0, DEEP)))
    with pytest.raises(Refused, match="damaged"):
        twin(game)


def test_an_automaton_is_stamped_with_its_program_and_copied_with_it():
    _, fort = landing()
    conjure(fort, "bar", "iron", 2)
    stock_up(fort, mechanism=2)
    blueprint = closet("automaton")
    blueprint.fixtures[0].name, blueprint.fixtures[0].program = "Bob", b"#set awake\r#end\r"
    stamp_blueprint(fort, blueprint, at(fort, 1, 0, DEEP))
    finish(fort, 4)
    copy = copy_area(fort, [at(fort, x, 0, DEEP) for x in (1, 2, 3)], at(fort, 1, 0, DEEP), "closet")
    assert copy == blueprint


def test_a_tower_is_built_in_the_open_air_from_the_ground_up():
    _, fort = landing()
    stock_up(fort, stone=20, chair=1)
    shapes = {(x, y, z): WALL for x in range(3) for y in range(3) for z in (0, 1)}
    shapes |= {(1, 1, 0): STAIR, (1, 1, 1): STAIR, (0, 1, 0): FLOOR, (0, 1, 1): FLOOR}
    stamp_blueprint(fort, Blueprint("tower", shapes, [Fixture("chair", [(0, 1, 1)])]), at(fort, 2, -1))
    finish(fort, 10)
    assert fort.buildings.nearest("chair", fort.entrance).cell == at(fort, 2, 0, 1)
    assert fort.ground.elements[at(fort, 4, 0, 1)] == terrain.WALL


def test_a_ramp_is_cut_down_from_above_but_leads_no_digging_up():
    _, fort = landing()
    up = Blueprint("", {(0, 0, 0): FLOOR, (1, 0, 0): RAMP, (1, 0, 1): OPEN, (2, 0, 1): FLOOR})
    assert foreseen(fort, up, 1, 0, DEEP)[at(fort, 3, 0, DEEP + 1)].why == "nobody can get there"
    down = Blueprint("", {(0, 0, 0): FLOOR, (1, 0, 0): OPEN, (1, 0, -1): RAMP, (2, 0, -1): FLOOR})
    assert {why for _, why in foreseen(fort, down, 1, 0, DEEP).values()} == {""}
    stamp_blueprint(fort, down, at(fort, 1, 0, DEEP))
    finish(fort, 3)
    assert fort.ground.route(fort.entrance, at(fort, 3, 0, DEEP - 1))
