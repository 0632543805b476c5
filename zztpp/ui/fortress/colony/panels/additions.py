"""The tables by which any screen's module adds to the legend and to the menu of a tile."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from zztpp.fortress.content.raws import Raws
from zztpp.ui.toolkit.square_tiles.shapes import shape, shape_of

OTHERS, THE_GROUND = "Others, by their initials", "The ground. What lies on a lower level is dimmer."
"""Two of the legend's headings."""


class Symbol(NamedTuple):
    meaning: str
    drawing: str
    """A glyph, or the name of a drawing in tiles.txt."""
    colour: int
    wash: int = 0
    badge: int = 0

    @property
    def shape(self) -> int:
        return shape_of(self.meaning, self.drawing) if len(self.drawing) == 1 else shape(self.drawing)


Entry = tuple[str, Callable[[], object]]
"""A line of a menu, and what choosing it does."""
EntryRule = Callable[[Any, int], Iterable[Entry]]
"""It is given the FortView and a cell."""
SymbolRule = Callable[[Raws], Iterable[Symbol]]
TILE_ENTRIES: list[EntryRule] = []
LEGEND_SYMBOLS: list[tuple[str, SymbolRule]] = []


def in_tile_menu(rule: EntryRule) -> EntryRule:
    """Declare a rule that yields what can be done to a tile, if anything."""
    TILE_ENTRIES.append(rule)
    TILE_ENTRIES.sort(key=lambda rule: rule.__name__)
    return rule


def in_legend(heading: str) -> Callable[[SymbolRule], SymbolRule]:
    """Declare a rule that yields symbols for a section of the legend, which may be a new one."""

    def declare(rule: SymbolRule) -> SymbolRule:
        LEGEND_SYMBOLS.append((heading, rule))
        LEGEND_SYMBOLS.sort(key=lambda entry: entry[1].__name__)
        return rule

    return declare
