"""What is stored about enemies and the pace at which they come."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.log import Cause

NORMAL = "normal"


class Omen(Struct):
    """A warning that was given, and is shown among the dangers until it is over."""

    threat: str
    """A name in threats.toml."""
    text: str
    given: int
    due: int
    """When the threat is expected."""
    over: int
    cell: int = 0
    cause: Cause | None = None
    """The event that told of it."""


class Threats(Struct):
    difficulty: str = NORMAL
    """A name in difficulties.toml."""
    next_threat: int = 0
    """When the next sets out. It is 0 until the first has been given its day."""
    peace_until: int = 0
    sent: list[tuple[int, str]] = []
    """The moment and the name of each threat that has set out."""
    omens: list[Omen] = []
