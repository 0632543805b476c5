import pytest

from tests.scenes import EAST, IDLE, NORTH, SOUTH, WEST, piece, scene

FIELD = """
    @....
    .....
    ..a..
    .....
    .....
"""


def moved(game):
    return game.stat(1).x - 3, game.stat(1).y - 3


@pytest.mark.parametrize(
    ("words", "draws", "way"),
    [
        *((word, [], NORTH) for word in ("n", "north", "cw w", "ccw e", "opp s")),
        *((word, [], SOUTH) for word in ("s", "South", "cw e", "ccw w", "cw cw n")),
        *((word, [], WEST) for word in ("w", "WEST", "cw s", "ccw n", "opp e")),
        *((word, [], EAST) for word in ("e", "east", "cw n", "ccw s", "opp  opp e")),
        *((word, [], IDLE) for word in ("i", "idle", "cw i", "flow")),
        ("seek", [(2, 0)], WEST),
        ("seek", [(2, 1)], NORTH),
        ("opp seek", [(2, 0)], EAST),
        ("rnd", [(3, 0)], WEST),
        ("rnd", [(3, 2)], EAST),
        ("rnd", [(3, 1), (2, 0)], NORTH),
        ("rnd", [(3, 1), (2, 1)], SOUTH),
        ("rndns", [(2, 0)], NORTH),
        ("rndns", [(2, 1)], SOUTH),
        ("rndne", [(2, 0)], NORTH),
        ("rndne", [(2, 1)], EAST),
        ("rndp n", [(2, 0)], EAST),
        ("rndp n", [(2, 1)], WEST),
        ("rndp rnd", [(3, 2), (2, 0)], SOUTH),
        ("rndp nowhere", [(2, 0)], IDLE),
    ],
)
def test_a_direction_and_its_draws(words, draws, way):
    game = scene(FIELD, a=f"?{words}")
    game.roll(*draws)
    assert moved(game) == way


def test_seek_is_reversed_by_an_energizer():
    game = scene(FIELD, a="?seek", energizer_ticks=9)
    game.roll((2, 1))
    assert moved(game) == SOUTH


@pytest.mark.parametrize(("drawing", "draw", "place"), [("@.a", 1, (2, 1)), ("@\n.\na", 0, (1, 2))])
def test_seek_in_line_with_the_player_still_draws(drawing, draw, place):
    game = scene(drawing, a="?seek")
    game.roll((2, draw))
    assert (game.stat(1).x, game.stat(1).y) == place


def test_flow_is_the_step_whatever_its_size():
    game = scene(FIELD, a=piece(program="#walk cw flow", step=(2, -1)))
    game.wait()
    assert moved(game) == (1, 2)
