"""The screen that all views have drawn on, with its wide characters and its way of blinking.

Super ZZT has 40 columns of wide characters. Each takes two of our cells, so dialogs and notes, which have
narrow characters, can lie over any part of it.
"""

from __future__ import annotations

import numpy as np

from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.font_palette import CELL_WIDTH, Looks, Pixels, shown_cells
from zztpp.ui.toolkit.layout import COLUMNS
from zztpp.ui.toolkit.square_tiles.layers import SEE_THROUGH

WHOLE, LEFT_HALF, RIGHT_HALF = range(3)
"""Which part of its glyph a cell shows."""


def cells_a_character(screen: CellScreen) -> int:
    """Return how many of our cells each character of a game's own screen takes: 2 if it has 40 columns."""
    return max(COLUMNS // screen.width, 1)


def glyph_parts(looks: Looks) -> Pixels:
    """Return the font as an array [WHOLE or LEFT_HALF or RIGHT_HALF, glyph, row, column]."""
    return np.stack([looks.masks, *np.split(looks.masks.repeat(2, axis=2), 2, axis=2)])


class ShownScreen(CellScreen):
    def __init__(self, width: int, height: int, blinking: bool = True) -> None:
        super().__init__(width, height)
        self.blinking = blinking
        """Without blinking, a colour's top bit makes its background bright instead."""
        self.parts = np.zeros((height, width), np.uint8)
        self._wide: list[tuple[CellScreen, int, int]] = []

    def reserve_wide(self, picture: CellScreen, left: int, top: int) -> None:
        """Keep room for a picture in wide characters. Whatever is written before `finish` covers it."""
        self.fill(range(left, left + 2 * picture.width), range(top, top + picture.height), 0, SEE_THROUGH)
        self._wide.append((picture, left, top))

    def finish(self) -> None:
        """Put the wide pictures in those of their cells that nothing has covered."""
        glyphs, colours = (
            np.frombuffer(plane, np.uint8).reshape(self.parts.shape) for plane in (self.glyphs, self.colours)
        )
        for picture, left, top in self._wide:
            cells = picture.array().repeat(2, axis=1)[: self.height - top, : self.width - left]
            place = np.s_[top : top + cells.shape[0], left : left + cells.shape[1]]
            free = (glyphs[place] == ord(SEE_THROUGH)) & (colours[place] == 0)
            np.copyto(glyphs[place], cells[..., 0], where=free)
            np.copyto(colours[place], cells[..., 1], where=free)
            halves = np.resize(np.array([LEFT_HALF, RIGHT_HALF], np.uint8), cells.shape[1])
            np.copyto(self.parts[place], halves, where=free)
        self._wide.clear()

    def rows_from(self, first: int, count: int) -> ShownScreen:
        """Return some of the rows of a finished screen."""
        cut = ShownScreen(self.width, count, self.blinking)
        cut.stamp(self, 0, -first)
        cut.parts = self.parts[first : first + count]
        return cut

    def cells(self, blinked_off: bool = False) -> Pixels:
        """Return an array [row, column, glyph or colour or part], as at one moment of blinking."""
        return np.dstack([shown_cells(self, blinked_off) if self.blinking else self.array(), self.parts])

    def colour_numbers(self, looks: Looks) -> Pixels:
        """Draw it as an array [y, x] of each pixel's place in the palette."""
        glyphs, colours, parts = self.cells().transpose(2, 0, 1)
        colours = colours[..., None, None]
        pixels: Pixels = np.where(glyph_parts(looks)[parts, glyphs], colours & 0x0F, colours >> 4)
        return pixels.transpose(0, 2, 1, 3).reshape(-1, self.width * CELL_WIDTH)
