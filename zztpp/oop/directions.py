"""The direction words that every host understands."""

from __future__ import annotations

from zztpp.tiles.directions import EAST, IDLE, NORTH, SOUTH, WEST, Direction

from .dialect import Heading, Turn


def _always(direction: Direction) -> Heading:
    return lambda _run: direction


_FIXED = {"NORTH": NORTH, "SOUTH": SOUTH, "WEST": WEST, "EAST": EAST, "IDLE": IDLE}

DIRECTION_WORDS: dict[str, Heading] = {
    **{word: _always(direction) for word, direction in _FIXED.items()},
    **{word[0]: _always(direction) for word, direction in _FIXED.items()},
    "FLOW": lambda run: run.host.walking_direction(run.actor),
    "SEEK": lambda run: run.host.seek_direction(run.actor),
    "RND": lambda run: run.host.random_direction(),
    "RNDNS": lambda run: SOUTH if run.host.roll(2) else NORTH,
    "RNDNE": lambda run: EAST if run.host.roll(2) else NORTH,
}
TURN_WORDS: dict[str, Turn] = {
    "CW": lambda _run, dx, dy: (-dy, dx),
    "CCW": lambda _run, dx, dy: (dy, -dx),
    "OPP": lambda _run, dx, dy: (-dx, -dy),
    "RNDP": lambda run, dx, dy: (dy, -dx) if run.host.roll(2) else (-dy, dx),
}
