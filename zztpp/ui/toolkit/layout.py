"""Rectangles of cells, and ways to divide them."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from zztpp.tiles import CellScreen

COLUMNS, ROWS = 80, 25
"""The size of ZZT's screen, which is also the smallest window."""


def clamp(value: int, least: int, most: int) -> int:
    """Return the nearest number from `least` to `most`. If those cross, `least` wins."""
    return max(min(value, most), least)


class Rect(NamedTuple):
    """A rectangle of cells. `right` and `bottom` are the first column and row beyond it."""

    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def columns(self) -> range:
        return range(self.left, self.right)

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom)

    def contains(self, column: int, row: int) -> bool:
        return self.left <= column < self.right and self.top <= row < self.bottom

    def inset(self, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> Rect:
        """Return what is left when this many cells are taken off each side."""
        width, height = max(self.width - left - right, 0), max(self.height - top - bottom, 0)
        return Rect(self.left + left, self.top + top, width, height)

    def split_right(self, width: int) -> tuple[Rect, Rect]:
        """Cut a strip off the right side. Return the rest, and then the strip."""
        rest = self.inset(right=width)
        return rest, self.inset(left=rest.width)

    def split_bottom(self, height: int) -> tuple[Rect, Rect]:
        """Cut a strip off the bottom. Return the rest, and then the strip."""
        rest = self.inset(bottom=height)
        return rest, self.inset(top=rest.height)

    def split_evenly(self, count: int) -> list[Rect]:
        """Divide it into rectangles of equal width, from left to right."""
        edges = [self.left + self.width * part // count for part in range(count + 1)]
        return [Rect(left, self.top, right - left, self.height) for left, right in pairwise(edges)]

    def fill(self, screen: CellScreen, colour: int) -> None:
        screen.fill(self.columns, self.rows, colour)


ZZT_SCREEN = Rect(0, 0, COLUMNS, ROWS)
