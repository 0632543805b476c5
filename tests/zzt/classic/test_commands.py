"""Cheating, saving and quitting."""

import pytest

from tests.scenes import EAST, picture, piece, room, scene, sounds
from zztpp.zzt.state.events import Saved, Signal


def cheat(game, word):
    game.press("?")
    return game.type(word)


def saved_names(events):
    return [event.name for event in events if isinstance(event, Saved)]


@pytest.mark.parametrize(
    ("word", "field", "value"),
    [
        ("health", "health", 150),
        ("AMMO", "ammo", 5),
        ("torches", "torches", 3),
        ("gems", "gems", 5),
        ("keys", "keys", [1] * 7),
        ("time", "time_passed", -30),
        ("ammos", "ammo", 0),
    ],
)
def test_cheats_on_counters(word, field, value):
    game = scene("@")
    assert sounds(cheat(game, word)) == ["10 39:4"]
    assert getattr(game.world, field) == value


def test_signed_cheats():
    game = scene("@")
    cheat(game, "+ammo")
    assert (game.flags, game.world.ammo) == (["AMMO"], 5)
    cheat(game, "-ammo")
    assert (game.flags, game.world.ammo) == ([], 10)


def test_the_dark_cheat_puts_the_light_out_and_on():
    game = scene("@♦")
    cheat(game, "dark")
    assert game.row(0, 0, 2) == "☻░"
    cheat(game, "-dark")
    assert game.row(0, 0, 2) == "☻♦"


def test_zap_clears_the_four_neighbours():
    game = scene("#=#\nX@D\n#a#")
    cheat(game, "zap")
    assert (picture(game), len(game.board.stats)) == ("#.#\n.@.\n#.#", 1)


def test_escape_cancels_a_cheat_but_not_its_sound():
    game = scene("@")
    assert sounds(game.press("?", *"ammo", "escape")) == ["10 39:4"]
    assert (game.world.ammo, game.at) == (0, "tick")


def test_a_cheat_has_at_most_11_characters():
    game = scene("@")
    cheat(game, "+abcdefghijklm")
    assert game.flags == ["ABCDEFGHIJ"]


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("enter", ["SAVED"]),
        ("m y - 1 ! space enter", ["MY-1"]),
        ("a b c d e f g h i enter", ["ABCDEFGH"]),
        ("backspace left 2 enter", ["SAV2"]),
        ("x enter s enter", ["X", "X"]),
        ("x escape s enter", ["SAVED"]),
        ("! enter", []),
    ],
)
def test_the_name_of_a_save(keys, names):
    assert saved_names(scene("@").press("s", *keys.split())) == names


def test_a_save_is_made_in_mid_tick_and_play_goes_on_without_a_draw():
    game = scene("@a..", a=piece(step=EAST), torch_ticks=9)
    seed = game.random.seed
    save = game.save()
    assert (picture(save.boards[1]), save.torch_ticks, save.saved_game, save.name) == ("@a..", 9, 1, "TEST")
    assert (picture(game), game.world.torch_ticks, game.at, game.random.seed) == ("@.a.", 8, "tick", seed)


def test_a_save_keeps_a_board_that_was_never_opened_byte_for_byte():
    game = scene("@", room("@"))
    played = game.fresh_world
    damaged = b"\x05\x00junk!"
    played.boards[2] = damaged
    played.boards[1][2, 1] = 0, 0
    game.start(played)
    game.press("right")
    assert game.save().boards.packed()[2] == damaged


def test_restoring_pauses_and_does_not_enter_the_board_again():
    game = scene("@..", time_passed=7)
    game.press("right")
    game.restore(game.save())
    assert (game.at, game.place, game.board.settings.entry_x, game.world.time_passed) == (
        "pause",
        (2, 1),
        1,
        7,
    )


@pytest.mark.parametrize("start", ["q", "escape", "p escape"])
@pytest.mark.parametrize(("answer", "ends"), [("y", True), ("Y", True), ("n", False), ("escape", False)])
def test_quitting_asks_first(start, answer, ends):
    game = scene("@")
    game.press(*start.split(), "x", "enter")
    assert game.row(5, 63) == "End this game? _ "
    assert (Signal.PLAY_ENDED in game.press(answer)) == ends
    assert game.playing != ends
