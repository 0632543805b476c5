"""Fonts and palettes, and a cell screen as pixels."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from zztpp.formats.fonts import GLYPH_COUNT as GLYPH_COUNT
from zztpp.tiles import CellScreen

CELL_WIDTH, CELL_HEIGHT = 8, 14
BLINK = 0x80
COLOUR_NAMES = (
    *("black", "blue", "green", "cyan", "red", "purple", "brown", "grey"),
    *("dark grey", "light blue", "light green", "light cyan", "light red", "light purple", "yellow", "white"),
)
EGA = bytes.fromhex(
    "000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa"
    "555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff"
)

Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class Looks:
    """A font and a palette."""

    font: bytes
    """It has a byte for each row, glyph after glyph."""
    palette: bytes = EGA
    """It has red, green and blue for each of 16 colours."""

    @cached_property
    def masks(self) -> Pixels:
        """The font as an array [glyph, row, column], which is 1 where the foreground shows."""
        return np.unpackbits(np.frombuffer(self.font, np.uint8)).reshape(GLYPH_COUNT, -1, CELL_WIDTH)

    @cached_property
    def rgb(self) -> Pixels:
        return np.frombuffer(self.palette, np.uint8).reshape(-1, 3)

    def colour_numbers(self, screen: CellScreen, blinked_off: bool = False) -> Pixels:
        """Draw a screen as an array [y, x] of each pixel's place in the palette."""
        cells = shown_cells(screen, blinked_off)
        colours = cells[..., 1, None, None]
        pixels = np.where(self.masks[cells[..., 0]], colours & 0x0F, colours >> 4)
        return pixels.transpose(0, 2, 1, 3).reshape(-1, screen.width * CELL_WIDTH)

    def picture(self, screen: CellScreen) -> Pixels:
        """Draw a screen as an array [y, x, red or green or blue]."""
        return self.rgb[self.colour_numbers(screen)]


def shown_cells(screen: CellScreen, blinked_off: bool) -> Pixels:
    """Return the screen's array at one moment of blinking, so that no colour has its blink bit."""
    cells = screen.array()
    colours = cells[..., 1]
    blinking = colours >= BLINK
    colours &= BLINK - 1
    if blinked_off:
        colours[blinking] = (colours[blinking] >> 4) * 0x11
    return cells


@cache
def standard_looks() -> Looks:
    return Looks((files(__package__) / "data" / "cp437.chr").read_bytes())
