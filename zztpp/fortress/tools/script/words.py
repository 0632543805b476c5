"""Reading the words of one line of a script."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Collection
from difflib import get_close_matches
from typing import Any

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.dwarves.thirst import fresh_waterside
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.erection import is_hole
from zztpp.fortress.site.buildings.signals import check_name
from zztpp.fortress.site.entities import Creature

NUMBER = re.compile(r"[+-]?\d{1,99}")
MOST_LISTED = 20
"""With more words than this to choose from, a refusal names only those that are like the one written."""


def no_files(name: str) -> bytes:
    raise Refused(f"{name[:60]!r} cannot be read, since this script is in no folder")


def _nearest_water(fort: Fort) -> list[int]:
    """Find the hole over the nearest fresh water. A brook has none until its bank is dug, so give that."""
    ground = fort.ground
    if not (bank := fresh_waterside(fort, fort.home)):
        raise Refused("There is no fresh water within reach.")
    beside = (bank + side for side in ground.sides)
    return [next((cell for cell in beside if is_hole(ground, cell) and ground.fluid[cell - ground.up]), bank)]


class Words:
    """The words of one line. Each method reads something from the front, or refuses and says why."""

    def __init__(self, text: str, read_beside: Callable[[str], bytes] = no_files) -> None:
        self.read_beside = read_beside
        """It reads a file that lies beside the script."""
        reader = shlex.shlex(" ".join(text.split()), posix=True)
        reader.whitespace, reader.whitespace_split = " ,", True
        try:
            self._as_written = list(reader)
        except ValueError:
            raise Refused(
                """a quote is not closed; put a word with ' in double quotes, as "O'Brien\""""
            ) from None
        self.left = [" ".join(word.lower().replace(",", " ").split()) for word in self._as_written]

    def text(self, what: str) -> str:
        """Read a word, or words in quotes, just as they were written."""
        if not self.left:
            raise Refused(f"it lacks {what}")
        del self.left[0]
        return self._as_written[-len(self.left) - 1]

    def skip(self, *words: str) -> bool:
        found = bool(self.left) and self.left[0] in words
        if found:
            del self.left[0]
        return found

    def one_of(self, known: Collection[str], what: str) -> Any:
        word = self.left.pop(0) if self.left else ""
        if found := [name for name in known if name.lower() == word]:
            return found[0]
        fault = f"{word[:60]!r} is not" if word else "it lacks"
        if len(known) > MOST_LISTED and (alike := get_close_matches(word[:60], known)):
            raise Refused(f"{fault} {what}; the nearest: {', '.join(alike)}")
        raise Refused(f"{fault} {what} ({', '.join(known)})")

    def material(self, materials: Collection[str], things: Collection[str]) -> str:
        """Read the material that may come before one of these things. A stray word after one is left."""
        if len(self.left) < 2 or (self.left[0] in things and self.left[0] not in materials):
            return ""
        return str(self.one_of(materials, "a material"))

    def has_number(self) -> bool:
        return bool(self.left) and bool(NUMBER.fullmatch(self.left[0]))

    def number(self, least: int = -9999, most: int = 9999) -> int:
        if not self.has_number() or not least <= int(self.left[0]) <= most:
            raise Refused(
                f"a number from {least:,} to {most:,} is needed"
                + (f", not {self.left[0]!r}" if self.left else "")
            )
        return int(self.left.pop(0))

    def ticks(self, least: int = 0) -> int:
        return self.number(least, 10**9) * (DAY if self.skip("day", "days") else 1)

    def cells(self) -> Callable[[Fort], list[int]]:
        """Read X Y Z from the wagon, and perhaps `to` and the opposite corner; or @NAME; or `water`."""
        if self.skip("water"):
            return _nearest_water
        if self.left and self.left[0].startswith("@"):
            return self._named_cells()
        corner = self.number(), self.number(), self.number()
        other = (self.number(), self.number(), self.number()) if self.skip("to") else corner

        def locate(fort: Fort) -> list[int]:
            x, y, z = fort.ground.place_of(fort.entrance)
            if cells := orders.box(fort, *((x + dx, y + dy, z + dz) for dx, dy, dz in (corner, other))):
                return cells
            raise Refused("That is off the map.")

        return locate

    def _named_cells(self) -> Callable[[Fort], list[int]]:
        if not (name := self.text("a name")[1:]):
            raise Refused("@ needs a building's name after it")
        check_name(name)

        def locate(fort: Fort) -> list[int]:
            if buildings := fort.buildings.named(name):
                return [building.cell for building in buildings]
            raise Refused(f"Nothing is named {name}.")

        return locate

    def dwarves(self, children_too: bool = False) -> Callable[[Fort], list[Creature]]:
        """Read `all`, or a place among the living who are grown, counted from 1. Children come after them."""
        index = None if self.skip("all") else self.number(1) - 1

        def chosen(fort: Fort) -> list[Creature]:
            living = [
                dwarf for dwarf in fort.dwarves.values() if dwarf.id not in fort.colony.society.children
            ]
            if children_too:
                living += [
                    dwarf for dwarf in fort.dwarves.values() if dwarf.id in fort.colony.society.children
                ]
            if index is not None and index >= len(living):
                children = ", not counting children" if len(living) < len(fort.dwarves) else ""
                raise Refused(f"Only {len(living)} are alive{children}.")
            return living if index is None else [living[index]]

        return chosen

    def switch(self) -> bool:
        return bool(self.one_of(("on", "off"), "a switch") == "on")
