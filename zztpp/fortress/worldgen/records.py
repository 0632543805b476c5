"""The land: fields with a value for each square, and the rivers and regions that are read from them.

A *square* is one number, y * size + x.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from typing import Literal, get_args

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from zztpp.fortress.content.raws import BiomeName
from zztpp.fortress.language import Name

SIZES = (17, 33, 65, 129, 257)
SEA_LEVEL = 100
MOUNTAIN_LEVEL = 300
HIGHEST = 400
NOWHERE = -1
"""In the fields "river" and "downstream", this stands for no river and no square."""
BIOMES: tuple[BiomeName, ...] = get_args(BiomeName)
Field = Literal[
    "elevation", "temperature", "rainfall", "drainage", "vegetation", "savagery", "alignment", "salinity",
    "biome", "region", "river_flow", "river", "water", "downstream",
]  # fmt: skip
FIELDS: tuple[Field, ...] = get_args(Field)
EVIL, GOOD = -55, 55
"""A square is evil or good from these values outward. Alignment runs from -100 to 100."""
STORED = np.dtype("<i4")


class Water(IntEnum):
    NONE = 0
    BROOK = 1
    RIVER = 2
    LAKE = 3


class River(Struct):
    name: Name
    squares: list[int]
    """Its course, from the source to the last square before the ocean or the river that it joins."""
    joins: int | None
    """The river that it is a tributary of."""


class Region(Struct):
    name: Name
    group: str
    """Its biome. Similar biomes count as one, as `life.GROUPS` lists."""
    area: int
    populations: dict[str, int] = {}
    """How many there are of each plant and animal."""


class HomeRange(Struct, array_like=True):
    """The circle of the world map in which a species lives."""

    x: int
    y: int
    radius: int


class Tunnel(Struct):
    wet: bool
    """It is a cave river, not a dry passage."""
    squares: list[int]


class Land(Struct):
    size: int
    detail_seed: int
    wind: Literal[-1, 1]
    """The wind blows toward the east if this is 1, and toward the west if it is -1."""
    fields: dict[Field, bytearray] = {}
    rivers: list[River] = []
    regions: list[Region] = []
    ranges: dict[str, HomeRange] = {}
    tunnels: list[Tunnel] = []

    def __getitem__(self, field: Field) -> NDArray[np.int32]:
        """Return a field as an array indexed [y, x]. Writing to the array changes the land."""
        if field not in self.fields:
            self.fields[field] = bytearray(self.size**2 * STORED.itemsize)
        return np.frombuffer(self.fields[field], STORED).reshape(self.size, self.size)

    def at(self, field: Field, square: int) -> int:
        return int(self[field].flat[square])

    def xy(self, square: int) -> tuple[int, int]:
        return square % self.size, square // self.size

    def distance(self, one: int, other: int) -> int:
        """Count the steps between two squares, with no diagonal steps."""
        (x, y), (u, v) = self.xy(one), self.xy(other)
        return abs(x - u) + abs(y - v)

    def biome(self, square: int) -> BiomeName:
        return BIOMES[self.at("biome", square)]

    def region(self, square: int) -> Region:
        return self.regions[self.at("region", square)]

    def river(self, square: int) -> River | None:
        number = self.at("river", square)
        return None if number == NOWHERE else self.rivers[number]

    def alignment(self, square: int) -> str:
        value = self.at("alignment", square)
        if value <= EVIL:
            return "evil"
        return "good" if value >= GOOD else "neutral"


def sides(square: int, size: int) -> Iterator[int]:
    """Yield the squares to the north, west, east and south, leaving out any that are off the map."""
    y, x = divmod(square, size)
    if y > 0:
        yield square - size
    if x > 0:
        yield square - 1
    if x < size - 1:
        yield square + 1
    if y < size - 1:
        yield square + size
