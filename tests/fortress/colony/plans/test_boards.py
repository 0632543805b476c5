"""Blueprints as ZZT boards."""

import pytest
from msgspec.structs import replace

from tests.fortress.kit import RAWS
from zztpp.formats import Board, BoardList, Stat, World, build_board, build_world, parse_world
from zztpp.fortress.colony.blueprints.records import FLOOR, STAIR, WALL, Blueprint, Fixture, RoomPlan
from zztpp.fortress.colony.blueprints.shaping import SHAPE_OF_TERRAIN, footing_for
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.tools.blueprints.drawing import blueprint_bytes, rock_board
from zztpp.fortress.tools.blueprints.reading import read_blueprint, read_levels
from zztpp.storage.files import FileProblem
from zztpp.storage.fortress.blueprints import keep_blueprint, library_files, load_blueprint
from zztpp.storage.sources import OUR_WORLD
from zztpp.zzt.state.kinds import Kind

TILES = {
    ".": (Kind.EMPTY, 0),
    "#": (Kind.SOLID, 7),
    "R": (Kind.DOOR, 0x4F),
    "G": (Kind.DOOR, 0x2F),
    "r": (Kind.KEY, 0x0C),
}


def read(rows, **objects):
    """Read a picture on a board of rock, whose handle is at its top left. Other letters are objects."""
    board = rock_board("", (10, 9))
    for y, row in enumerate(rows, start=10):
        for x, letter in enumerate(row, start=10):
            board[x, y] = TILES.get(letter, (Kind.OBJECT, 15))
            if letter in objects:
                board.stats.append(Stat(x, y, p1=1, program=objects[letter].replace("\n", "\r").encode()))
    return read_levels(RAWS, "", [board])


def through_a_file(blueprint, raws=RAWS):
    return read_blueprint(raws, blueprint.name, blueprint_bytes(raws, blueprint)[0])


def test_every_building_comes_back_from_a_board_even_a_modded_one():
    raws = replace(
        RAWS, buildings=RAWS.buildings | {"bone throne": replace(RAWS.buildings["chair"], glyph="Ñ")}
    )
    blueprint = Blueprint("all")
    kinds = [name for name in raws.buildings if building_kind(raws, name).terrain not in SHAPE_OF_TERRAIN]
    for number, kind in enumerate(kinds):
        place = 1 + number % 19 * 3, 2 + number // 19 * 3, 0
        blueprint.shapes[place] = footing_for(building_kind(raws, kind), FLOOR)
        blueprint.fixtures.append(Fixture(kind, [place]))
    back = through_a_file(blueprint, raws)
    assert not back.notes
    assert {f.kind: f.places[0] for f in back.fixtures} == {f.kind: f.places[0] for f in blueprint.fixtures}


def test_levels_rooms_that_touch_and_programs_come_back_from_a_world():
    floor = {(x, 0, z): FLOOR for x in range(1, 6) for z in (0, -1)}
    blueprint = Blueprint(
        "tower",
        floor | {(0, 0, 0): STAIR, (0, 0, -1): STAIR, (6, 0, 0): WALL},
        [Fixture("bed", [(1, 0, 0)]), Fixture("automaton", [(3, 0, -1)], "Bob", program=b"#shoot e\r")],
        [RoomPlan("bedroom", [(1, 0, 0)]), RoomPlan("dining hall", [(2, 0, 0), (3, 0, 0)])],
    )
    assert through_a_file(blueprint) == blueprint
    assert len(parse_world(blueprint_bytes(RAWS, blueprint)[0]).boards) == 3


def test_a_room_goes_as_far_as_its_door_and_a_key_works_the_doors_of_its_colour():
    blueprint = read(["a.R.rG"], a="@Dining  Hall")
    assert blueprint.rooms == [RoomPlan("dining hall", [(0, 1, 0), (1, 1, 0)])]
    (lever,) = [fixture for fixture in blueprint.fixtures if fixture.kind == "lever"]
    assert [blueprint.fixtures[link].places for link in lever.links] == [[(2, 1, 0)]]


def test_objects_are_known_by_their_names_or_else_by_what_they_hold():
    blueprint = read(
        ["abcde"], a="@lever\n#sluice:open", b="@floodgate sluice", c="@mason\n:go\n/n", d="", e="@bde"
    )
    assert [(one.kind, one.name, one.links) for one in blueprint.fixtures] == [
        ("lever", "", [1]),
        ("floodgate", "sluice", []),
        ("automaton", "mason", []),
        ("statue", "", []),
    ]
    assert blueprint.notes == ["14,10: no building or room is called 'bde'"]


def test_only_the_face_of_a_mass_of_solid_wall_is_built():
    board = Board(stats=[Stat(30, 12)], elements=bytearray([Kind.SOLID]) * 1500)
    board[30, 12] = Kind.PLAYER, 0x1F
    assert list(read_levels(RAWS, "", [board]).shapes.values()).count(WALL) == 8


def test_every_board_of_an_ordinary_world_can_be_read():
    for board in parse_world(OUR_WORLD.read_bytes()).boards:
        assert read_blueprint(RAWS, "", build_board(board)).shapes


def newer():
    board = rock_board("")
    board.settings.message = "zztpp blueprint 99"
    return build_board(board)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "the file is empty"),
        (b"hello there", "not a ZZT board"),
        (newer(), "version 99, which needs a newer zztpp"),
        (build_world(World(boards=BoardList([rock_board("")] * 40))), "39 boards"),
        (build_world(World(boards=BoardList([rock_board("")] * 3)))[:-40], "level 2 is damaged"),
        (build_world(World(boards=BoardList([Board(stats=[Stat(1, 1)])] * 16))), "22,500 tiles"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_that_names_it(tmp_path, data, problem):
    (tmp_path / "BAD.ZZT").write_bytes(data)
    with pytest.raises(FileProblem, match=f"BAD.ZZT: .*{problem}"):
        load_blueprint(RAWS, tmp_path / "BAD.ZZT")


def test_the_library_refuses_a_name_that_is_taken_or_a_path_and_what_no_board_holds():
    cell = Blueprint("Cell", {(0, 0, 0): FLOOR})
    file = keep_blueprint(RAWS, cell)
    for bad, problem in (
        (replace(cell, name="cell"), "already"),
        (replace(cell, name="../up"), "letters, digits"),
        (Blueprint("long", {(70, 0, 0): FLOOR}), "71x1, and a board holds 60x25"),
    ):
        with pytest.raises(Refused, match=problem):
            keep_blueprint(RAWS, bad)
    assert library_files() == [file]
