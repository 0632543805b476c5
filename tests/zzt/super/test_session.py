"""The menu, the introduction, the sidebar, cheats, saves and high scores."""

import pytest

from tests import scenes
from tests.zzt.super.scenes import SuperScene, room, scene, world
from zztpp.formats import HighScore
from zztpp.zzt.state.events import Signal
from zztpp.zzt.tools.render_board import render_board


def at_menu(**header):
    game = SuperScene()
    game.show_title(world(room("@"), title=room("@a", a="#set seen\n#end"), **header))
    return game


def test_p_runs_the_introduction_and_play_goes_on_from_it():
    game = at_menu()
    assert (game.at_menu, game.take_events()) == (True, [Signal.MENU])
    game.press("p", ".")
    assert (game.at_menu, game.boards.current, game.row(12, 0, 12).strip()) == (False, 0, "ENTER")
    game.press("enter")
    assert (game.boards.current, game.at, game.flags) == (1, "pause", ["SEEN"])


def test_i_runs_the_introduction_and_comes_back():
    game = at_menu()
    assert game.press("i", "escape")[-1] is Signal.MENU
    assert game.press("r", "w", "q", "y") == [Signal.PICK_SAVE, Signal.PICK_WORLD, Signal.QUIT]


def test_nameless_world_forgets_its_introduction():
    game = at_menu(name="")
    game.press("p", ".", "enter")
    assert (game.playing, game.flags) == (True, [])


def test_restoring_enters_the_board():
    game = scene("@.", time_limit=99)
    game.press("right", *"." * 12)
    save = game.save()
    game.restore(save)
    assert (save.time_passed, game.world.time_passed) == (1, 0)
    assert (save.boards[1].settings.entry_x, game.board.settings.entry_x) == (40, 41)


def test_the_sidebar_shows_health_as_a_gauge_and_names_the_stones():
    game = scene("@", health=50, gems=12, score=3400, stones=2, flags=["ZRUBY"], keys=[1, 0, 0, 0, 0, 0, 1])
    rows = [game.row(row, 0, 12).rstrip() for row in (15, 17, 19, 20, 21, 22)]
    assert rows == ["Health ██▌", " Gems ♦  12", " Keys  ♀", "         ♀", " Score 3400", " RUBY     2"]


def test_text_runs_on():
    game = scene("@a", a="x" * 30 + "\nlower")
    game.wait()
    assert (game.row(23, 12, 40), game.row(24, 0, 3)) == ("x" * 28, "xx ")


@pytest.mark.parametrize(("word", "ammo"), [("ammo", 20), ("AMMO", 0), ("+ammo", 0)])
def test_cheats_need_lower_case(word, ammo):
    game = scene("@")
    game.press("?")
    game.type(word)
    assert game.world.ammo == ammo


def test_a_high_score_is_named_and_shown_before_the_menu():
    game = scene("@a", a="#endgame", score=50)
    game.high_scores[0] = HighScore("Best", 90)
    game.press(".", ".", "escape")
    assert Signal.SCORES_CHANGED in game.type("Me")
    assert game.window.current == "   50  Me"
    assert game.press("escape")[-1] is Signal.MENU


def test_one_game_takes_the_rules_of_each_world_and_snapshot():
    game = scene("@.ä")
    game.press("right")
    before, shown = game.snapshot(), game.screen.text()
    game.restore(scenes.world(scenes.room("@ä")))
    game.press("right")
    assert (game.screen.width, game.world.ammo) == (80, 5)
    game.resume(before)
    assert game.screen.text() == shown
    game.press("right")
    assert (game.screen.width, game.world.ammo) == (40, 10)


def test_a_picture_has_the_whole_board_and_is_always_the_same():
    board = room("@ZZ#", at=(93, 80))
    rows = render_board(board).text().split("\n")
    assert (len(rows), rows[79][92], rows[79][95]) == (80, "☻", "█")
    assert render_board(board).text().split("\n") == rows
