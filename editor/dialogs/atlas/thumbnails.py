"""Small pictures of boards."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.font_palette import Looks, shown_cells

if TYPE_CHECKING:
    from numpy.typing import NDArray

INK_SHARE = 0.3
"""A tile counts as its foreground colour if its glyph covers more than this share of it."""
BLACK_WEIGHT = 0.3
"""Black counts for less than other colours, or thin walls would vanish."""
UPPER_HALF, LOWER_HALF, FULL, DARK_COLOURS, COLOURS = 223, 220, 219, 8, 16


def thumbnail(picture: CellScreen, looks: Looks, width: int, height: int) -> CellScreen:
    """Draw a board's picture in a few cells. Each cell shows two dots, one above the other."""
    if width == picture.width:
        return picture
    dots = _shrunk(_tile_colours(picture, looks), width, 2 * height)
    top, bottom = dots[0::2], dots[1::2]
    # A bright colour cannot be a background, so a bright lower dot is drawn as the foreground.
    lower_is_ink = bottom >= DARK_COLOURS
    glyphs = np.where(top == bottom, FULL, np.where(lower_is_ink, LOWER_HALF, UPPER_HALF))
    foreground = np.where(lower_is_ink, bottom, top)
    background = np.where(lower_is_ink, top % DARK_COLOURS, bottom)
    small = CellScreen(width, height)
    small.glyphs[:] = glyphs.astype(np.uint8).tobytes()
    small.colours[:] = (foreground | (background << 4)).astype(np.uint8).tobytes()
    return small


@lru_cache(maxsize=1)
def _ink_of_glyphs(looks: Looks) -> NDArray[np.float64]:
    return np.asarray(looks.masks.mean(axis=(1, 2)))


def _tile_colours(picture: CellScreen, looks: Looks) -> NDArray[np.intp]:
    """Return the one colour that each tile shows most."""
    glyphs, colours = shown_cells(picture, False).transpose(2, 0, 1)
    foreground, background = colours & 0x0F, colours >> 4
    ink = _ink_of_glyphs(looks)[glyphs]
    shows_ink = (ink > INK_SHARE) | ((ink > 0) & (background == 0))
    return np.asarray(np.where(shows_ink, foreground, background), np.intp)


def _shrunk(colours: NDArray[np.intp], width: int, height: int) -> NDArray[np.intp]:
    """Scale a board's colours down. Each dot gets the colour that most of its tiles have."""
    rows, columns = np.indices(colours.shape)
    weights = np.where(colours == 0, BLACK_WEIGHT, 1)
    dots = rows * height // colours.shape[0] * width + columns * width // colours.shape[1]
    votes = np.bincount((dots * COLOURS + colours).ravel(), weights.ravel(), height * width * COLOURS)
    winners: NDArray[np.intp] = votes.reshape(height, width, COLOURS).argmax(axis=2)
    return winners
