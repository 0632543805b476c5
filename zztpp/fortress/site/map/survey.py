"""What a site would be like, told before anyone goes there."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from zztpp.fortress.calendar import WARMTH
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.life import life_at

from .landscape import BROOK, POND, RIVER, STILL, Plot, lie_of

SALTY_FROM = 20
TREES_A_VEGETATION = 0.0011
"""The share of tiles with a tree."""
WATERS = {RIVER: "river", BROOK: "brook", STILL: "open water", POND: "ponds"}


class Survey(NamedTuple):
    biome: str
    coldest: int
    warmest: int
    soil: str
    soil_levels: int
    trees: list[str]
    crops: list[str]
    animals: list[str]
    vegetation: int
    salty: bool


def survey(world: World, square: int) -> Survey:
    land, plants = world.land, world.raws.plants
    life, biome, warmth = (
        life_at(land, world.raws, square),
        land.biome(square),
        land.at("temperature", square),
    )
    soils = world.raws.of_family("soil")
    soil = {"desert": "sand", "swamp": "clay"}.get(biome, "loam")
    trees, crops = (
        [name for name in life if name in plants and plants[name].form == form] for form in ("tree", "crop")
    )
    return Survey(
        biome,
        warmth + min(WARMTH),
        warmth + max(WARMTH),
        soil if soil in soils else soils[0],
        {"mountain": 0, "glacier": 0, "tundra": 1, "hills": 2}.get(biome, 3),
        trees,
        crops,
        [name for name in life if name not in plants],
        land.at("vegetation", square),
        land.at("salinity", square) >= SALTY_FROM,
    )


def waters(world: World, plot: Plot) -> list[str]:
    found = np.unique(lie_of(world.land, plot.square, *plot.tiles(world.land, stride=2)).water)
    return [name for sort, name in WATERS.items() if sort in found]
