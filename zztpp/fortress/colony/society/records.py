"""What a fortress stores about its feuds, thefts, families and graves. People are named by their ids."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from zztpp.fortress.site.entities import TOP_SKILL, Item
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Past


class Feud(Struct):
    sides: tuple[list[int], list[int]]
    """Each begins with the dwarf whose quarrel it is. The rest are kin and friends who have taken it up."""
    began: int
    last_blow: int
    cause: Cause | None = None
    """The event that declared it."""

    @property
    def principals(self) -> tuple[int, int]:
        return self.sides[0][0], self.sides[1][0]

    def divides(self, one: int, other: int) -> bool:
        """Tell whether two dwarves are on opposite sides."""
        return any(one in own and other in far for own, far in (self.sides, self.sides[::-1]))


class Theft(Struct):
    """A theft that has not been found out."""

    thief: int
    item: Item
    """It is hidden, and so is neither on the map nor in the books."""
    cause: Cause | None = None


class Couple(Struct):
    """Two lovers or spouses."""

    partners: tuple[int, int]
    since: int
    """When they fell in love or married."""
    cause: Cause | None = None
    """The event in which they fell in love, were betrothed or married."""
    wedding: int = 0
    """While they are betrothed, the moment for which the wedding is set."""
    venue: int = 0
    """Once the guests have been called, where it is held."""
    due: int = 0
    """While they expect a child, the moment of its birth."""


class Pursuit(Struct):
    """A figure of history who is looking for a migrant."""

    pursuer: int
    quarry: int
    sets_out: int
    cause: Cause | None = None


class Veteran(Struct):
    """A retired adventurer who is bound for a fortress, with all that it carries."""

    figure: int
    retirement: int
    """The event of history in which it retired."""
    skills: dict[str, Annotated[int, Meta(ge=0, le=TOP_SKILL)]]
    traits: list[str]
    looks: dict[str, str]
    past: Past
    items: list[Item]


class Society(Struct):
    feuds: list[Feud] = []
    thefts: list[Theft] = []
    couples: list[Couple] = []
    pursuits: list[Pursuit] = []
    graves: dict[int, int] = {}
    """The coffin of each dwarf who has been buried."""
    children: list[int] = []
    """Those who have yet to come of age."""
    children_alone: tuple[int, Cause | None] | None = None
    """While no grown dwarf is left, when that began and the event that told of it."""
    fame: tuple[str, Cause | None] | None = None
    """The name of an artifact that has yet to draw migrants, and the event of its making."""
    veterans: list[Veteran] = []
    """Those who are on their way here."""
    last_fight: int = 0
    last_theft: int = 0
    are_migrants_hiding: bool = False
    """This season's wave is waiting for an army to go."""

    def people(self) -> Iterator[int]:
        """Yield the id of everyone whom these records name."""
        yield from (member for feud in self.feuds for side in feud.sides for member in side)
        yield from (theft.thief for theft in self.thefts)
        yield from (partner for couple in self.couples for partner in couple.partners)
        yield from (pursuit.quarry for pursuit in self.pursuits)
        yield from (*self.graves, *self.children)
