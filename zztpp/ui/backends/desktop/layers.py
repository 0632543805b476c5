"""Draws the layers that lie under the text, in pixels."""

from __future__ import annotations

import numpy as np
import pygame
from numpy.typing import NDArray

from zztpp.ui.toolkit.font_palette import CELL_HEIGHT, CELL_WIDTH
from zztpp.ui.toolkit.square_tiles.layers import DotLayer, Layer, PictureLayer, Size, TileLayer
from zztpp.ui.toolkit.square_tiles.shapes import Cover, badge_cover, cover_of

PALETTE = np.frombuffer(
    bytes.fromhex(
        "000000 1c3ca8 38a038 20a0a8 b02820 a040b0 a86830 b0b0b0"
        "606068 6088ff 70e860 68e8f0 ff6858 f078f0 ffe458 ffffff"
    ),
    np.uint8,
).reshape(-1, 3)
"""The 16 colours of text, softened for pictures that fill the window."""
HAZE, CLEARNESS = np.array([10, 16, 34]), (1.0, 0.55, 0.33, 0.2)
"""What is far below fades into the haze. By depth, this much of its own colour is left."""
BADGE_SHARE, SMALLEST_BADGE = 0.56, 5
RINGED, RING_COLOUR = 1 << 50, (255, 240, 60)
MOST_CACHED = 8192


def _inked(cover: Cover, ink: NDArray[np.uint8], paper: NDArray[np.uint8]) -> Cover:
    return cover[..., None] * ink + (1 - cover[..., None]) * paper


def _tile_pixels(look: int, side: int) -> NDArray[np.uint8]:
    """Draw the tile that `_looks_of` packed into this number."""
    wash, badge, colour = look & 0xFFFFFF, look >> 24 & 0xFFFF, look >> 40 & 0xFF
    depth, shape = look >> 48 & 3, look >> 51
    paper = np.frombuffer(wash.to_bytes(3, "big"), np.uint8) if wash else PALETTE[colour >> 4]
    pixels = HAZE + (_inked(cover_of(shape, side), PALETTE[colour & 0x0F], paper) - HAZE) * CLEARNESS[depth]
    if look & RINGED:
        width = max(side // 10, 1)
        pixels[:width] = pixels[-width:] = pixels[:, :width] = pixels[:, -width:] = RING_COLOUR
    if badge:
        corner = max(round(side * BADGE_SHARE), SMALLEST_BADGE)
        sign = badge_cover(badge >> 8, corner)
        pixels[:corner, -corner:] = _inked(sign, PALETTE[badge & 0x0F], PALETTE[badge >> 4 & 0x0F])
    return np.asarray(pixels, np.uint8)


def _looks_of(layer: TileLayer) -> NDArray[np.int64]:
    """Pack all the planes of each tile into one number, by which tiles are compared and cached."""
    tiles = layer.tiles
    looks = tiles.shapes << 51 | tiles.depths << 48 | tiles.colours << 40 | tiles.badges << 24 | tiles.washes
    if tiles.ringed:
        looks[tiles.ringed[::-1]] |= RINGED
    return looks


class LayerPainter:
    """Keeps one layer's pixels from frame to frame, and draws only what has changed."""

    def __init__(self, size: Size, like: pygame.Surface) -> None:
        self.surface = pygame.Surface(size, 0, like)
        self._shown: NDArray[np.int64] | NDArray[np.uint8] = np.zeros(0, np.uint8)
        self._side = 0
        self._picture: PictureLayer | None = None
        self._tiles: dict[int, pygame.Surface] = {}

    def paint(self, layer: Layer) -> bool:
        """Bring the surface up to date, and return whether it changed."""
        if isinstance(layer, PictureLayer):
            return self._paint_picture(layer)
        return self._paint_dots(layer) if isinstance(layer, DotLayer) else self._paint_tiles(layer)

    def _paint_picture(self, layer: PictureLayer) -> bool:
        if layer == self._picture:
            return False
        self._picture, cells = layer, layer.cells
        shape = cells.width * CELL_WIDTH * (2 if layer.wide else 1), cells.height * CELL_HEIGHT
        place = pygame.Rect((0, 0), shape).fit(self.surface.get_rect())
        picture = pygame.surfarray.make_surface(layer.looks.picture(cells).swapaxes(0, 1))
        # Growing it by a whole multiple first keeps the edges sharp.
        larger = pygame.transform.scale_by(picture, place.width // picture.get_width() + 1)
        self.surface.fill(0)
        self.surface.blit(pygame.transform.smoothscale(larger, place.size), place)
        return True

    def _paint_dots(self, layer: DotLayer) -> bool:
        if np.array_equal(layer.dots, self._shown):
            return False
        self._shown = layer.dots
        picture = pygame.surfarray.make_surface(layer.dots.T)
        picture.set_palette(PALETTE.tolist())
        self.surface.blit(picture)
        return True

    def _paint_tiles(self, layer: TileLayer) -> bool:
        looks, side = _looks_of(layer), layer.tile_size[0]
        same_grid = side == self._side and looks.shape == self._shown.shape
        changed = looks != self._shown if same_grid else np.ones(looks.shape, bool)
        if side != self._side or len(self._tiles) > MOST_CACHED:
            self._tiles.clear()
        self._shown, self._side = looks, side
        wanted = looks[changed].tolist()
        for look in set(wanted).difference(self._tiles):
            pixels = _tile_pixels(look, side).swapaxes(0, 1)
            self._tiles[look] = pygame.surfarray.make_surface(pixels).convert(self.surface)
        tops, lefts = ((places * side).tolist() for places in np.nonzero(changed))
        corners = zip(lefts, tops, strict=True)
        self.surface.fblits(zip(map(self._tiles.__getitem__, wanted), corners, strict=True))
        return bool(wanted)
