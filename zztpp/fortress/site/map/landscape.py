"""The height and water of each tile. They depend only on the place, so sites agree along their borders."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from zztpp.fortress.arithmetic import length
from zztpp.fortress.dice import Floats, Ints, smooth_noise, smoothstep
from zztpp.fortress.worldgen.records import BIOMES, SEA_LEVEL, Land, Water

from .ground import DEEPEST

BLOCK = 48
"""The side of a block, in tiles."""
BLOCKS = 16
"""The side of a world square, in blocks."""
SQUARE = BLOCK * BLOCKS
"""The side of a world square, in tiles."""
USUAL_BLOCKS = 4
USUAL_DEPTH = 32
LEAST_DEPTH = 16
ELEVATION_PER_LEVEL = 10
SEA = SEA_LEVEL // ELEVATION_PER_LEVEL
"""The level of the sea."""
RUGGEDNESS = {"mountain": 4.0, "hills": 2.0, "ocean": 0.0, "swamp": 0.4}
"""By biome, how many levels the small hills rise and dip."""
USUAL_RUGGEDNESS = 1.1
VALLEY_WIDTH = 70
"""The ground slopes down to a stream over this many tiles."""
LAKE_RADIUS = 80
BROOK_HALF_WIDTH = 1.2
TUNNEL_HALF_WIDTH = 2.5
DRY, BROOK, RIVER, STILL, POND = range(5)
"""The kinds of water that may lie on a tile. STILL is a lake or the sea."""
NO_TUNNEL, DRY_TUNNEL, CAVE_RIVER = range(3)


class Plot(Struct, frozen=True):
    """The part of a world square that a map covers. Its depth is in levels, and the rest is in blocks."""

    square: int
    x: Annotated[int, Meta(ge=0, lt=BLOCKS)]
    y: Annotated[int, Meta(ge=0, lt=BLOCKS)]
    width: Annotated[int, Meta(ge=1, le=BLOCKS)] = USUAL_BLOCKS
    height: Annotated[int, Meta(ge=1, le=BLOCKS)] = USUAL_BLOCKS
    depth: Annotated[int, Meta(ge=1, le=DEEPEST)] = USUAL_DEPTH

    @classmethod
    def central(cls, square: int, blocks: int = USUAL_BLOCKS, depth: int = USUAL_DEPTH) -> Plot:
        """Return the plot in the middle of a square."""
        margin = (BLOCKS - blocks) // 2
        return cls(square, margin, margin, blocks, blocks, depth)

    def overlaps(self, other: Plot) -> bool:
        in_x = self.x < other.x + other.width and other.x < self.x + self.width
        in_y = self.y < other.y + other.height and other.y < self.y + self.height
        return self.square == other.square and in_x and in_y

    def corner(self, land: Land) -> tuple[int, int]:
        """Return its north-west tile, counted from the corner of the world."""
        x, y = land.xy(self.square)
        return x * SQUARE + self.x * BLOCK, y * SQUARE + self.y * BLOCK

    def tiles(self, land: Land, margin: int = 0, stride: int = 1) -> tuple[Ints, Ints]:
        """Return the x and y of its tiles, counted from the corner of the world, as arrays indexed [x, y]."""
        left, top = self.corner(land)
        x, y = np.mgrid[
            -margin : self.width * BLOCK + margin : stride, -margin : self.height * BLOCK + margin : stride
        ]
        return x + left, y + top


class Landscape(NamedTuple):
    """Arrays that are indexed like the tiles that were asked about."""

    level: Ints
    """The level on which one stands. Water lies in the level under it."""
    water: Ints
    heading: Ints
    """[0] is 1 where a stream runs east and -1 where it runs west. [1] is the same for south and north."""
    tunnel: Ints
    """What lies deep down: NO_TUNNEL, DRY_TUNNEL or CAVE_RIVER."""
    tunnel_heading: Ints


class _Stream(NamedTuple):
    """Water that runs from the middle of one square to the middle of the next. A lake has only one square."""

    start: int
    end: int
    half_width: float
    water: int


class _NearestStream(NamedTuple):
    """Arrays that describe the stream that is nearest to each tile."""

    distance: Floats
    """How far the tile is from the bank. It is negative in the water."""
    level: Floats
    water: Ints
    heading: Ints


def landscape_at(land: Land, square: int, x: Ints, y: Ints) -> Landscape:
    """Return the landscape of tiles that are in a square, or just beyond it."""
    seed = land.detail_seed
    # Streams run straight from middle to middle. It is the coordinates that are bent, so that they meander.
    bent_x = x + 34 * smooth_noise(seed, x, y, 130) + 6 * smooth_noise(seed + 2, x, y, 31)
    bent_y = y + 34 * smooth_noise(seed + 1, x, y, 130) + 6 * smooth_noise(seed + 3, x, y, 31)
    elevation = land["elevation"]
    square_levels = np.where(elevation < SEA_LEVEL, SEA - 0.6, elevation / ELEVATION_PER_LEVEL + 0.5)
    base = blended(land, square_levels, bent_x, bent_y)
    ruggedness = np.array([RUGGEDNESS.get(biome, USUAL_RUGGEDNESS) for biome in BIOMES])[land["biome"]]
    hills = smooth_noise(seed + 4, x, y, 75) + 0.2 * smooth_noise(seed + 5, x, y, 23)
    height = base + blended(land, ruggedness, x, y) * hills

    stream = _nearest_stream(land, square, square_levels, height, bent_x, bent_y)
    out_of_valley = _eased((stream.distance - 4) / VALLEY_WIDTH)
    height = np.maximum(stream.level + (height - stream.level) * out_of_valley, SEA)

    dryness = 1.35 - blended(land, land["rainfall"] * (1.3 - land["drainage"] / 150), x, y) / 140
    is_damp = smooth_noise(seed + 6, x, y, 13) > dryness
    is_clear_of_slopes = abs(height % 1 - 0.5) < 0.3
    is_pond = is_damp & is_clear_of_slopes & (stream.distance > 12) & (base > SEA + 0.2)
    is_sea = (base < SEA) & (height < SEA + 1)
    water = np.select([is_sea, stream.distance < 0, is_pond], [STILL, stream.water, POND], DRY)
    heading = np.where(is_sea, 0, stream.heading)
    # Tunnels are shifted, so that they do not lie right under the streams.
    tunnel, tunnel_heading = _tunnels(land, square, bent_x + 20, bent_y - 20)
    return Landscape(height.astype(int), water, heading, tunnel, tunnel_heading)


def blended(land: Land, field: Floats | Ints, x: Floats | Ints, y: Floats | Ints) -> Floats:
    """Return a field's value at each tile, blended between the middles of the four nearest squares."""
    left, across = np.divmod(np.clip(x / SQUARE - 0.5, 0, land.size - 1.001), 1)
    top, down = np.divmod(np.clip(y / SQUARE - 0.5, 0, land.size - 1.001), 1)
    column, row = left.astype(int), top.astype(int)
    upper = field[row, column] * (1 - across) + field[row, column + 1] * across
    lower = field[row + 1, column] * (1 - across) + field[row + 1, column + 1] * across
    return np.asarray(upper * (1 - down) + lower * down)


def _eased(share: Floats) -> Floats:
    return smoothstep(np.clip(share, 0, 1))


def _measure_from_line(land: Land, start: int, end: int, x: Floats, y: Floats) -> tuple[Floats, Floats, Ints]:
    """Measure tiles against the line between the middles of two squares.

    Return each tile's distance from the line and how far along it lies, from 0 to 1, and the line's heading.
    """
    start_x, start_y = land.xy(start)
    end_x, end_y = land.xy(end)
    dx, dy = end_x - start_x, end_y - start_y
    east = x - (start_x + 0.5) * SQUARE
    south = y - (start_y + 0.5) * SQUARE
    along = np.clip(east * dx + south * dy, 0, SQUARE)
    return length(east - along * dx, south - along * dy), along / SQUARE, np.array([dx, dy])[:, None, None]


def _streams_near(land: Land, square: int) -> Iterator[_Stream]:
    """Yield the rivers, brooks and lakes of a square and of the eight around it."""
    x, y = land.xy(square)
    columns = range(max(x - 1, 0), min(x + 2, land.size))
    rows = range(max(y - 1, 0), min(y + 2, land.size))
    for column, row in product(columns, rows):
        start = row * land.size + column
        end = land.at("downstream", start)
        water = land.at("water", start)
        if flow := land.at("river_flow", start):
            yield _Stream(start, end, 2 + min(math.sqrt(flow) / 80, 3), RIVER)
        elif water == Water.BROOK:
            yield _Stream(start, end, BROOK_HALF_WIDTH, BROOK)
        if water == Water.LAKE:
            yield _Stream(start, start, LAKE_RADIUS, STILL)


def _nearest_stream(
    land: Land, square: int, square_levels: Floats, height: Floats, x: Floats, y: Floats
) -> _NearestStream:
    """Find the nearest stream to each tile. If there is none, its level is the tile's own `height`."""
    nearest = _NearestStream(
        np.full(x.shape, np.inf), height, np.full(x.shape, DRY), np.zeros((2, *x.shape), int)
    )
    for stream in _streams_near(land, square):
        from_middle, along, heading = _measure_from_line(land, stream.start, stream.end, x, y)
        from_bank = from_middle - stream.half_width
        start_level = np.floor(square_levels.flat[stream.start]) + 0.5
        end_level = np.floor(square_levels.flat[stream.end]) + 0.5
        level = start_level + (end_level - start_level) * _eased(along * 2.5 - 0.75)
        nearer = from_bank < nearest.distance
        nearest = _NearestStream(
            np.where(nearer, from_bank, nearest.distance),
            np.where(nearer, level, nearest.level),
            np.where(nearer, stream.water, nearest.water),
            np.where(nearer, heading, nearest.heading),
        )
    return nearest


def _tunnels(land: Land, square: int, x: Floats, y: Floats) -> tuple[Ints, Ints]:
    """Return the kind of tunnel under each tile, and its heading."""
    kinds = np.full(x.shape, NO_TUNNEL)
    headings = np.zeros((2, *x.shape), int)
    for tunnel in land.tunnels:
        for start, end in pairwise(tunnel.squares):
            if square in (start, end):
                distance, _, heading = _measure_from_line(land, start, end, x, y)
                inside = distance < TUNNEL_HALF_WIDTH
                kinds[inside] = CAVE_RIVER if tunnel.wet else DRY_TUNNEL
                headings = np.where(inside, heading, headings)
    return kinds, headings
