"""What a fortress stores about strange moods and artifacts. A dwarf's state of mind is in site/mind.py."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.log import Cause


class StrangeMood(Struct, omit_defaults=True):
    recipe: str
    demands: list[str]
    """Each is a material and a kind of item, as in "emerald gem". The first is what the work is made of."""
    reason: Cause | None = None
    """The event that moved the dwarf."""
    claim: int = 0
    """The job that holds the workshop, and the materials that have been brought to it."""
    spells: int = 0
    """How many spells of work have been done."""
    lacking: str = ""
    """What the work waited for when it was last looked at."""
    advice: str = ""
    place: int = 0
    """Where that can be had."""
    reminded: bool = False


class Artifact(Struct, omit_defaults=True):
    """An artifact that was made here and has not left."""

    item: int
    treasure: int
    maker: int
    """The id of a person."""
    making: Cause | None = None
    thief: int | None = None
    """The figure who has it in hand."""
    theft: Cause | None = None
    next_thief: int = 0
    """No thief sets out for it before this moment."""


class Visit(Struct, omit_defaults=True):
    visitor: int
    """The id of a creature."""
    treasure: int
    arrival: Cause | None = None


class Minds(Struct, omit_defaults=True):
    moods: dict[int, StrangeMood] = {}
    """By the dwarf's id."""
    last_mood: int = 0
    """The moment at which the latest strange mood began, or 0 if there has been none."""
    artifacts: list[Artifact] = []
    visits: list[Visit] = []
    have_visited: list[int] = []
    """The figures who have come to see an artifact."""
