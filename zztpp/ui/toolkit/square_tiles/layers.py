"""Pictures that lie under a screen's text, on a grid of their own.

A window draws them in pixels, wherever the text has been left SEE_THROUGH. A terminal has no pixels, so there
they are written into the cells: a cell counts as 1x2 pixels, and a square tile takes two cells.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import GLYPHS, encode
from zztpp.ui.toolkit.font_palette import Looks
from zztpp.ui.toolkit.layout import Rect

from .shapes import plain_glyphs

Size = tuple[int, int]
SEE_THROUGH = "\0"
"""In black on black, this glyph shows the layers under it."""
TEXT_CELL = 1, 2
"""How many pixels a cell counts as where there are none."""
DIMMED = np.array([8, 1, 8, 1, 8, 8, 8, 8, 8, 1, 2, 3, 4, 5, 6, 8])
"""What each colour becomes in text, when it is seen on the level below."""
DARK_GREY, BRIGHT = 8, 8
UPPER_HALF, LOWER_HALF, SPACE = encode("▀▄ ")
RIGHT_HALVES = np.full(len(GLYPHS), SPACE)
"""By a tile's glyph, what fills its second cell so that walls, water and lines are unbroken."""
RIGHT_HALVES[list(encode("░▒▓█£≈=◙"))] = list(encode("░▒▓█£≈=◙"))
RIGHT_HALVES[list(encode("┌└─╔╚═"))] = list(encode("───═══"))


class Tiles:
    """A picture in square tiles. Each plane is an array [row, column]."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.shapes = np.full((height, width), SPACE, np.int64)
        """A glyph, or the number of a drawing in shapes.py."""
        self.colours = np.zeros_like(self.shapes)
        """Text attributes, which do not blink."""
        self.washes = np.zeros_like(self.shapes)
        """As 0xRRGGBB, a background that a window shows instead of the attribute's; 0 for none."""
        self.depths = np.zeros_like(self.shapes)
        """How many levels below the eye the tile lies, up to 3. Deeper tiles are dimmer."""
        self.badges = np.zeros_like(self.shapes)
        """As 256 * glyph + attribute, a small sign at the tile's corner; 0 for none."""
        self.ringed: tuple[int, int] | None = None
        """The column and row of a tile that a window draws a ring round, as a cursor."""

    def put(self, column: int, row: int, shape: int, colour: int, badge: int = 0) -> None:
        """Draw one tile. With a black background, it keeps the wash of the ground under it."""
        if 0 <= column < self.width and 0 <= row < self.height:
            at = row, column
            self.shapes[at], self.colours[at], self.badges[at], self.depths[at] = shape, colour, badge, 0
            if colour >> 4:
                self.washes[at] = 0


def badge(glyph: str, colour: int) -> int:
    return GLYPHS.index(glyph) << 8 | colour


@dataclass
class TileLayer:
    place: Rect
    """In cells. The tiles start at its corner, and those that overhang it are cut."""
    tiles: Tiles
    tile_size: Size
    """In pixels."""

    def as_text(self) -> CellScreen:
        tiles = self.tiles
        glyphs, colours, inks = plain_glyphs()[tiles.shapes], tiles.colours, tiles.colours & 0x0F
        dimmed = np.where(tiles.depths > 1, DARK_GREY, DIMMED[inks])
        colours = np.where((tiles.depths > 0) & (colours == inks), dimmed, colours)
        has_badge, badge_colours = tiles.badges > 0, tiles.badges & 0xFF
        if self.tile_size == TEXT_CELL:
            # A tile of one cell has no room for a badge, so it takes the badge's colours.
            return _cells(self.place, glyphs, np.where(has_badge, badge_colours, colours))
        halves = (
            np.dstack([glyphs, np.where(has_badge, tiles.badges >> 8, RIGHT_HALVES[glyphs])]),
            np.dstack([colours, np.where(has_badge, badge_colours, colours)]),
        )
        return _cells(self.place, *(plane.reshape(tiles.height, -1) for plane in halves))


@dataclass
class DotLayer:
    place: Rect
    dots: NDArray[np.uint8]
    """The colour of each of its pixels [row, column], from 0 to 15."""

    def as_text(self) -> CellScreen:
        """Draw two dots in each cell. A background cannot be bright, so the brighter one is the glyph."""
        upper, lower = self.dots[::2].astype(np.int64), self.dots[1::2].astype(np.int64)
        ink, paper = np.maximum(upper, lower), np.minimum(upper, lower)
        glyphs = np.where(upper >= lower, UPPER_HALF, LOWER_HALF)
        glyphs[paper >= BRIGHT] = GLYPHS.index("█")
        return _cells(self.place, glyphs, paper % BRIGHT << 4 | ink)


@dataclass
class PictureLayer:
    """Cells in a font and palette of their own. A window scales them to fit, in the middle of the place."""

    place: Rect
    cells: CellScreen
    looks: Looks
    wide: bool = False
    """Whether the characters are twice the usual width."""

    def as_text(self) -> CellScreen:
        shown = CellScreen(*self.place.size)
        shown.stamp(self.cells, 0, 0)
        return shown


Layer = TileLayer | DotLayer | PictureLayer


def _cells(place: Rect, glyphs: NDArray[np.int64], colours: NDArray[np.int64]) -> CellScreen:
    cells = CellScreen(*place.size)
    cells.glyphs[:] = glyphs[: place.height, : place.width].astype(np.uint8).tobytes()
    cells.colours[:] = colours[: place.height, : place.width].astype(np.uint8).tobytes()
    return cells


class Canvas(NamedTuple):
    """What a back end can draw under the text."""

    cell: Size = TEXT_CELL
    """The pixels of a cell."""

    @property
    def has_pixels(self) -> bool:
        return self.cell != TEXT_CELL

    def pixels_of(self, place: Rect) -> Size:
        return place.width * self.cell[0], place.height * self.cell[1]
