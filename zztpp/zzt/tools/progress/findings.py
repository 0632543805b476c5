"""A finding is something in a save that plain play does not explain."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple


class Verdict(Enum):
    IMPOSSIBLE = auto()
    CHEAT = auto()
    """The cheat prompt explains it, or starting play on another board does."""
    UNJUDGED = auto()
    """The board does things whose outcome cannot be foreseen, so it may or may not come from play."""


class Finding(NamedTuple):
    verdict: Verdict
    board: int | None
    what: str
    lines: tuple[str, ...] = ()
    """These give the detail, such as the lines of a program that differ."""
