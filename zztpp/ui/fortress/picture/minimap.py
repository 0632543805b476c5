"""The minimap: a whole level in a few dots, with the view, the dwarves and danger."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.terrain import HIDDEN, MAGMA, OUTSIDE, TERRAIN
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.square_tiles.layers import Size

BLACK, BLUE, GREEN, CYAN, RED, BROWN, GREY, DARK_GREY = 0, 1, 2, 3, 4, 6, 7, 8
LIGHT_GREEN, LIGHT_RED, LIGHT_PURPLE, YELLOW, WHITE = 10, 12, 13, 14, 15
COLOURS = np.array(TERRAIN.column(lambda element: DARK_GREY if element.solid else GREY), np.uint8)
COLOURS[[terrain.OPEN, terrain.EDGE]] = BLACK
COLOURS[[terrain.GRASS, terrain.SHRUB, terrain.RAMP]] = GREEN
COLOURS[[terrain.SOIL, terrain.BROOK, terrain.VEIN, terrain.TREE]] = BROWN, BLUE, CYAN, LIGHT_GREEN
PIXELS_A_SPOT = 45
"""A creature's spot is one pixel wide for this many of the minimap's."""


class Minimap:
    """The site, fitted into the middle of a picture of `size` pixels."""

    def __init__(self, fort: Fort, size: Size) -> None:
        self.fort, self.size, ground = fort, size, fort.ground
        self.scale = min(size[0] / ground.width, size[1] / ground.height)
        width, height = max(int(ground.width * self.scale), 1), max(int(ground.height * self.scale), 1)
        self.area = Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)

    def tile_at(self, x: int, y: int) -> tuple[int, int]:
        """Return the tile of the site that a pixel shows."""
        return int((x + 0.5 - self.area.left) / self.scale), int((y + 0.5 - self.area.top) / self.scale)

    def _pixel(self, x: int, y: int) -> tuple[int, int]:
        area = self.area
        return clamp(int(x * self.scale), 0, area.width - 1), clamp(int(y * self.scale), 0, area.height - 1)

    def _level(self, z: int) -> NDArray[np.uint8]:
        ground, planes = self.fort.ground, self.fort.ground.planes
        level, below = (slice(at * ground.up, (at + 1) * ground.up) for at in (z, z - 1))
        is_air = planes.elements[level] == terrain.OPEN
        colours = COLOURS[planes.elements[level]]
        colours[is_air & (planes.elements[below] != terrain.OPEN) & (planes.marks[below] & OUTSIDE > 0)] = (
            DARK_GREY
        )
        fluid = np.where(is_air, planes.fluid[level] | planes.fluid[below], planes.fluid[level])
        colours[fluid > 0], colours[fluid & MAGMA > 0] = BLUE, RED
        colours[planes.marks[level] & HIDDEN > 0] = BLACK
        columns, rows = (((np.arange(side) + 0.5) / self.scale).astype(int) for side in self.area.size)
        sampled: NDArray[np.uint8] = colours.reshape(ground.width, ground.height)[columns][:, rows].T
        return sampled

    def dots(self, z: int, view: Rect, dangers: Iterable[int], blinked_off: bool) -> NDArray[np.uint8]:
        """Draw a level. Dangers show whatever level they are on, and blink if it is this one."""
        fort, site = self.fort, self._level(z)
        site[[0, -1]] = site[:, [0, -1]] = DARK_GREY
        (left, top), (right, bottom) = self._pixel(view.left, view.top), self._pixel(view.right, view.bottom)
        site[[top, bottom], left : right + 1] = site[top : bottom + 1, [left, right]] = WHITE
        reach = max(self.area.height // PIXELS_A_SPOT, 1)

        def spot(x: int, y: int, colour: int, side: int) -> None:
            column, row = (max(pixel - side // 2, 0) for pixel in self._pixel(x, y))
            site[row : row + side, column : column + side] = colour

        for side, colour in (("guest", LIGHT_PURPLE), ("colony", YELLOW)):
            for creature in fort.creatures.values():
                if creature.side == side and creature.z == z:
                    spot(creature.x, creature.y, colour, reach)
        for x, y, level in map(fort.ground.place_of, dangers):
            spot(x, y, RED if level == z and blinked_off else LIGHT_RED, 2 * reach - 1)
        dots, area = np.zeros(self.size[::-1], np.uint8), self.area
        dots[area.top : area.bottom, area.left : area.right] = site
        return dots
