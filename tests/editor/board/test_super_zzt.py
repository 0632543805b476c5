"""Making and changing a Super ZZT world."""

from random import Random

import pytest

from tests.editor.author import Author
from zztpp.editor.board.commands import ANY_TIME, KEYS
from zztpp.editor.canvas import Drawn, picture_of
from zztpp.editor.model.board_edits import spots_of
from zztpp.formats import SUPER_ZZT, ZZT, layout_of, parse_board
from zztpp.formats.library import parse_library
from zztpp.zzt.game import Game
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.super.kinds import SuperKind


@pytest.fixture
def maker(tmp_path):
    """At 44,40 of a new world, beside the player."""
    return Author(tmp_path / "NEW.SZT").at(44, 40)


def test_a_new_world_is_as_the_original_makes_it(maker):
    world = maker.saved()
    board = world.boards[1]
    assert layout_of(world) is SUPER_ZZT and (world.stones, len(world.flags)) == (-1, 16)
    assert spots_of(board, Kind.PLAYER) == [(48, 40)] and set(board.elements) == {Kind.EMPTY, Kind.PLAYER}
    assert (board.settings.camera_x, board.settings.camera_y) == (36, 30)


def test_the_board_scrolls_to_its_far_corner_and_a_click_draws_where_it_points(maker):
    maker.at(96, 80).keys("f4 Z escape")
    assert maker.board[96, 80] == (SuperKind.BLUE_TEXT + 5, ord("Z"))
    maker.wait(0.5)
    column, row = maker.find("Z░░░")
    maker.click((column - 2, row - 1))
    assert spots_of(maker.board, Kind.SOLID) == [(94, 79)]


def test_the_wheel_and_the_scroll_bars_scroll(maker):
    maker.app.wheel(-30)
    maker.click((10, 3))
    maker.click((78, 5))
    maker.click((56, 3))
    assert [y for _, y in spots_of(maker.board, Kind.SOLID)] == [1, 1] and maker.editor.cursor == (96, 1)


def test_every_element_can_be_placed_and_the_world_plays(maker):
    maker.at(1, 2)
    for key, title, items in maker.editor.game.menus:
        for item in items:
            maker.keys(f"right {key}")
            if maker.app.top.menu.title != title:
                maker.keys(key)
            assert maker.keys(item.key).board[maker.editor.cursor].element == item.element
    named = {element.id for element in maker.editor.game.elements if element.word}
    assert named - {*maker.board.elements} <= {Kind.MESSAGE_TIMER, *range(SuperKind.BLUE_TEXT, 80)}
    game = Game(1)
    game.start(maker.saved(), paused=False)
    assert len(game.board.stats) == len(maker.board.stats)


def test_its_settings_are_its_own(maker):
    maker.keys("f2 o enter down down enter escape i")
    assert (maker.stat(44, 40).p2, maker.stat(44, 40).p3) == (0, 1)
    assert "Dark" not in maker.text
    maker.set("Title", "x" * 60).set("Camera X", 7).set("Re-entry Y", 80).keys("escape w")
    assert "Torch" not in maker.text
    world = maker.set("Stones", 3).set("Flag 16", "zed").keys("escape").saved()
    board = world.boards[1]
    assert (world.stones, world.flags[15], len(board.title), board.settings.camera_x) == (3, "ZED", 60, 7)


def test_its_limits_are_its_own(maker):
    assert "no room for more stats" in maker.keys("f2 n delete f").text
    assert len(maker.board.stats) == 130 and "Stats 129/128" in maker.text
    for number in range(31):
        maker.add_board(number)
    assert "Super ZZT has room for 33 boards" in maker.keys("b end enter").text


def test_text_wraps_and_is_previewed_at_its_windows_width(maker):
    maker.keys("f2 o e").type("word " * 10)
    assert [len(line.strip()) for line in maker.program(44, 40).split(b"\r")] == [29, 19, 0]
    assert maker.keys("alt+p").text.split("\n")[24][::2].strip() == "word word word word"
    maker.keys("escape").type("\nthird")
    assert maker.keys("alt+p").text.split("\n")[2][::2].strip() == "╞╤" + "═" * 33 + "╤╡"


def test_a_board_is_exported_and_imported_and_opens_alone(maker, tmp_path):
    drawn = maker.keys("f2 w t e enter enter").board.copy()
    assert parse_board((tmp_path / "BOARD1.BRD").read_bytes()) == drawn
    maker.keys("t enter").type("BOARD1\n")
    assert maker.editor.draft.number == 2 and maker.board == drawn
    assert Author(tmp_path / "BOARD1.BRD").editor.game is maker.editor.game


def test_a_board_of_the_other_game_is_converted(maker, author, tmp_path):
    author.keys("f1 t right f4 A escape f2 o enter down down enter escape right f2 u t e enter enter")
    maker.keys("t enter").type("BOARD1\n")
    assert [maker.board[x, 5].element for x in range(5, 9)] == [0, 78, Kind.OBJECT, SuperKind.BULLET]
    assert (maker.stat(7, 5).p2, maker.stat(7, 5).p3) == (0, 1) and "Converted from ZZT" in maker.text


def test_what_was_copied_is_converted_for_a_new_world_of_the_other_game(maker):
    maker.keys("f2 n right f3 f3 f right f2 a shift+left shift+left ctrl+c n z d").at(2, 2).keys(
        "ctrl+v enter"
    )
    assert layout_of(maker.board) is ZZT and len(maker.board.stats) == 2
    assert [maker.board[x, 2].element for x in (2, 3, 4)] == [Kind.EMPTY, Kind.FAKE, Kind.STAR]


def test_an_object_goes_through_a_library(maker, tmp_path):
    maker.write_object(44, 40, "@Hint\n:hint\n").keys("o end enter enter down o enter").type("OBJ\n\n")
    assert [entry.name for entry in parse_library((tmp_path / "OBJECTS.ZZL").read_bytes())] == ["Hint"]
    assert maker.program(44, 41) == b"@Hint\r:hint\r"


def test_unsaved_work_is_recovered(maker):
    maker.keys("f1 o").wait(1.5)
    maker.editor.document.recovery.release()
    assert Author(maker.file).keys("r").board[44, 40].element == SuperKind.STONE


def test_it_is_not_saved_under_the_other_games_extension(maker, tmp_path):
    maker.keys("s").type("W.ZZT\n")
    assert ".SZT" in maker.text and "not saved" in maker.text and not (tmp_path / "W.ZZT").exists()


@pytest.mark.parametrize("room", [(80, 24), (160, 50)])
def test_any_run_of_edits_undone_gives_the_original_bytes(maker, room):
    random, maker.app.room = Random(room[0]), room
    original = maker.editor.draft.to_bytes()
    left_out = {*"qlnsto!hmwgfFxX", "ctrl+q", "alt+t", "f5", "f10", "ctrl+s", "ctrl+p", "ctrl+a", "shift+f5"}
    keys = [key for keys in (ANY_TIME, KEYS) for c in keys.commands for key in c.keys if key not in left_out]
    for _ in range(150):
        if random.random() < 0.2 and maker.app.top is maker.view:
            maker.drag(*((random.randrange(room[0] - 21), random.randrange(1, room[1])) for _ in range(2)))
        else:
            maker.press(random.choice([random.choice(keys), "escape"]))
        maker.app.screen()
    assert maker.editor.draft.to_bytes() != original
    maker.press(*["escape"] * 6, *["ctrl+z"] * 150)
    assert maker.editor.draft.to_bytes() == original


@pytest.mark.parametrize("reveal", [False, True])
def test_redrawing_only_what_changed_gives_the_whole_picture(maker, reveal):
    random, drawn = Random(3), Drawn(maker.board.copy(), picture_of(maker.board, reveal))
    for _ in range(40):
        maker.at(random.randint(1, 4), random.randint(1, 4))
        maker.keys(
            random.choice(["f3 f3 w", "f3 j", "f2 w", "f2 o", "f2 p", "f3 i", "delete", "ctrl+z", "f1 z"])
        )
        drawn = Drawn(maker.board.copy(), picture_of(maker.board, reveal, drawn))
        assert (drawn.picture.array() == picture_of(maker.board, reveal).array()).all()


def test_a_click_on_either_half_of_a_wide_tile_draws_it(maker):
    column, row = maker.keys("alt+2").find("☻☻")
    for half in (2, 5):
        maker.click((column + half, row))
    assert spots_of(maker.board, Kind.SOLID) == [(49, 40), (50, 40)]
