"""Direction words."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles.arithmetic import EAST, IDLE, NORTH, SOUTH, WEST, Direction, wrap16
from zztpp.zzt.engine.steering import random_direction, seek_direction

from .reader import Reader, Role
from .run import Run

Heading = Callable[[Run], Direction]

FIXED = {
    "N": NORTH,
    "S": SOUTH,
    "W": WEST,
    "E": EAST,
    "I": IDLE,
    "NORTH": NORTH,
    "SOUTH": SOUTH,
    "WEST": WEST,
    "EAST": EAST,
    "IDLE": IDLE,
}
VARYING: dict[str, Heading] = {
    "FLOW": lambda run: (run.stat.step_x, run.stat.step_y),
    "SEEK": lambda run: seek_direction(run.game, run.stat),
    "RND": lambda run: random_direction(run.game),
    "RNDNS": lambda run: SOUTH if run.game.random.roll(2) else NORTH,
    "RNDNE": lambda run: EAST if run.game.random.roll(2) else NORTH,
}
MODIFIERS: dict[str, Callable[[Run, int, int], Direction]] = {
    "CW": lambda _run, dx, dy: (-dy, dx),
    "CCW": lambda _run, dx, dy: (dy, -dx),
    "OPP": lambda _run, dx, dy: (-dx, -dy),
    "RNDP": lambda run, dx, dy: (dy, -dx) if run.game.random.roll(2) else (-dy, dx),
}


def read_direction(reader: Reader) -> Heading:
    """A bad one raises its error and then counts as idle."""
    turns = []
    while (word := reader.word()) in MODIFIERS:
        reader.mark(Role.DIRECTION)
        turns.append(MODIFIERS[word])
    if word in FIXED or word in VARYING:
        reader.mark(Role.DIRECTION)
    else:
        reader.complain(f"{word} is not a direction" if word else "a direction is missing")
        reader.fail("Bad direction")
    fixed = FIXED.get(word, IDLE)
    base = VARYING.get(word, lambda _run: fixed)
    if not turns:
        return base
    turns.reverse()

    def turned(run: Run) -> Direction:
        dx, dy = base(run)
        run.game.effort_left -= len(turns)
        for turn in turns:
            dx, dy = turn(run, dx, dy)
        return wrap16(dx), wrap16(dy)

    return turned
