"""Surveying a square of the world: its climate, soil, life and water, without generating its map."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from zztpp.fortress.calendar import WARMTH
from zztpp.fortress.dice import seed_of
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.life import life_at

from .landscape import BROOK, POND, RIVER, STILL, Plot, landscape_at

SALTY_FROM = 20
"""Water cannot be drunk where the salinity is this high."""
SOILS = {"desert": "sand", "swamp": "clay"}
USUAL_SOIL = "loam"
SOIL_LEVELS = {"mountain": 0, "glacier": 0, "tundra": 1, "hills": 2}
USUAL_SOIL_LEVELS = 3
REGION_SQUARES = 3
"""The same minerals are found all over a patch of the world that is this many squares wide."""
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
    land = world.land
    plants = world.raws.plants
    life = life_at(land, world.raws, square)
    biome = land.biome(square)
    temperature = land.at("temperature", square)
    known_soils = world.raws.of_family("soil")
    soil = SOILS.get(biome, USUAL_SOIL)
    return Survey(
        biome=biome,
        coldest=temperature + min(WARMTH),
        warmest=temperature + max(WARMTH),
        soil=soil if soil in known_soils else known_soils[0],
        soil_levels=SOIL_LEVELS.get(biome, USUAL_SOIL_LEVELS),
        trees=[name for name in life if name in plants and plants[name].form == "tree"],
        crops=[name for name in life if name in plants and plants[name].form == "crop"],
        animals=[name for name in life if name not in plants],
        vegetation=land.at("vegetation", square),
        salty=land.at("salinity", square) >= SALTY_FROM,
    )


@lru_cache(maxsize=256)
def _luck(seed: int, material: str, x: int, y: int) -> int:
    return seed_of(seed, material, x // REGION_SQUARES, y // REGION_SQUARES) % 100


def missing_minerals(world: World, square: int) -> list[str]:
    """List the ores, gems and soils that a square does not have. No square has them all."""
    own_soil = SOILS.get(world.land.biome(square), USUAL_SOIL)
    margins = {
        name: material.regions - _luck(world.seed, name, *world.land.xy(square))
        for name, material in world.raws.materials.items()
        if material.regions < 100 and name != own_soil
    }
    return [name for name, margin in margins.items() if margin <= 0] or sorted(
        margins, key=margins.__getitem__
    )[:1]


def waters(world: World, plot: Plot) -> list[str]:
    """Name the kinds of water on the surface of a plot."""
    x, y = plot.tiles(world.land, stride=2)
    found = np.unique(landscape_at(world.land, plot.square, x, y).water)
    return [name for water, name in WATERS.items() if water in found]
