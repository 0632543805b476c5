"""The title screen, the pace and high scores. No recording covers these."""

import pytest

from tests.scenes import EAST, Scene, picture, piece, room, scene, world
from zztpp.formats import HighScore
from zztpp.zzt.state.events import Signal, Wipe

MONITOR = 3, 0x07


def title_screen(title="@", first="@♦.", **details):
    game = Scene()
    game.show_title(world(room(first), title=room(title, **details)))
    game.take_events()
    return game


def at_speed(digit, first="@.."):
    game = title_screen(first=first)
    game.press("s", digit, "enter", "p", "right")
    return game


def die_with(score, *table):
    game = scene("@", health=0, score=score)
    game.high_scores[: len(table)] = [HighScore(*entry) for entry in table]
    game.press("escape")
    return game


def table(game):
    return [(entry.name, entry.score) for entry in game.high_scores if entry.score >= 0]


def test_the_title_board_runs_unpaused_with_a_monitor_that_creatures_leave_alone():
    game = title_screen("@B#a..", a=piece(step=EAST))
    game.press("right", "shift+right")
    assert (picture(game), game.world.health, game.at) == ("MB#..a", 100, "tick")
    assert (game.row(5, 62).strip(), game.row(8, 69).strip()) == ("Pick a command:", "TEST")


def test_p_plays_a_fresh_copy_of_the_world_paused_on_its_start_board():
    game = title_screen("@a", a="#give ammo 5")
    game.wait()
    assert game.world.ammo == 5
    game.press("P")
    assert (game.playing, game.at, game.boards.current, game.world.ammo) == (True, "pause", 1, 0)


def test_a_world_picked_with_w_is_played_as_its_title_board_left_it():
    game = Scene()
    game.switch_to(world(room("@"), title=room("@a", a="#give ammo 5")))
    game.press(".", "p")
    assert (game.playing, game.world.ammo) == (True, 5)


def test_quitting_returns_to_the_title_board_of_the_world_as_played():
    game = title_screen()
    events = game.press("p", "right", "q", "y")
    assert [type(event) if isinstance(event, Wipe) else event for event in events[-3:]] == [
        Signal.SILENCE,
        Signal.PLAY_ENDED,
        Wipe,
    ]
    assert (game.boards.current, game.at, game.board.tile_at(1, 1)) == (0, "tick", MONITOR)
    assert (game.world.gems, picture(game.as_world().boards[1])) == (1, ".@.")
    assert game.row(5, 62).strip() == "Pick a command:"
    game.press("p")
    assert (game.world.gems, picture(game)) == (0, "@♦.")


def test_in_debug_mode_p_does_not_reload():
    game = title_screen()
    game.press("p", "right", "?")
    game.type("+debug")
    game.press("q", "y", "p")
    assert (game.world.gems, picture(game)) == (1, ".@.")


def test_a_new_game_after_death_has_its_pace_and_sound_back():
    game = scene("@♦")
    usual_pace = game.tick_seconds
    game.world.health = 0
    sound = game.press(".", "escape", "p", "right")[-1]
    assert (game.tick_seconds, sound.refused) == (usual_pace, False)


def test_each_title_command_restarts_the_loop_with_a_draw_and_without_the_message():
    game = title_screen("@a", a="Hello")
    game.wait()
    game.random.seed = 0
    assert game.press("n") == [Signal.SILENCE]
    assert (game.random.seed, game.tick, len(game.board.stats)) == (1, 1, 2)


@pytest.mark.parametrize(
    ("keys", "signals"),
    [
        ("w", [Signal.PICK_WORLD]),
        ("r", [Signal.PICK_SAVE]),
        ("e", [Signal.EDIT]),
        ("q y", [Signal.QUIT]),
        ("escape y", [Signal.QUIT]),
        ("q n", []),
    ],
)
def test_title_commands_that_leave_the_rules(keys, signals):
    assert title_screen().press(*keys.split()) == [Signal.SILENCE, *signals]


def test_the_title_screen_has_a_cheat_prompt():
    game = title_screen()
    game.press("|")
    game.type("gems")
    assert game.world.gems == 5


@pytest.mark.parametrize(
    ("keys", "speed"),
    [("enter", 4), ("left left escape", 2), ("9 right enter", 8), ("1 left enter", 0), ("4 enter", 3)],
)
def test_the_speed_slider(keys, speed):
    game = title_screen()
    game.press("s", *keys.split())
    assert (game.speed, game.row(22).index("▼"), game.at) == (speed, 67 + speed, "tick")


@pytest.mark.parametrize(("speed", "beats"), [(1, 1), (2, 1), (4, 2), (5, 2), (6, 3), (7, 3), (8, 3)])
def test_a_tick_lasts_whole_beats_of_the_pc_timer(speed, beats):
    assert at_speed(str(speed + 1)).tick_seconds == pytest.approx(beats * 0.054925, rel=1e-4)


def test_speed_3_takes_one_or_two_beats_and_speed_0_less_than_one():
    assert 0.0549 < at_speed("4").tick_seconds < 0.11
    assert at_speed("1").tick_seconds < 0.0549


@pytest.mark.parametrize(("digit", "ticks"), [("1", 200), ("2", 66), ("5", 22), ("9", 11)])
def test_a_message_lasts_more_ticks_at_a_faster_speed(digit, ticks):
    game = title_screen(first="@..♦")
    game.press("s", digit, "enter", "p")
    while not game.message:
        game.press("right")
    assert game.stat(1).p2 == ticks - 1


def test_tick_in_a_pause():
    """At the fastest speed the pause begins with a tick that does nothing and swallows a key."""
    game = title_screen(first="@.")
    game.press("s", "1", "enter", "p", "right")
    assert picture(game) == "@."
    game.press("right")
    assert picture(game) == ".@"


def test_a_high_score_is_shown_named_and_ranked_above_a_tie():
    game = die_with(50, ("Best", 90), ("Tie", 50))
    assert game.row(4, 7, 52).strip() == "New high score for TEST"
    assert [game.row(row, 9, 30).rstrip() for row in range(12, 17)] == [
        "Score  Name",
        "-----  --------------",
        "   90  Best",
        "   50  -- You! --",
        "   50  Tie",
    ]
    assert game.row(19, 12, 46) == "Congratulations!  Enter your name:"
    assert Signal.SCORES_CHANGED in game.type("Me, at last.")
    assert table(game) == [("Best", 90), ("Me, at last.", 50), ("Tie", 50)]
    assert (game.playing, game.at) == (False, "tick")


def test_a_full_table_loses_its_last_entry_and_a_name_has_34_characters():
    game = die_with(2, *[("Old", 9)] * 29, ("Last", 1))
    game.type("x" * 40)
    assert table(game) == [("Old", 9)] * 29 + [("x" * 34, 2)]


@pytest.mark.parametrize(("score", "entries"), [(0, []), (-1, []), (8, [("Old", 9)] * 30)])
def test_no_points_or_too_few_make_no_entry(score, entries):
    game = die_with(score, *entries)
    assert (table(game), game.playing) == (entries, False)


def test_quitting_alive_makes_no_entry():
    game = scene("@", score=50)
    game.press("q", "y")
    assert (table(game), game.playing) == ([], False)


def test_an_entry_with_no_name_keeps_its_place_but_is_never_listed():
    game = die_with(50, ("Old", 9))
    game.press("x", "escape", "h")
    assert table(game) == [("", 50), ("Old", 9)]
    assert game.window.title == "High scores for TEST"
    assert game.window.lines == ["Score  Name", "-----  " + "-" * 34, "    9  Old"]


def test_with_no_names_h_opens_nothing():
    game = title_screen()
    game.press("h")
    assert game.at == "tick"
