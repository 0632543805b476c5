"""The conditions that #if can ask of every host. Any other word is taken for a flag."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles.directions import SIDES

from .dialect import Condition, Parser
from .run import AnyRun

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
