"""The part of a level that is in view."""

from __future__ import annotations

from collections.abc import Collection, Iterator

import numpy as np
from numpy.typing import NDArray

from zztpp.fortress.dice import Ints
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import HIDDEN
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.square_tiles.layers import Tiles

Mask = NDArray[np.bool_]


class Patch:
    """A rectangle of one level, and the tiles that it is drawn on. Its arrays are indexed [row, column]."""

    def __init__(self, ground: Ground, z: int, area: Rect) -> None:
        self.ground, self.z, self.area = ground, z, area
        self.y, self.x = np.mgrid[area.top : area.bottom, area.left : area.right]
        # Whatever lies beyond the map is taken for its rim.
        on_map_x, on_map_y = np.clip(self.x, 0, ground.width - 1), np.clip(self.y, 0, ground.height - 1)
        self.cells: Ints = ground.cell(0, 0, z) + on_map_x * ground.height + on_map_y
        self.hidden: Mask = ground.planes.marks[self.cells] & HIDDEN > 0
        """Where nothing may be shown."""
        self.tiles = Tiles(*area.size)

    def among(self, cells: Collection[int]) -> Mask:
        """Return which of its tiles are among these cells."""
        up = self.ground.up
        on_level = np.fromiter(cells, np.int64, len(cells)) - self.z * up
        level = np.zeros(up, bool)
        level[on_level[(on_level >= 0) & (on_level < up)]] = True
        found: Mask = level[self.cells - self.z * up]
        return found

    def places(self, where: Mask) -> Iterator[tuple[int, int, int]]:
        """Give the column, the row and the cell of each tile that a mask picks."""
        rows, columns = np.nonzero(where)
        return zip(columns.tolist(), rows.tolist(), self.cells[where].tolist(), strict=True)
