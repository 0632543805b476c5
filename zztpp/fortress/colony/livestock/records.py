"""What is stored about livestock and dogs."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.log import Cause


class Animal(Struct):
    """What a tame creature has beyond any other."""

    grown: int = 0
    """The moment at which it is, or was, full-grown."""
    pasture: int = 0
    """The building in which it has a place."""
    gave: dict[str, int] = {}
    """By product, the moment at which it was last taken."""


class Livestock(Struct):
    animals: dict[int, Animal] = {}
    """By the creature's id."""
    limits: dict[str, int] = {}
    """By species, how many are kept, where the player has said."""
    breeding: dict[str, int] = {}
    """By species, the days that pairs have spent toward the next litter."""
    came: dict[str, Cause] = {}
    """By species, the event that brought some, until they first breed."""
    next_brought: int = 0
    """No migrant brings any before this moment."""
    fenced: list[int] = []
    """In order, the cells that fences enclose."""
