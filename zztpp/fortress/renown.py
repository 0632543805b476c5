"""The people whom adventurers have met, and what they remember. It outlives each adventurer."""

from __future__ import annotations

from msgspec import Struct

from .site.people import Person


class Deed(Struct, omit_defaults=True):
    """Something that an adventurer did. Word of it spreads from a square, from a moment on."""

    kind: str
    """A name in the table of deeds."""
    doer: int
    """A figure."""
    what: str
    """It follows "You" or a name, as in "slew the wolf Grimfang"."""
    square: int
    moment: int
    whom: int | None = None
    """The figure that it was done to, or for."""
    people: int | None = None
    """The group that it harmed, or served."""
    atoned: bool = False
    """The fine for it has been paid."""


class Renown(Struct):
    characters: dict[int, Person] = {}
    """By figure. The ids of these people, and of their ties, are figures too."""
    deeds: list[Deed] = []
    troubled: dict[int, int] = {}
    """For each town, when fresh trouble last came to it."""
    troubles: int = 0
    """Whose turn it is, among the kinds of trouble."""
