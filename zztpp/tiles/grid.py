"""The grid, whose planes each hold a byte for every tile."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray


class Grid:
    """The planes are flat for work on single tiles, and have numpy views for work on all of them.

    A tile's *cell* is its index in every plane. Tiles are stored by levels, and in a level by columns.
    """

    def __init__(self, width: int, height: int, depth: int = 1) -> None:
        self.width, self.height, self.depth = width, height, depth
        self.size = width * height * depth
        self.elements = self.new_plane()
        self.colours = self.new_plane()

    def new_plane(self) -> bytearray:
        return bytearray(self.size)

    def view(self, plane: bytearray) -> NDArray[np.uint8]:
        """Return the plane's own memory as an array that is indexed [z, x, y]."""
        return np.frombuffer(plane, np.uint8).reshape(self.depth, self.width, self.height)

    def cell(self, x: int, y: int, z: int = 0) -> int:
        return (z * self.width + x) * self.height + y

    def place_of(self, cell: int) -> tuple[int, int, int]:
        column, y = divmod(cell, self.height)
        return column % self.width, y, column // self.width

    def cells_of(self, element: int) -> Iterator[int]:
        cell = self.elements.find(element)
        while cell >= 0:
            yield cell
            cell = self.elements.find(element, cell + 1)
