"""Moving and drawing take shortcuts for plain tiles. Each must do just what the general rules do."""

from copy import copy
from dataclasses import replace
from random import Random

import pytest

from tests.scenes import EAST, NORTH, SOUTH, WEST, piece, room, world
from zztpp.zzt.classic.ruleset import CLASSIC
from zztpp.zzt.display.drawing import appearance
from zztpp.zzt.game import Game

TILES = "." * 14 + "::~#%O+/" + "sssssHHLTRBGWVNa"
KEYS = [".", ".", ".", "up", "down", "left", "right", "shift+right", "t"]


def without_shortcuts():
    """Return ZZT's rules with no element counted as plain."""
    elements = copy(CLASSIC.elements)
    elements.plain_glyph = (0,) * len(elements.plain_glyph)
    return replace(CLASSIC, elements=elements)


def crowded_game(seed, dark, ruleset=CLASSIC):
    dice = Random(seed)
    rows = ["".join(dice.choices(TILES, k=14)) for _ in range(9)]
    rows[4] = "." + "@." + rows[4][3:]
    pieces = {
        "W": piece(step=EAST, p2=2),
        "V": piece("W", step=SOUTH, p2=1),
        "N": piece("W", step=NORTH, p1=3),
        "G": piece(p1=4, p2=5),
        "a": piece(step=WEST, program="#put rnd segment\n/rnd\n#restart"),
    }
    game = Game(seed, ruleset=ruleset)
    game.start(
        world(room("\n".join(rows), dark=dark, **pieces), health=5000, ammo=50, torches=1), paused=False
    )
    return game


def play(game, seed):
    dice = Random(seed)
    for _ in range(60):
        game.step(dice.choice(KEYS))
        planes = game.board.elements, game.board.colours, game.screen.glyphs, game.screen.colours
        yield game.random.seed, game.board.record().stats, *map(bytes, planes)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_a_crowded_board_plays_the_same_without_the_shortcuts(seed, dark):
    quick, general = crowded_game(seed, dark), crowded_game(seed, dark, without_shortcuts())
    for step, (ours, wanted) in enumerate(zip(play(quick, seed), play(general, seed), strict=True)):
        assert ours == wanted, f"at step {step}"


@pytest.mark.parametrize(("dark", "torch_ticks"), [(False, 0), (True, 0), (True, 50)])
def test_a_whole_redraw_shows_each_tile_as_it_looks_alone(dark, torch_ticks):
    game = crowded_game(1, dark)
    game.world.torch_ticks = torch_ticks
    game.screen.fill(range(60), range(25), 0x55, "?")
    game.display.redraw_all(game)
    tiles = [(x, y) for x in range(1, 61) for y in range(1, 26)]
    assert [game.screen.get(x - 1, y - 1) for x, y in tiles] == [appearance(game, x, y) for x, y in tiles]
