"""The cell screen: a glyph and a colour for each place."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from .cp437 import GLYPHS, encode

SPACE = 32


class CellScreen:
    """Columns and rows count from 0. A colour is a text attribute: blink, background, foreground."""

    def __init__(self, width: int = 80, height: int = 25) -> None:
        self.width, self.height = width, height
        self.glyphs = bytearray([SPACE]) * (width * height)
        self.colours = bytearray(width * height)

    def put(self, column: int, row: int, glyph: int, colour: int) -> None:
        if 0 <= column < self.width and 0 <= row < self.height:
            at = row * self.width + column
            self.glyphs[at], self.colours[at] = glyph, colour

    def get(self, column: int, row: int) -> tuple[int, int]:
        at = row * self.width + column
        return self.glyphs[at], self.colours[at]

    def write(self, column: int, row: int, text: str, colour: int) -> None:
        """Write one line of text, and cut it at the screen's edges."""
        glyphs = encode(text)[max(-column, 0) : max(self.width - column, 0)]
        if 0 <= row < self.height:
            at = row * self.width + max(column, 0)
            self.glyphs[at : at + len(glyphs)] = glyphs
            self.colours[at : at + len(glyphs)] = bytes([colour]) * len(glyphs)

    def fill(self, columns: range, rows: range, colour: int, glyph: str = " ") -> None:
        for row in rows:
            self.write(columns.start, row, glyph * len(columns), colour)

    def copy(self) -> CellScreen:
        twin = CellScreen(self.width, self.height)
        twin.paste(self)
        return twin

    def paste(self, other: CellScreen, columns: range | None = None, rows: range | None = None) -> None:
        """Copy a rectangle, or all, of a screen of the same size."""
        columns = range(self.width) if columns is None else columns
        for row in range(self.height) if rows is None else rows:
            part = slice(row * self.width + columns.start, row * self.width + columns.stop)
            self.glyphs[part], self.colours[part] = other.glyphs[part], other.colours[part]

    def stamp(self, other: CellScreen, column: int, row: int) -> None:
        """Lay a screen of any size on this one, and cut it at the edges."""
        left, right = max(column, 0), min(column + other.width, self.width)
        for y in range(max(row, 0), min(row + other.height, self.height) if left < right else 0):
            here, there = y * self.width, (y - row) * other.width - column
            self.glyphs[here + left : here + right] = other.glyphs[there + left : there + right]
            self.colours[here + left : here + right] = other.colours[there + left : there + right]

    def array(self) -> NDArray[np.uint8]:
        """Return a copy that is laid out as video memory is: [row, column, glyph or colour]."""
        planes = [np.frombuffer(plane, np.uint8) for plane in (self.glyphs, self.colours)]
        return np.stack(planes, axis=-1).reshape(self.height, self.width, 2)

    def text(self) -> str:
        """Return the glyphs as lines of Unicode."""
        cells = "".join(GLYPHS[glyph or SPACE] for glyph in self.glyphs)
        return "\n".join(cells[at : at + self.width] for at in range(0, len(cells), self.width))
