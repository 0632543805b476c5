"""Blink walls and their rays."""

import pytest

from tests.scenes import EAST, SOUTH, picture, piece, scene
from tests.zzt.elements.test_machines import films


def test_a_blink_wall_waits_for_its_starting_time_and_then_keeps_its_period():
    game = scene("W..#.", W=piece(p1=2, p2=1))
    assert films(game, 9) == ["W..#."] * 2 + ["W══#."] * 3 + ["W..#."] * 3 + ["W══#."]


@pytest.mark.parametrize(("before", "after"), [("W♦L.", "W═══"), ("W.:.", "W═:."), ("WO.", "WO.")])
def test_a_ray_destroys_what_it_can_and_stops_at_anything_else(before, after):
    game = scene(before, L=piece(cycle=0))
    game.wait()
    assert (picture(game), game.world.score) == (after, 0)


def test_a_blink_wall_erases_only_rays_of_its_own_colour():
    game = scene("W═r═", r=piece("═", 0x0C))
    game.wait()
    assert picture(game) == "W.══"


@pytest.mark.parametrize(
    ("step", "before", "after", "health"),
    [
        (EAST, "... W@. ...", ".@. W══ ...", 90),
        (EAST, ".#. W@. ...", ".#. W══ .@.", 90),
        (EAST, ".#. W@. .#.", ".#. W@. .#.", 0),
        (SOUTH, ".W. .@. ...", ".W. .║@ .║.", 90),
    ],
)
def test_a_ray_hurts_the_player_and_shoves_it_aside_or_kills(step, before, after, health):
    game = scene(before.replace(" ", "\n"), W=piece(step=step))
    game.wait()
    assert (picture(game).split(), game.world.health) == (after.split(), health)


def test_ray_shoves_east():
    game = scene(".W.\n.@#", W=piece(step=SOUTH))
    game.wait()
    assert picture(game) == ".W.\n.║@"
    assert game.stat(0).under.element == 21
