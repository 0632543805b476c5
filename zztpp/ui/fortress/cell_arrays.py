"""Pictures that are worked out in numpy arrays."""

from __future__ import annotations

import numpy as np

from zztpp.fortress.dice import Ints
from zztpp.tiles import CellScreen


def cells_from(glyphs: Ints, colours: Ints) -> CellScreen:
    """Make a screen from two arrays, which are both indexed [row, column]."""
    height, width = glyphs.shape
    cells = CellScreen(width, height)
    cells.glyphs[:] = glyphs.astype(np.uint8).tobytes()
    cells.colours[:] = colours.astype(np.uint8).tobytes()
    return cells
