"""Generating a site's ground, from the grass down to the magma."""

from __future__ import annotations

import numpy as np

from zztpp.fortress.arithmetic import cosine_of_turns
from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.dice import Floats, Ints, Mask, scatter, seed_of, smooth_noise
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.fractals import grown

from . import landscape, terrain
from .ground import DEEPEST, Ground
from .landscape import BLOCK, CAVE_RIVER, DRY, DRY_TUNNEL, POND, STILL, Landscape, Plot, blended, landscape_at
from .survey import missing_minerals, survey
from .terrain import (
    FLOOR,
    FULL,
    GRASS,
    HIDDEN,
    MAGMA,
    MUD,
    OPEN,
    OUTSIDE,
    RAMP,
    ROCK,
    SHRUB,
    SOIL,
    STIRRED,
    TREE,
    VEIN,
)

MAGMA_LEVEL = 1
POCKET_LEVEL = 3
"""`wildlife` hollows out sealed pockets in the rock of this level."""
CAVE_RIVER_LEVEL = 5
CAVERN_LEVEL = 6
LOWEST_SURFACE = 13
SKY_LEVELS = 3
"""This many levels are kept from the highest ground upward."""
LEVELS_PER_STRATUM = 5
VEINS_PER_BLOCK = 5
"""This many veins start in each level of a block."""
VEIN_LENGTH = 32
GEM_CLUSTER_LENGTH = 4
STREAM_DEPTH = 6
FULL_GRASS_VEGETATION = 45
TREES_PER_VEGETATION = 0.0011
"""Each point of vegetation puts a tree on this share of the tiles."""
SHRUBS_PER_VEGETATION = 0.0004
CAVE_SHRUB_SHARE = 0.02
SNOWY_UP_TO = 5
"""Bare ground is white where the warmest month has no more degrees than this."""


def generate_ground(world: World, plot: Plot, levelled: bool = False) -> tuple[Ground, int]:
    """Generate a plot's ground. Return it, and how high in the world its level 0 is.

    For a town, the surface is `levelled`, which also leaves out its water.
    """
    builder = _GroundBuilder(world, plot, levelled)
    builder.lay_rock()
    builder.lay_veins()
    builder.add_magma()
    builder.add_caverns()
    builder.cover_surface()
    builder.add_surface_water()
    builder.reveal_and_paint()
    builder.ground.springs = np.array(builder.springs, np.int32).reshape(-1, 3)
    builder.ground.begin()
    return builder.ground, builder.base


def _levels_with_banks(surface: Landscape) -> Ints:
    """Return the levels of the surface, with each bank raised to the level of the water that it holds."""
    levels = surface.level.copy()
    wet = surface.water != DRY
    for water_level in np.unique(levels[wet]):
        banks = grown(wet & (surface.level == water_level)) & ~wet
        levels[banks & (levels < water_level)] = water_level
    return levels


class _GroundBuilder:
    """Fills in the planes of a new ground. Arrays are indexed [x, y] or [z, x, y], and include the rim."""

    def __init__(self, world: World, plot: Plot, levelled: bool) -> None:
        self.world = world
        self.plot = plot
        self.seed = world.land.detail_seed
        self.survey = survey(world, plot.square)
        self.x, self.y = plot.tiles(world.land, margin=1)
        surface = landscape_at(world.land, plot.square, self.x, self.y)
        if levelled:
            flat = np.full_like(surface.level, surface.level.max())
            surface = surface._replace(level=flat, water=np.full_like(surface.water, DRY))
        self.surface = surface
        levels = _levels_with_banks(surface)
        depth_needed = int(np.ptp(levels)) + LOWEST_SURFACE + SKY_LEVELS
        depth = min(max(plot.depth, depth_needed), DEEPEST)
        self.base = int(levels.max()) + SKY_LEVELS - depth
        self.level = np.maximum(levels - self.base, LOWEST_SURFACE)
        """The z of the surface in each column."""
        self.ground = ground = Ground(world.raws, plot.width * BLOCK, plot.height * BLOCK, depth)
        self.elements = ground.view(ground.elements)
        self.colours = ground.view(ground.colours)
        self.materials = ground.view(ground.materials)
        self.fluid = ground.view(ground.fluid)
        self.marks = ground.view(ground.marks)
        self.springs: list[tuple[int, int, int]] = []

    def material_number(self, material: str) -> int:
        return self.world.raws.material_numbers.index(material)

    def rolls(self, purpose: str) -> Floats:
        """Return a random number from 0 to 1 for each column."""
        return scatter(seed_of(self.seed, purpose), self.x, self.y)

    def noise(self, layer: int, span: float) -> Floats:
        """Return smooth noise for each column. `landscape` uses the layers up to 6."""
        return smooth_noise(self.seed + layer, self.x, self.y, span)

    def at(self, level: Ints | int, where: Mask) -> tuple[Ints | int, Ints, Ints]:
        """Return the index of one tile in each chosen column, at a fixed level or at one for each column."""
        x, y = np.nonzero(where)
        return level if isinstance(level, int) else level[where], x, y

    def lay_rock(self) -> None:
        """Fill the ground with strata of stone, under soil, under open air."""
        stones = [name for name in self.world.raws.of_family("stone") if name != "obsidian"] or ["obsidian"]
        for z in range(self.ground.depth):
            stratum = (z + self.base) // LEVELS_PER_STRATUM
            stone = stones[seed_of(self.seed, self.plot.square, stratum) % len(stones)]
            soil = self.survey.soil if self.survey.soil_levels else stone
            in_air = z >= self.level
            above_rock = z >= self.level - self.survey.soil_levels
            self.elements[z] = np.where(in_air, OPEN, np.where(above_rock, SOIL, ROCK))
            self.materials[z] = np.where(above_rock, self.material_number(soil), self.material_number(stone))
            self.marks[z] = np.where(in_air, OUTSIDE, HIDDEN)

    def lay_veins(self) -> None:
        """Lay each vein as a random walk that leans one way, so that a miner can follow it."""
        plot = self.plot
        materials = self.world.raws.all_materials.values()
        missing = missing_minerals(self.world, plot.square)
        named = self.world.raws.all_materials.items()
        shares = np.cumsum([0 if name in missing else material.veins for name, material in named])
        count = plot.width * plot.height * self.ground.depth * VEINS_PER_BLOCK if shares[-1] else 0
        # Each vein has a row of rolls: three for its start, then its material, its angle and its steps.
        seed = seed_of(self.seed, plot.square, plot.x, plot.y)
        rolls = scatter(seed, np.arange(count)[:, None], np.arange(5 + VEIN_LENGTH)[None, :])
        z, x, y = ((rolls[:, axis, None] * size).astype(int) for axis, size in enumerate(self.elements.shape))
        material = np.searchsorted(shares, rolls[:, 3, None] * shares[-1], side="right")
        turns = rolls[:, 4, None]
        dx = np.where((turns <= 0.25) | (turns > 0.75), 1, -1)
        dy = np.where((turns > 0) & (turns <= 0.5), 1, -1)
        steps_along_x = rolls[:, 5:] < cosine_of_turns(turns) ** 2 * 0.7 + 0.15
        x = np.clip(x + np.cumsum(steps_along_x * dx, axis=1), 0, self.ground.width - 1)
        y = np.clip(y + np.cumsum(~steps_along_x * dy, axis=1), 0, self.ground.height - 1)
        z = np.broadcast_to(z, x.shape)
        material = np.broadcast_to(material, x.shape)
        lengths = np.array([GEM_CLUSTER_LENGTH if m.family == "gem" else VEIN_LENGTH for m in materials])
        laid = (self.elements[z, x, y] == ROCK) & (np.arange(VEIN_LENGTH) < lengths[material])
        tiles = z[laid], x[laid], y[laid]
        self.elements[tiles] = VEIN
        self.materials[tiles] = material[laid]

    def add_magma(self) -> None:
        magma = self.at(MAGMA_LEVEL, self.noise(7, span=40) > 0.25)
        self.elements[magma] = FLOOR
        self.fluid[magma] = MAGMA | FULL

    def add_caverns(self) -> None:
        """Hollow out the caverns, with their mud and their shrubs, and any cave river."""
        raws = self.world.raws
        openness = self.noise(8, span=26) + 0.45 * self.noise(9, span=7)
        cavern = (openness > 0.25) | (self.surface.tunnel == DRY_TUNNEL)
        river = self.surface.tunnel == CAVE_RIVER
        self.elements[self.at(CAVERN_LEVEL, cavern | grown(river))] = FLOOR
        self.marks[self.at(CAVERN_LEVEL, cavern)] |= MUD
        self.elements[self.at(CAVERN_LEVEL + 1, openness > 0.55)] = OPEN
        if cave_crops := [name for name in raws.of_family("crop") if not raws.plants[name].biomes]:
            shrubs = self.at(CAVERN_LEVEL, cavern & (self.rolls("cave shrubs") < CAVE_SHRUB_SHARE))
            self.elements[shrubs] = SHRUB
            self.materials[shrubs] = self.material_number(cave_crops[0])
        self.elements[self.at(CAVERN_LEVEL, river)] = OPEN
        self._add_water(np.full(self.x.shape, CAVE_RIVER_LEVEL), river, self.surface.tunnel_heading)

    def cover_surface(self) -> None:
        """Give the dry surface its grass, shrubs and trees, and a ramp at the foot of each rise."""
        land = self.world.land
        level = self.level
        dry = self.surface.water == DRY
        vegetation = blended(land, land["vegetation"], self.x, self.y)
        grassy = self.rolls("grass") < vegetation / FULL_GRASS_VEGETATION
        self.elements[self.at(level, dry)] = np.where(grassy, GRASS, FLOOR)[dry]
        self.materials[self.at(level, dry)] = self.materials[self.at(level - 1, dry)]
        thickets = 1 + 0.8 * self.noise(10, span=20)
        for element, species, share in (
            (SHRUB, self.survey.crops, SHRUBS_PER_VEGETATION),
            (TREE, self.survey.trees, TREES_PER_VEGETATION),
        ):
            if species:
                growing = dry & (self.rolls(str(element)) < (vegetation + 3) * share * thickets)
                numbers = np.array([self.material_number(name) for name in species])
                chosen = (self.rolls("species")[growing] * len(species)).astype(int)
                self.elements[self.at(level, growing)] = element
                self.materials[self.at(level, growing)] = numbers[chosen]
        for z in np.unique(level):
            beside_rise = grown(dry & (level == z + 1))
            self.elements[self.at(level, dry & (level == z) & beside_rise)] = RAMP

    def add_surface_water(self) -> None:
        water = self.surface.water
        wet = water != DRY
        heading = np.where(water == STILL, 0, self.surface.heading)
        self._add_water(self.level - 1, wet, heading, fed=water != POND)
        self.elements[self.at(self.level, water == landscape.BROOK)] = terrain.BROOK
        self.marks[self.at(self.level - 1, wet)] |= OUTSIDE

    def _add_water(self, bed: Ints, wet: Mask, heading: Ints, fed: Mask | bool = True) -> None:
        """Fill a bed with water. Where it is `fed` and meets the edge of the map, springs hold its depth.

        Springs are a unit deeper where the water enters and a unit shallower where it leaves, so it flows.
        """
        self.elements[self.at(bed, wet)] = FLOOR
        self.fluid[self.at(bed, wet)] = STREAM_DEPTH
        inward = np.zeros((2, *wet.shape), int)  # Along each edge, the heading that leads into the map.
        inward[0, 1, 1:-1] = inward[1, 1:-1, 1] = 1
        inward[0, -2, 1:-1] = inward[1, 1:-1, -2] = -1
        entering = np.sign((inward * heading).sum(axis=0))
        for x, y in np.argwhere(wet & fed & inward.any(axis=0)).tolist():
            depth = STREAM_DEPTH + int(entering[x, y])
            self.springs.append((self.ground.cell(x, y, int(bed[x, y])), depth, depth))
            self.marks[bed[x, y], x, y] |= STIRRED

    def reveal_and_paint(self) -> None:
        """Reveal all that can be seen from outside, and give every tile its colour."""
        for z in range(self.ground.depth):
            outside = self.marks[z] & OUTSIDE > 0
            self.marks[z][grown(outside)] &= ~np.uint8(HIDDEN)
            self.colours[z] = self.ground.palette[self.materials[z]]
            self.colours[z][self.elements[z] == GRASS] = COLOURS["green"]
            self.colours[z][self.elements[z] == terrain.BROOK] = COLOURS["light cyan"]
            if self.survey.warmest <= SNOWY_UP_TO:
                self.colours[z][outside & np.isin(self.elements[z], (FLOOR, RAMP))] = COLOURS["white"]
