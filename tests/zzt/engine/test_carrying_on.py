"""Where the original crashes or hangs, the action is skipped with one notice, and the game goes on."""

import pytest

from tests.scenes import EAST, IDLE, Scene, notices, picture, piece, room, scene, world
from zztpp.zzt.state.events import Signal

CRASHES = {
    "a scroll with no stat": ("@x", {"x": piece("Φ", statless=True)}),
    "a slime with no stat": ("@x", {"x": piece("J", statless=True)}),
    "a scroll that dies": ("@x", {"x": piece("Φ", program="#die")}),
    "a scroll that walks away": ("@x.", {"x": piece("Φ", program="/e")}),
    "a scroll that pushes itself": ("@x", {"x": piece("Φ", program="#go i")}),
    "a boulder touched with no direction": ("OU@", {}),
    "a transporter touched with no direction": ("xU@", {"x": piece(">", step=IDLE)}),
    "edges that lead to each other": ("E@E", {"exits": (0, 0, 0, 1)}),
    "a centipede in a ring": (
        "@#sH...",
        {"H": piece(step=EAST, follower=1), "s": piece(follower=2, leader=2)},
    ),
    "a follower of 0": ("@#H...", {"H": piece(step=EAST, follower=0), "@": piece(follower=0)}),
    "a program that ends in #": ("@a", {"a": b"#"}),
}


@pytest.mark.parametrize(("drawing", "details"), CRASHES.values(), ids=CRASHES)
def test_the_game_goes_on_and_can_be_saved_and_left(drawing, details):
    game = scene(drawing, **details)
    assert len(notices(game.press(".", ".", *["right"] * 3, *"." * 30))) == 1
    assert (game.at, game.tick) == ("tick", 36)
    assert game.save().boards[1].damage == ""
    assert Signal.PLAY_ENDED in game.press("q", "y")


def test_a_transporter_of_cycle_0_is_drawn_and_works():
    game = Scene()
    game.start(world(room("@.x.", x=piece(">", cycle=0))))
    assert len(notices(game.press("right", "right"))) == 1
    assert picture(game) == "..>@"


def test_the_only_stat_is_never_removed():
    game = scene("@")
    game.board.set_element(1, 1, 18)
    game.board.player.p1 = 1
    assert len(notices(game.wait(3))) == 1
    assert len(game.board.stats) == 1


def test_a_game_with_nobody_to_hear_the_keys_can_be_abandoned():
    game = scene("@", **{"@": piece(cycle=0)})
    game.press("q", "y")
    assert game.playing
    game.abandon()
    assert (game.playing, game.boards.current, game.at) == (False, 0, "tick")


@pytest.mark.parametrize("element", [54, 70, 255])
def test_an_element_above_53_is_a_wall_that_looks_like_text_and_is_saved(element):
    board = room("@..")
    board[2, 1] = element, ord("A")
    game = scene(board, ammo=1)
    game.press("right", "shift+right")
    assert (game.place, game.cell(2, 1)) == ((1, 1), (ord("A"), ((element - 46) * 16 + 15) % 256))
    assert game.save().boards[1][2, 1] == (element, ord("A"))


def test_a_world_that_starts_on_a_missing_board_starts_on_its_title():
    game = Scene()
    game.start(world(current_board=7))
    assert (len(notices(game.wait())), game.boards.current, game.playing) == (1, 0, True)


def test_a_damaged_board_is_noticed_only_when_entered_and_can_be_left():
    damaged = world(room("@.P", P=piece(p3=2)), b"\x04\x00\x03Bad")
    game = Scene()
    game.start(damaged)
    assert notices(game.press("right")) == []
    (notice,) = notices(game.press("right"))
    assert "damaged" in notice
    assert Signal.PLAY_ENDED in game.press("escape", "y")


def test_a_board_with_too_many_stats_plays_with_the_first_152():
    game = Scene()
    game.start(world(room("@.\n" + ("X" * 50 + "\n") * 4)))
    assert (len(notices(game.press("right", "."))), len(game.board.stats), game.place) == (1, 152, (2, 1))


def test_a_board_that_outgrows_the_file_format_can_still_be_saved():
    long = piece(program=b"x" * 30_000, cycle=0)
    game = scene("@.daU.", a=long, d=piece("U", step=EAST))
    game.wait()
    assert picture(game) == "@aUaUa"
    assert len(notices(game.press("s", "enter"))) == 1
    assert game.save().boards[1].damage == ""
