import pytest

from tests.scenes import EAST, picture, piece, scene, sounds
from zztpp.zzt.state.events import Signal

CLONE = piece("@")


@pytest.mark.parametrize(
    ("keys", "place"), [("up 8", (2, 1)), ("down 2", (2, 3)), ("left 4", (1, 2)), ("right 6", (3, 2))]
)
def test_arrows_and_digits_walk(keys, place):
    for key in keys.split():
        game = scene("...\n.@.\n...")
        assert game.press(key) == [Signal.FOOTSTEP]
        assert game.place == place


def test_a_shot_costs_ammo_and_its_bullet_moves_on_the_same_tick():
    game = scene("@....", ammo=2)
    assert sounds(game.press("shift+right")) == ["2 64:1 48:1 32:1"]
    assert (picture(game), game.world.ammo) == ("@.→..", 1)


def test_space_shoots_the_way_the_player_last_went():
    game = scene("...@", ammo=2)
    game.press("space")
    assert (picture(game), game.world.ammo) == ("...@", 2)
    game.press("left", "space")
    assert picture(game) == "←.@."


def test_only_the_players_own_bullets_count_against_the_limit():
    game = scene("@......b", b=piece("°", p1=1, cycle=0), ammo=9, max_shots=2)
    game.press(*["shift+right"] * 3)
    assert (picture(game), game.world.ammo) == ("@..→→..°", 7)


@pytest.mark.parametrize(
    ("details", "after", "hint"),
    [
        ({"ammo": 5, "max_shots": 0}, "@..", "Can't shoot in this place!"),
        ({"ammo": 0}, "@..", "You don't have any ammo!"),
        ({"ammo": -1}, "@.→", ""),
    ],
)
def test_shooting_needs_leave_and_any_ammo_but_none(details, after, hint):
    game = scene("@..", **details)
    game.press("shift+right")
    assert (picture(game), game.message) == (after, hint)


def test_energized_cannot_shoot_neighbours():
    game = scene("@L", L=piece(cycle=0), ammo=1, energizer_ticks=9)
    game.press("shift+right")
    assert (picture(game), game.world.ammo) == ("@L", 1)


def test_an_energized_player_flashes():
    game = scene("@", energizer_ticks=5)
    seen = [game.cell(1, 1) for _ in range(6) if game.wait() is not None]
    assert seen == [(1, 0x0F), (2, 0x3F), (1, 0x0F), (2, 0x5F), (1, 0x1F), (2, 0x1F)]


def test_clones_run_the_player():
    game = scene("@#c.", c=CLONE, torch_ticks=10)
    game.press("right")
    assert (picture(game), game.place, game.world.torch_ticks) == (".#@@", (4, 1), 8)


def test_a_clone_dies_without_costing_health():
    game = scene("@#c←", c=CLONE)
    game.wait()
    assert (picture(game), game.world.health) == ("@#..", 100)


def test_quiet_key_fires_clones():
    game = scene("@#c..", c=piece("@", cycle=2), ammo=1)
    game.press(".", "right", "b")
    assert (picture(game), game.world.ammo) == ("@#@.→", 0)


def test_b_switches_the_sound_off_and_on():
    game = scene("@O..")
    assert Signal.SILENCE in game.press("b")
    assert game.row(15, 66, 74) == "Be noisy"
    (push,) = game.press("right")
    assert push.refused
    push, footstep = game.press("B", "right")[-2:]
    assert (push.refused, footstep, game.row(15, 66, 74)) == (False, Signal.FOOTSTEP, "Be quiet")


def test_a_pause_stops_the_tick_at_once_and_only_a_step_ends_it():
    game = scene("@.#a...", a=piece(step=EAST), ammo=1)
    game.press("p", ".", "p", "s", "space", "up")
    assert (picture(game), game.at, game.row(5, 64, 74)) == ("@.#a...", "pause", "Pausing...")
    game.random.seed = 0
    game.press("shift+right")
    assert (picture(game), game.at, game.row(5, 64, 74)) == (".@#a...", "tick", " " * 10)
    assert (game.random.seed, game.tick) == (1, 1)


def test_a_blocked_move_in_a_pause_still_touches():
    game = scene("@I")
    game.press("p", "right")
    assert (picture(game), game.at) == ("@=", "pause")


def test_a_monitor_ends_play_without_asking():
    game = scene("@M")
    assert Signal.PLAY_ENDED not in game.press("x")
    assert Signal.PLAY_ENDED in game.press("n")
