"""What a fortress stores about its mayor."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.log import Cause


class Demand(Struct):
    """Something that the mayor wants by a deadline."""

    kind: str
    """A name in the table of demands."""
    target: int
    """How many there must be."""
    deadline: int
    event: Cause | None = None


class Government(Struct):
    mayor: int = 0
    """The id of the dwarf who holds the office, or who held it last."""
    election: Cause | None = None
    """The event in which they won it."""
    terms: int = 0
    """How many elections they have won in a row."""
    next_election: int = 0
    """The moment at which one is due, or 0 if none is called."""
    occasion: Cause | None = None
    """The event that made it due, if it is not the yearly one."""
    demand: Demand | None = None
    next_demand: int = 0
    last_demand: str = ""
    consoled: dict[int, int] = {}
    """By each dwarf's id, when the mayor last went to calm them."""
