"""Reading the tiles of a board of any size, one at a time or all at once as the bits of a number."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from zztpp.formats import Board, Stat
from zztpp.zzt.state.kinds import Kind

Spot = tuple[int, int]
LASTING_WALLS = Kind.SOLID, Kind.NORMAL, Kind.INVISIBLE, Kind.LINE, Kind.RICOCHET, Kind.WATER
"""Only a program gets these, or text, out of the player's way."""


def element_under(board: Board, stat: Stat) -> int:
    """Return the element that a stat stands on. Off the board, that is the edge."""
    return board[stat.x, stat.y].element if board.has_place(stat.x, stat.y) else Kind.EDGE


def spots_with(board: Board, element: int) -> list[Spot]:
    """List the spots that hold this element, row by row."""
    spots, at = [], -1
    while (at := board.elements.find(element, at + 1)) >= 0:
        spots.append((at % board.width + 1, at // board.width + 1))
    return spots


def mask_of(board: Board, elements: Container[int]) -> int:
    """Return a number with a bit for each tile, row by row from the lowest, set where it is one of these."""
    digits = bytes(b"01"[element in elements] for element in range(256))
    return int(board.elements.translate(digits)[::-1], 2)


def mask_of_spots(board: Board, spots: Iterable[Spot]) -> int:
    return sum(1 << (y - 1) * board.width + x - 1 for x, y in set(spots) if board.has_place(x, y))


class Size(NamedTuple):
    """The size of a board, which masks are read by. Sides are north, south, west, east."""

    width: int
    height: int

    def edge(self, side: int) -> int:
        return _edges(self)[side]

    def across(self, mask: int, side: int) -> int:
        """Return the tiles of the next board that face those of the mask along one side."""
        distance = self.width * (self.height - 1) if side < 2 else self.width - 1
        on_edge = mask & self.edge(side)
        return on_edge >> distance if side % 2 else on_edge << distance


@lru_cache
def _edges(size: Size) -> tuple[int, ...]:
    width, height = size
    north, west = (1 << width) - 1, sum(1 << row * width for row in range(height))
    return north, north << width * (height - 1), west, west << width - 1


@lru_cache(maxsize=1024)
def flooded(size: Size, starts: int, floor: int) -> int:
    """Return the tiles of `floor` that can be walked to from `starts`."""
    not_west, not_east, reached = ~size.edge(2), ~size.edge(3), starts
    while True:
        beside = (
            (reached & not_east) << 1
            | (reached & not_west) >> 1
            | reached << size.width
            | reached >> size.width
        )
        if (wider := reached | beside & floor) == reached:
            return reached
        reached = wider
