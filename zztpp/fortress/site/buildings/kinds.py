"""The element table of buildings: the facts about each kind that has rules of its own.

A building's glyph, size and materials are in buildings.toml. One that is only there, such as a workshop, is
PLAIN here. What a kind does is declared with the decorators of behaviours.py.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.map.terrain import FLOOR, GRASS, SHRUB
from zztpp.tiles import Element, ElementTable

FLAT = (FLOOR, GRASS, SHRUB)


@dataclass(frozen=True)
class BuildingKind(Element):
    """Its id holds only within one run of the program. Saves go by its name."""

    state: type[Struct] | None = None
    """The record of what each building of this kind remembers. Every field has a default."""
    footing: tuple[int, ...] = FLAT
    """The terrain that it can be built on."""
    terrain: int | None = None
    """What its tile becomes once it is built."""
    terrain_over_hole: int | None = None
    """What its tile becomes if there is a hole in it, where that is something else."""
    is_construction: bool = False
    """Once built it is only terrain, and no longer a building."""
    is_area: bool = False
    """One building covers all that is marked out, and items can lie on it."""
    is_zone: bool = False
    """It is only marked out, and nobody has to build it."""
    is_natural: bool = False
    """It is not in buildings.toml, and has its glyph here."""
    one_at_a_time: bool = False
    """The screen's tool places a single one, rather than filling a rectangle."""
    breakable: bool = False
    """A troll can smash it."""
    is_trap: bool = False
    """It harms or holds intruders who step on it."""
    switch_words: tuple[str, str] = ("", "")
    """For one that can be switched, the orders that switch it off and on, such as "shut" and "open"."""
    opens_when_on: bool = True
    """Switching it on opens the way, or sets it going. A door locks instead, and a drawbridge rises."""
    by_hand: bool = False
    """The player can switch it with no lever."""
    carries_power: bool = False
    """A water wheel's power passes through it to the machines that it touches."""


class Covering(Struct):
    """The state of a building that leaves the ground as it found it, when it is taken away."""

    under: dict[int, int] = {}
    """The terrain that each of its cells had."""


PLAIN = BuildingKind(0, "building", 0)


class BuildingTable(ElementTable[BuildingKind]):
    def __init__(self) -> None:
        super().__init__((), PLAIN)
        self._by_name: dict[str, BuildingKind] = {}

    def declare(self, name: str, glyph: int = 0, **facts: Any) -> BuildingKind:
        assert name not in self._by_name
        kind = BuildingKind(len(self._by_name) + 1, name, glyph, **facts)
        self._known[kind.id] = self._by_name[name] = kind
        return kind

    def named(self, name: str) -> BuildingKind:
        return self._by_name.get(name, PLAIN)


BUILDINGS = BuildingTable()


def building_kind(raws: Raws, name: str) -> BuildingKind:
    """Return the facts about a kind of building in a world that has these data files."""
    blueprint = raws.buildings.get(name)
    return BUILDINGS.named(name) if blueprint is None or blueprint.has_rules else PLAIN
