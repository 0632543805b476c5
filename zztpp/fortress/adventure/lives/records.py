"""What is stored of who an adventurer is, and of what it has learnt in ruins."""

from __future__ import annotations

from msgspec import Struct, field

from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Past
from zztpp.fortress.story.relics import Tale


class Finding(Struct):
    """A part of a fortress's story that the adventurer has come upon."""

    site: int
    tale: Tale
    is_told: bool = False
    """A town has heard it."""


class Life(Struct):
    traits: list[str] = []
    looks: dict[str, str] = {}
    past: Past = field(default_factory=Past)
    survivor_of: int | None = None
    """The site of the fortress that the adventurer lived in, if it is a survivor of one."""
    welcome: int = 0
    """What its manner adds to everyone's opinion of it."""
    setting_out: Cause | None = None
    arrival: Cause | None = None
    """The entries of the log in which it set out, and in which it came to the present place."""
    visited: list[int] = []
    """The sites that it has been to."""
    findings: dict[str, Finding] = {}
    """By the key of the relic that told each."""
    will_migrate: bool = False
    """On retiring, it keeps its things and waits for the next fortress."""
