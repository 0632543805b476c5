"""Time limits, re-entry and the end of a game."""

from tests.scenes import EAST, picture, piece, scene, sounds
from zztpp.zzt.sound.music import Sound
from zztpp.zzt.state.events import Signal

GAME_OVER = " Game over  -  Press ESCAPE"


def test_long_seconds():
    game = scene("@", time_limit=200)
    game.wait(99)
    assert game.world.time_passed == 9
    game.wait()
    assert (game.world.time_passed, game.row(6, 67, 76)) == (10, "Time:190 ")


def test_time_warns_with_ten_seconds_left_and_hurts_once_past_the_limit():
    game = scene("@", time_limit=12)
    assert sounds(game.wait(19)) == []
    assert sounds(game.wait()) == ["3 64:6 69:6 64:6 53:6 64:6 69:6 64:10"]
    assert game.message == "Running out of time!"
    game.wait(109)
    assert (game.world.time_passed, game.world.health) == (12, 100)
    game.wait()
    assert (game.world.time_passed, game.world.health) == (0, 90)


def test_time_stands_still_without_a_limit():
    game = scene("@")
    game.wait(30)
    assert (game.world.time_passed, game.world.time_mark, game.row(6, 61).strip()) == (0, 0, "")


def test_the_count_goes_on_when_the_clock_passes_the_minute():
    game = scene("@", time_limit=200)
    game.wait(600)
    assert game.world.time_passed == 60


def test_any_hurt_starts_the_time_again():
    game = scene("@←", time_limit=50, time_passed=30)
    game.wait()
    assert game.world.time_passed == 0


def test_reentry_leaves_no_player_tile():
    game = scene("@...←", reenter=1)
    heard = sounds(game.press("right", "right"))
    assert heard[1:3] == ["4 32:1 35:1 39:1 48:1 16:1", "4 16:1 32:1 19:1 35:1"]
    assert (picture(game), game.place, game.at, game.world.health) == (".....", (1, 1), "pause", 90)
    game.press("right")
    assert (picture(game), game.at) == (".@...", "tick")


def test_the_last_hurt_plays_the_dirge_and_does_not_send_the_player_back():
    game = scene("@.L", L=piece(cycle=0), health=5, reenter=1)
    heard = sounds(game.press("right", "right"))
    assert heard[0] == "5 32:3 35:3 39:3 48:3 39:3 42:3 50:3 55:3 53:3 56:3 64:3 69:3 16:10"
    assert (game.world.health, game.place, game.message) == (0, (3, 1), "Ouch!")
    game.wait(11)
    assert (game.message, game.stat(1).p2) == (GAME_OVER, 255)


def test_the_dead_cannot_walk_or_pause_but_can_still_shoot_with_space():
    game = scene("@....", ammo=2)
    game.press("right")
    game.world.health = 0
    game.press("right", "shift+right", "p")
    assert (picture(game), game.at, game.message, game.stat(1).p2) == (".@...", "tick", GAME_OVER, 227 - 3)
    game.press("space")
    assert picture(game) == ".@.→."


def test_death_is_only_health():
    game = scene("@O.#ab...", a="#endgame\n/i\n#give health 5", b=piece(step=EAST))
    usual_pace = game.tick_seconds
    game.wait(2)
    assert picture(game) == "@O.#a..b."
    events = game.press("right")
    assert (picture(game), game.world.health) == (".@O#a...b", 5)
    assert [event.refused for event in events if isinstance(event, Sound)] == [True]
    assert game.tick_seconds < usual_pace / 2


def test_escape_ends_a_lost_game_without_asking():
    game = scene("@", health=0)
    assert Signal.PLAY_ENDED in game.press("escape")
    assert not game.playing
