"""The lie of the land. It depends only on the place, so sites agree along their borders."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from zztpp.fortress.arithmetic import length
from zztpp.fortress.dice import Floats, Ints, swell
from zztpp.fortress.worldgen.records import BIOMES, SEA_LEVEL, Land, Water

from .ground import DEEPEST

BLOCK, BLOCKS = 48, 16
SQUARE = BLOCK * BLOCKS
"""Tiles to a world square's side."""
USUAL_BLOCKS, USUAL_DEPTH, LEAST_DEPTH = 4, 32, 16
HEIGHT_A_LEVEL = 10
SEA = SEA_LEVEL // HEIGHT_A_LEVEL
RUGGEDNESS = {"mountain": 4.0, "hills": 2.0, "ocean": 0.0, "swamp": 0.4}
VALLEY, LAKE_RADIUS = 70, 80
DRY, BROOK, RIVER, STILL, POND = range(5)
"""What water lies on a tile. STILL is a lake or the sea."""


class Plot(Struct, frozen=True):
    """Part of a world square, in blocks."""

    square: int
    x: Annotated[int, Meta(ge=0, lt=BLOCKS)]
    y: Annotated[int, Meta(ge=0, lt=BLOCKS)]
    width: Annotated[int, Meta(ge=1, le=BLOCKS)] = USUAL_BLOCKS
    height: Annotated[int, Meta(ge=1, le=BLOCKS)] = USUAL_BLOCKS
    depth: Annotated[int, Meta(ge=1, le=DEEPEST)] = USUAL_DEPTH

    @classmethod
    def central(cls, square: int, blocks: int = USUAL_BLOCKS, depth: int = USUAL_DEPTH) -> Plot:
        return cls(square, (BLOCKS - blocks) // 2, (BLOCKS - blocks) // 2, blocks, blocks, depth)

    def overlaps(self, other: Plot) -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return (
            self.square == other.square
            and across
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )

    def corner(self, land: Land) -> tuple[int, int]:
        """Its first tile, counted from the corner of the world."""
        x, y = land.xy(self.square)
        return x * SQUARE + self.x * BLOCK, y * SQUARE + self.y * BLOCK

    def tiles(self, land: Land, margin: int = 0, stride: int = 1) -> tuple[Ints, Ints]:
        left, top = self.corner(land)
        x, y = np.mgrid[
            -margin : self.width * BLOCK + margin : stride, -margin : self.height * BLOCK + margin : stride
        ]
        return x + left, y + top


class Lie(NamedTuple):
    """Each is indexed like the tiles that were asked about."""

    level: Ints
    """Where one stands. Water lies in the level under it."""
    water: Ints
    heading: Ints
    """[0] is how a stream runs east, and [1] how it runs south."""
    tunnel: Ints
    """Deep down: DRY for rock, POND for a dry passage, RIVER for a cave river."""
    tunnel_heading: Ints


def blended(land: Land, field: Floats | Ints, x: Floats | Ints, y: Floats | Ints) -> Floats:
    """A field between the middles of the squares."""
    (left, across), (top, down) = (
        np.divmod(np.clip(axis / SQUARE - 0.5, 0, land.size - 1.001), 1) for axis in (x, y)
    )
    column, row = left.astype(int), top.astype(int)
    upper, lower = (
        field[row + dy, column] * (1 - across) + field[row + dy, column + 1] * across for dy in (0, 1)
    )
    return np.asarray(upper * (1 - down) + lower * down)


def _eased(share: Floats) -> Floats:
    share = np.clip(share, 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _stretch(land: Land, start: int, end: int, x: Floats, y: Floats) -> tuple[Floats, Floats, Ints]:
    """For the line between two squares' middles: the distance from it, how far along, and its heading."""
    (u, v), (to_u, to_v) = land.xy(start), land.xy(end)
    east, south = x - (u + 0.5) * SQUARE, y - (v + 0.5) * SQUARE
    along = np.clip(east * (to_u - u) + south * (to_v - v), 0, SQUARE)
    heading = np.array([to_u - u, to_v - v])[:, None, None]
    return length(east - along * (to_u - u), south - along * (to_v - v)), along / SQUARE, heading


def _streams(land: Land, square: int) -> Iterator[tuple[int, int, float, int]]:
    """Those that may touch a square: from, to, half their width, and what they are."""
    x, y = land.xy(square)
    for u, v in product(
        range(max(x - 1, 0), min(x + 2, land.size)), range(max(y - 1, 0), min(y + 2, land.size))
    ):
        start = v * land.size + u
        water, end, flow = (land.at(field, start) for field in ("water", "downstream", "river_flow"))
        if flow or water == Water.BROOK:
            yield (start, end, 2 + min(math.sqrt(flow) / 80, 3), RIVER) if flow else (start, end, 1.2, BROOK)
        if water == Water.LAKE:
            yield start, start, LAKE_RADIUS, STILL


def lie_of(land: Land, square: int, x: Ints, y: Ints) -> Lie:
    """The tiles are in the square, or just beyond it."""
    seed = land.detail_seed
    # Streams run straight from middle to middle. It is the place that is bent, so that they meander.
    u, v = (
        axis + 34 * swell(seed + n, x, y, 130) + 6 * swell(seed + n + 2, x, y, 31)
        for n, axis in enumerate((x, y))
    )
    levels = np.where(land["elevation"] < SEA_LEVEL, SEA - 0.6, land["elevation"] / HEIGHT_A_LEVEL + 0.5)
    base = blended(land, levels, u, v)
    rugged = blended(land, np.array([RUGGEDNESS.get(biome, 1.1) for biome in BIOMES])[land["biome"]], x, y)
    height = base + rugged * (swell(seed + 4, x, y, 75) + 0.2 * swell(seed + 5, x, y, 23))
    gap, stream_level, water, heading = (
        np.full(x.shape, np.inf),
        height,
        np.zeros(x.shape, int),
        np.zeros((2, *x.shape), int),
    )
    for start, end, half_width, sort in _streams(land, square):
        far, along, runs = _stretch(land, start, end, u, v)
        nearer = far - half_width < gap
        first, last = (np.floor(levels.flat[s]) + 0.5 for s in (start, end))
        stream_level = np.where(nearer, first + (last - first) * _eased(along * 2.5 - 0.75), stream_level)
        gap, water, heading = (
            np.where(nearer, far - half_width, gap),
            np.where(nearer, sort, water),
            np.where(nearer, runs, heading),
        )
    height = np.maximum(stream_level + (height - stream_level) * _eased((gap - 4) / VALLEY), SEA)
    damp = 1.35 - blended(land, land["rainfall"] * (1.3 - land["drainage"] / 150), x, y) / 140
    pond = (
        (swell(seed + 6, x, y, 13) > damp) & (abs(height % 1 - 0.5) < 0.3) & (gap > 12) & (base > SEA + 0.2)
    )
    at_sea = (base < SEA) & (height < SEA + 1)
    water = np.select([at_sea, gap < 0, pond], [STILL, water, POND], DRY)
    tunnel, tunnel_heading = np.zeros(x.shape, int), np.zeros((2, *x.shape), int)
    for passage in land.tunnels:
        for start, end in pairwise(passage.squares):
            if square in (start, end):
                far, _, runs = _stretch(land, start, end, u + 20, v - 20)
                tunnel[far < 2.5] = RIVER if passage.wet else POND
                tunnel_heading = np.where(far < 2.5, runs, tunnel_heading)
    return Lie(height.astype(int), water, heading * ~at_sea, tunnel, tunnel_heading)
