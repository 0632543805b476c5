"""The directions and the conditions that every host understands. Any other word after #if is a flag."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles.directions import EAST, IDLE, NORTH, SIDES, SOUTH, WEST, Direction

from .dialect import Condition, Heading, Parser, Turn
from .run import AnyRun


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

_BESIDE = frozenset(SIDES)


def _is_aligned(run: AnyRun) -> bool:
    offset = run.host.offset_to_player(run.actor)
    return offset is not None and 0 in offset


def _is_in_contact(run: AnyRun) -> bool:
    return run.host.offset_to_player(run.actor) in _BESIDE


def _read_blocked(parser: Parser) -> Condition:
    heading = parser.direction()

    def is_blocked(run: AnyRun) -> bool:
        dx, dy = heading(run)
        return run.host.is_blocked(run.actor, dx, dy)

    return is_blocked


CONDITION_WORDS: dict[str, Callable[[Parser], Condition]] = {
    "ALLIGNED": lambda _parser: _is_aligned,
    "CONTACT": lambda _parser: _is_in_contact,
    "BLOCKED": _read_blocked,
}
