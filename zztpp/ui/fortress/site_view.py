"""A map of a site, in square tiles that can be zoomed."""

from __future__ import annotations

from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.square_tiles.layers import TEXT_CELL, Size, TileLayer, Tiles
from zztpp.ui.toolkit.square_tiles.shapes import shape

from .map_view import CURSOR_BACKGROUND, CURSOR_BLINK, MapView

WINDOW_TILES = [(side, side) for side in (8, 12, 16, 20, 24, 32, 48, 64)]
TERMINAL_TILES = [TEXT_CELL, (2, 2)]
WIDER_THAN_TEXT = 4
"""In a window, a tile starts about this many pixels wider than a letter."""


class SiteView(MapView):
    small_text = True
    zoom = 0
    """How many sizes larger than usual the tiles are."""

    def _tile_sizes(self) -> tuple[list[Size], int]:
        """List the sizes that a tile can have, and give the index of the usual one."""
        canvas = self.app.canvas
        if not canvas.has_pixels:
            return TERMINAL_TILES, 1
        misfits = [abs(side - canvas.cell[0] - WIDER_THAN_TEXT) for side, _ in WINDOW_TILES]
        return WINDOW_TILES, misfits.index(min(misfits))

    @property
    def tile_size(self) -> Size:
        sizes, usual = self._tile_sizes()
        return sizes[clamp(usual + self.zoom, 0, len(sizes) - 1)]

    def change_zoom(self, steps: int) -> None:
        sizes, usual = self._tile_sizes()
        self.zoom = clamp(sizes.index(self.tile_size) + steps, 0, len(sizes) - 1) - usual
        self.centre()

    @property
    def shown(self) -> Size:
        (width, height), tile = self.app.canvas.pixels_of(self.picture), self.tile_size
        return width // tile[0], height // tile[1]

    @property
    def in_view(self) -> Rect:
        """The tiles to draw, which include those that the picture's edges cut."""
        return Rect(self.left, self.top, self.shown[0] + 1, self.shown[1] + 1)

    def pixel_at(self, mouse: Mouse) -> tuple[int, int]:
        width, height = self.app.canvas.cell
        return mouse.column * width + mouse.pixel[0], mouse.row * height + mouse.pixel[1]

    def tile_at(self, mouse: Mouse) -> tuple[int, int]:
        (x, y), (width, height) = self.pixel_at(mouse), self.tile_size
        return self.left + x // width, self.top + y // height

    def show_tiles(self, screen: CellScreen, tiles: Tiles) -> None:
        self.app.show_layer(screen, TileLayer(self.picture, tiles, self.tile_size))

    def put_cursor(self, tiles: Tiles, keeps_colour: bool = False) -> None:
        """A window rings the tile. In text the cursor blinks, and between blinks it may leave the tile be."""
        at = self.y - self.top, self.x - self.left
        if self.app.canvas.has_pixels:
            tiles.ringed = at[::-1]
        elif self.app.blinked_off:
            tiles.shapes[at], tiles.colours[at] = shape("X"), CURSOR_BLINK
        elif not keeps_colour:
            dark = tiles.colours[at] & 7
            tiles.colours[at] = CURSOR_BACKGROUND | (0 if dark == 7 else dark)


ZOOMING: Keymap[SiteView] = Keymap()
ZOOMING.add("[", "Zoom out", lambda view: view.change_zoom(-1), hint="")
ZOOMING.add("]", "Zoom in", lambda view: view.change_zoom(1), hint="")
