"""The window's pixels. Glyphs grow by whole multiples, so they stay crisp; small text has one half step."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence

import numpy as np
import pygame

from zztpp.ui.toolkit.font_palette import CELL_HEIGHT, CELL_WIDTH, Looks, Pixels, standard_looks
from zztpp.ui.toolkit.layout import COLUMNS, ROWS, clamp
from zztpp.ui.toolkit.showing.shown_screen import WHOLE, ShownScreen, glyph_parts
from zztpp.ui.toolkit.square_tiles.layers import Layer, Size
from zztpp.ui.toolkit.square_tiles.shapes import resized

from .layers import LayerPainter

SMALLEST = COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT
USUAL_SCALE = 2
HALF_STEP = 1.5
ROOM_FOR_A_MAP = 100, 32
"""Small text is the largest that gives the window this many cells."""
SURROUND = 1
"""The area around ZZT's screen is blue."""
SMILEY, PLAYER_COLOUR = 2, 0x1F
MOST_CACHED = 4096
WINDOWS_BARS_PIXELS, WINDOWS_BARS_SHARE = 100, 0.14
"""The height left free on Windows for the title bar and the taskbar. Both grow with the display's scaling."""


def largest_scale() -> int:
    """Return the largest scale at which the window fits on the main screen."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":
        # Other systems shrink a window that is too tall. pygame cannot ask for the usable area.
        height -= max(WINDOWS_BARS_PIXELS, round(height * WINDOWS_BARS_SHARE))
    return max(min(width // SMALLEST[0], height // SMALLEST[1]), 1)


class Display:
    def __init__(self) -> None:
        if pygame.display.get_driver() == "x11":
            # SDL would go through OpenGL, which is several times slower where that is emulated.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        _, height = pygame.display.get_desktop_sizes()[0]
        scale = min(largest_scale(), max(USUAL_SCALE, height // 500))
        self.window = pygame.Window("zztpp", (SMALLEST[0] * scale, SMALLEST[1] * scale), resizable=True)
        self.window.minimum_size = SMALLEST
        self.full_screen = False
        self.zoom = 0
        """How many steps of scale a view that fills the window is drawn below its usual scale."""
        self.small_text = False
        self._painters: list[LayerPainter] = []
        self._looks, self._cell, self._origin = standard_looks(), (CELL_WIDTH * 2, CELL_HEIGHT * 2), (0, 0)
        self._cells: dict[tuple[int, int, int], pygame.Surface] = {}
        self._masks = glyph_parts(self._looks)
        self._layout: object = None
        self._shown: Pixels | None = None
        self.window.set_icon(self._draw_cell(SMILEY, PLAYER_COLOUR))

    def set_full_screen(self, wanted: bool) -> None:
        self.full_screen = wanted
        if wanted:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def change_zoom(self, steps: int, fills_window: bool) -> None:
        if fills_window:
            scales, usual = self._text_scales()
            self.zoom = usual - clamp(scales.index(self._text_scale) + steps, 0, len(scales) - 1)
        elif not self.full_screen:
            scale = max(min(self._scale(COLUMNS, ROWS, CELL_HEIGHT) + steps, largest_scale()), 1)
            self.window.size = SMALLEST[0] * scale, SMALLEST[1] * scale
            self._keep_on_screen()

    def _keep_on_screen(self) -> None:
        """Centre the window if growing from its top left corner has taken it over the screen's edge."""
        screen = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        place = pygame.Rect(self.window.position, self.window.size)
        if screen.collidepoint(place.topleft) and not screen.contains(place):
            self.window.position = pygame.WINDOWPOS_CENTERED

    def _scale(self, columns: int, rows: int, glyph_height: int) -> int:
        width, height = self.window.size
        return max(min(width // (columns * CELL_WIDTH), height // (rows * glyph_height)), 1)

    def _text_scales(self) -> tuple[list[float], int]:
        """List the scales that a view that fills the window can have, and give the index of the usual one."""
        scales: list[float] = [*range(1, self._scale(COLUMNS, ROWS, CELL_HEIGHT) + 1)]
        if not self.small_text:
            return scales, len(scales) - 1
        width, height = self.window.size

        def fits(scale: float, columns: int, rows: int) -> bool:
            return columns * CELL_WIDTH * scale <= width and rows * CELL_HEIGHT * scale <= height

        if fits(HALF_STEP, COLUMNS, ROWS):
            scales.insert(1, HALF_STEP)
        return scales, max(sum(fits(scale, *ROOM_FOR_A_MAP) for scale in scales) - 1, 0)

    @property
    def _text_scale(self) -> float:
        scales, usual = self._text_scales()
        return scales[clamp(usual - self.zoom, 0, len(scales) - 1)]

    @property
    def text_cell(self) -> Size:
        """The pixels of a cell, in a view that fills the window."""
        scale = self._text_scale
        return round(CELL_WIDTH * scale), round(CELL_HEIGHT * scale)

    @property
    def room(self) -> tuple[int, int]:
        (width, height), cell = self.window.size, self.text_cell
        return max(width // cell[0], COLUMNS), max(height // cell[1], ROWS)

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        return (x - self._origin[0]) // self._cell[0], (y - self._origin[1]) // self._cell[1]

    def pixel_in_cell(self, x: int, y: int) -> tuple[int, int]:
        return (x - self._origin[0]) % self._cell[0], (y - self._origin[1]) % self._cell[1]

    def forget(self) -> None:
        """Note that the window's contents are lost, so that the next frame is drawn whole."""
        self._layout = None

    def show(
        self, screen: ShownScreen, looks: Looks, blinked_off: bool, layers: Sequence[Layer] = ()
    ) -> None:
        """Draw the cells that have changed since the last frame, over the layers if there are any."""
        surface = self.window.get_surface()
        places_of_layers = [(type(layer), layer.place) for layer in layers]
        layout = surface.get_size(), screen.width, screen.height, looks, places_of_layers
        if layout != self._layout:
            self._layout = layout
            self._lay_out(surface, screen, looks)
            self._painters = [LayerPainter(self._pixels_of(layer).size, surface) for layer in layers]
        cells = screen.cells(blinked_off)
        changed = (
            np.ones(cells.shape[:2], bool) if self._shown is None else (cells != self._shown).any(axis=2)
        )
        self._shown = cells
        repainted = [painter.paint(layer) for painter, layer in zip(self._painters, layers, strict=True)]
        if not (changed.any() or any(repainted)):
            return
        for painter, layer in zip(self._painters, layers, strict=True):
            surface.blit(painter.surface, self._pixels_of(layer))
            over = np.s_[layer.place.top : layer.place.bottom, layer.place.left : layer.place.right]
            changed[over] = cells[over].any(axis=2)  # All but the cells that are see-through.
        if len(self._cells) > MOST_CACHED:
            self._cells.clear()
        (left, top), (width, height) = self._origin, self._cell
        places = zip(np.argwhere(changed).tolist(), cells[changed].tolist(), strict=True)
        surface.fblits(
            (
                self._cells.get((glyph, colour, part)) or self._draw_cell(glyph, colour, part),
                (left + x * width, top + y * height),
            )
            for (y, x), (glyph, colour, part) in places
        )
        self.window.flip()

    def _pixels_of(self, layer: Layer) -> pygame.Rect:
        (left, top), (width, height), place = self._origin, self._cell, layer.place
        corner = left + place.left * width, top + place.top * height
        return pygame.Rect(corner, (place.width * width, place.height * height))

    def picture(self) -> Pixels:
        """Return what the window shows, as an array [y, x, red or green or blue]."""
        return pygame.surfarray.array3d(self.window.get_surface()).swapaxes(0, 1)

    def _lay_out(self, surface: pygame.Surface, screen: ShownScreen, looks: Looks) -> None:
        width, height = surface.get_size()
        scale = self._scale(screen.width, screen.height, CELL_HEIGHT)
        # A font of another height keeps its own rows if they fit.
        glyph_height = looks.masks.shape[1]
        tallest = min(height // screen.height, round(CELL_HEIGHT * scale * 1.2))
        cell_height = tallest // glyph_height * glyph_height
        self._cell = CELL_WIDTH * scale, cell_height if cell_height > tallest * 0.8 else CELL_HEIGHT * scale
        if self.small_text and (screen.width, screen.height) == self.room:
            self._cell = self.text_cell
        self._origin = (
            (width - screen.width * self._cell[0]) // 2,
            (height - screen.height * self._cell[1]) // 2,
        )
        self._looks, self._masks, self._shown = looks, glyph_parts(looks), None
        self._cells.clear()
        surface.fill(looks.rgb[SURROUND].tolist())

    def _draw_cell(self, glyph: int, colour: int, part: int = WHOLE) -> pygame.Surface:
        (paper, ink), mask = self._looks.rgb[[colour >> 4, colour & 0x0F]], self._masks[part, glyph]
        # At the half step, the pixels that an edge runs through are blended.
        cover = (resized(mask, *self._cell) if self._cell[0] % CELL_WIDTH else mask).T[..., None]
        pixels = (cover * ink + (1 - cover) * paper).astype(np.uint8)
        cell = pygame.transform.scale(pygame.surfarray.make_surface(pixels), self._cell)
        self._cells[glyph, colour, part] = cell = cell.convert(self.window.get_surface())
        return cell
