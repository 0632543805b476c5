"""Pictures that are worked out in numpy arrays."""

from __future__ import annotations

import numpy as np

from zztpp.fortress.dice import Ints
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.square_tiles.layers import Tiles


def cells_from(glyphs: Ints, colours: Ints) -> CellScreen:
    """Make a screen from two arrays, which are both indexed [row, column]."""
    height, width = glyphs.shape
    cells = CellScreen(width, height)
    cells.glyphs[:] = glyphs.astype(np.uint8).tobytes()
    cells.colours[:] = colours.astype(np.uint8).tobytes()
    return cells


def tiles_from(cells: CellScreen, part: Rect) -> Tiles:
    """Make a square tile of each cell in part of a screen. Beyond its edges, the edges go on."""
    tiles = Tiles(part.width, part.height)
    at = np.ix_(np.clip(part.rows, 0, cells.height - 1), np.clip(part.columns, 0, cells.width - 1))
    for plane, source in ((tiles.shapes, cells.glyphs), (tiles.colours, cells.colours)):
        plane[:] = np.frombuffer(source, np.uint8).reshape(cells.height, cells.width)[at]
    return tiles
