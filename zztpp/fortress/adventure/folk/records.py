"""What is stored of the people whom an adventurer has met. People are named by their figures."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.people import Tie

SubjectSort = Literal["figure", "site", "treasure"]
Bond = Literal["deeds", "pay", "grudge", "escort"]
"""Why a companion follows. An escort is a freed captive, on the way home."""


class Subject(Struct, frozen=True, array_like=True):
    """A person, a place or an artifact that can be asked about."""

    sort: SubjectSort
    id: int


class Companion(Struct):
    figure: int
    bond: Bond
    joined: int
    """The entry of the log that tells of it."""
    fed: int
    paid: int
    """These two are moments."""
    foe: int | None = None
    """For a grudge, whom it is against."""
    wage: int = 0
    waits: bool = False
    is_hungry: bool = False
    remarks: int = 0
    """How many of its things it has said."""
    mourned: list[int] = []
    """The figures whose remains it has been brought to."""
    creature: Creature | None = None
    pack: list[Item] = []
    """These two are kept here only on the road. In a place, they are on the map."""


class Folk(Struct):
    heard: list[Subject] = []
    """All that the adventurer has heard of, the latest last."""
    told: list[int] = []
    """The deeds that the adventurer has heard gossip of, by their places in the list of deeds."""
    ties: dict[int, Tie] = {}
    """For each person who has been met, what their own dealings with the adventurer have left."""
    robbed: list[int] = []
    """Those whose purses the adventurer has tried."""
    companions: list[Companion] = []
    fallen: list[int] = []
    """The figures of the companions who were killed."""
    judged: int = 0
    """How many deeds there were when the companions last weighed them."""
    next_remark: int = 0
    """No companion chatters before this moment."""
    arrest: int = 0
    """While this town's guards wait for a fine, the moment at which they lose patience."""
    next_avenger: int = 0
