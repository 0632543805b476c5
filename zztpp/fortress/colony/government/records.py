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
    candidates: list[int] = []
    """Once an election is called, the ids of those who are standing."""
    next_election: int = 0
    """The moment at which the next is due."""
    occasion: Cause | None = None
    """The event in which it was called."""
    demand: Demand | None = None
    next_demand: int = 0
    last_demand: str = ""
    sulks_until: int = 0
    """After a demand is missed, the mayor calms nobody until this moment."""
    consoled: dict[int, int] = {}
    """By each dwarf's id, when the mayor last went to calm them."""
