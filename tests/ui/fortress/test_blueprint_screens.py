"""Blueprints and ranks on the screen, and blueprints in the board editor, by their keys."""

import pytest

from tests.desk import Desk
from tests.editor.author import Author
from tests.fortress.colony.plans.scenes import DEEP, hollow, landing
from tests.fortress.colony.plans.test_ranks import ranked
from tests.fortress.kit import RAWS, at, conjure, erect, run
from zztpp.cli.editors import lend_editors
from zztpp.formats import build_board, parse_board, parse_world
from zztpp.fortress.colony.rooms.worth import rooms_of
from zztpp.fortress.site.map.terrain import DOOR, FLOOR, ROCK
from zztpp.fortress.tools.blueprints.drawing import rock_board
from zztpp.storage.fortress.blueprints import library_files, load_blueprint
from zztpp.ui.fortress.colony.fort_view import FortView


@pytest.fixture
def desk():
    lend_editors()
    _, fort = landing()
    desk = Desk(FortView(fort, None))
    desk.fort = fort
    desk.app.top.jump_to(at(fort, 1, 0, DEEP))
    return desk


def place(desk, name):
    desk.press("f8")
    desk.type(f"{name}\n")


def test_a_blueprint_drawn_in_the_board_editor_is_dug_and_furnished(desk):
    fort = desk.fort
    erect(fort, "carpenter", 3, 3)
    erect(fort, "mason", -3, 3)
    conjure(fort, "log", RAWS.of_family("wood")[0], 2)
    conjure(fort, "stone", "granite", 2)
    desk.press("n", "d")
    desk.type("den\n")
    desk.press("right", "f1", "d")  # ZZT's own door.
    desk.press("right", "0", "tab", "right", "down", "left", "tab")
    place(desk, "bedroom")
    desk.press("right")
    place(desk, "bed ")
    assert "bed" in desk.text.split("\n")[2]
    desk.press("s", "enter", "q", "y")
    assert "1 bed " in desk.text
    assert "Ready." in desk.text
    desk.press("enter", "escape", "n")
    assert "0 of 6 tiles, 0 of 2 buildings" in desk.text
    assert "On order: 1 bed and 1 door." in desk.text
    run(fort, days=8, until=lambda: not fort.colony.plans.stamps)
    row = [fort.ground.elements[at(fort, x, 0, DEEP)] for x in range(1, 6)]
    assert row == [FLOOR, DOOR, FLOOR, FLOOR, ROCK]
    assert [bed.cell for bed in fort.buildings.built("bed")] == [at(fort, 4, 1, DEEP)]
    assert [len(room.cells) for room in rooms_of(fort, "bedroom")] == [4]


def test_an_area_is_copied_kept_turned_and_stamped_and_then_cancelled(desk):
    fort = desk.fort
    hollow(fort, 1, 0, 3, 0)
    desk.press("n", "c", "right", "right", "enter", "left", "left", "enter", "k")
    desk.type("passage\n")
    assert [file.name for file in library_files()] == ["PASSAGE.BRD"]
    desk.press("enter")
    assert "there already" in desk.text
    desk.press("m", "r", "enter", "escape")
    assert set(fort.jobs.marked) == {at(fort, 1, -1, DEEP), at(fort, 1, -2, DEEP)}
    desk.press("n", "x", "y")
    assert not fort.jobs.marked


def test_a_bad_file_in_the_library_is_listed_with_its_fault(desk, data_folder):
    (data_folder / "blueprints").mkdir()
    (data_folder / "blueprints" / "junk.brd").write_bytes(b"junk")
    desk.press("n", "enter")
    assert "junk.brd: not a ZZT board" in " ".join(desk.text.split())
    desk.press("x", "y")
    assert not library_files()


def test_editing_one_of_the_games_blueprints_saves_it_in_the_library(desk):
    desk.press("n", "e", "f9")
    assert "Passage" in desk.text
    desk.press("escape", "s", "enter", "q", "y")
    assert [file.name for file in library_files()] == ["BEDROOMS.BRD"]


def test_the_dig_tool_warns_of_a_roof_that_would_fall(desk):
    desk.press(*["up"] * 7, "d", "enter", *["right", "down"] * 14)
    assert "Unsafe for 1 tile" in desk.text


def test_the_editor_opens_a_lone_board_and_saves_it_as_one(tmp_path):
    file = tmp_path / "HALL.BRD"
    file.write_bytes(build_board(rock_board("Hall")))
    author = Author(file).at(30, 12)
    place(author, "mason")
    assert author.picture(29, 11, 3, 3) == ["┌─┐", "│•│", "└─┘"]
    author.keys("s enter")
    assert parse_board(file.read_bytes()).title == "Hall"
    assert len(load_blueprint(RAWS, file).shapes) == 9


def test_a_board_that_gains_a_level_is_saved_as_a_world_with_its_stairs_carried_down(tmp_path):
    (tmp_path / "PIT.BRD").write_bytes(build_board(rock_board("Top")))
    author = Author(tmp_path / "PIT.BRD").at(30, 12)
    place(author, "stair")
    author.add_board("Bottom").keys("s enter")
    assert parse_world((tmp_path / "PIT.ZZT").read_bytes()).boards.titles()[1:] == ["Top", "Bottom"]
    assert load_blueprint(RAWS, tmp_path / "PIT.ZZT").shapes == {(29, 11, 0): "stair", (29, 11, -1): "stair"}


def test_the_rank_page_shows_what_the_next_rank_takes_and_asks_a_favour():
    _, fort = ranked("town")
    desk = Desk(FortView(fort, None))
    desk.press("y")
    assert "To become a barony" in desk.text
    assert "14 of 32" in desk.text
    desk.press("enter")
    assert fort.colony.standing.caravan_due
