"""What is stored of an adventurer's travels."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

Tally = Annotated[int, Meta(ge=0, le=10_000)]


class Meeting(Struct, omit_defaults=True):
    """An encounter that waits for a decision. Its kind says what each of its fields means."""

    story: str
    site: int | None = None
    """Where those who are met come from."""
    other: int | None = None
    """Where they are going."""
    subject: str = ""
    """The species of those who are met, if they have a count; or else the name of what is found."""
    count: Tally = 0
    event: int | None = None
    """The event of history that it follows from."""
    weather: str | None = None
    kind: str = ""
    told: int | None = None
    """The entry of the log that it follows from, and once it has been told, its own."""


class Sequel(Struct):
    """An encounter that an earlier choice has set in motion."""

    kind: str
    due: int
    site: int
    why: str
    """What the adventurer did, in words that follow "you"."""
    cause: int | None


class Road(Struct):
    meeting: Meeting | None = None
    quiet_days: Tally = 0
    """The days on the road since the last encounter."""
    met: dict[str, list[int]] = {}
    """By kind, the moment of each encounter so far."""
    stories: list[str] = []
    """What the latest encounters were about, so that none is met twice running."""
    sequels: list[Sequel] = []
    safe_until: dict[int, int] = {}
    """By site, until when its robbers leave the adventurer alone."""
    route: list[int] = []
    """The squares that are still to be crossed, the destination first."""
    toward: int | None = None
    days_toward: Tally = 0
    """The square that the adventurer is crossing into, and the days spent on that so far."""
    is_lean: bool = False
    """Its last meal was whatever the land had, or nothing."""
