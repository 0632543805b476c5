"""Generating a site's ground, from the grass down to the magma."""

from __future__ import annotations

import numpy as np

from zztpp.fortress.arithmetic import cosine_of_turns
from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.dice import Floats, Ints, Mask, scatter, seed_of, swell
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.fractals import grown

from . import landscape, terrain
from .ground import DEEPEST, Ground
from .landscape import BLOCK, DRY, POND, RIVER, STILL, Plot, blended, lie_of
from .survey import TREES_A_VEGETATION, survey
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

MAGMA_LEVEL, POCKET_LEVEL, CAVE_RIVER_LEVEL, CAVERN_LEVEL, LOWEST_SURFACE = 1, 3, 5, 6, 13
SKY_LEVELS, LEVELS_A_STRATUM = 3, 5
VEINS_A_BLOCK, VEIN_LENGTH, CLUSTER_LENGTH = 5, 32, 4
STREAM_DEPTH = 6
SHRUBS_A_VEGETATION = 0.0004
CAVE_SHRUBS = 0.02


class _Site:
    """Every array here is indexed [x, y] or [z, x, y], and includes the rim."""

    def __init__(self, world: World, plot: Plot, levelled: bool) -> None:
        self.world, self.plot, self.seed = world, plot, world.land.detail_seed
        self.survey = survey(world, plot.square)
        self.x, self.y = plot.tiles(world.land, margin=1)
        self.lie = lie = lie_of(world.land, plot.square, self.x, self.y)
        if levelled:
            self.lie = lie = lie._replace(level=np.full_like(lie.level, lie.level.max()), water=lie.water * 0)
        level = lie.level.copy()
        for height in np.unique(
            level[lie.water != DRY]
        ):  # A bank is never lower than the water that it holds.
            level[
                grown((lie.water != DRY) & (lie.level == height)) & (lie.water == DRY) & (level < height)
            ] = height
        depth = min(max(plot.depth, int(np.ptp(level)) + LOWEST_SURFACE + SKY_LEVELS), DEEPEST)
        self.base = int(level.max()) + SKY_LEVELS - depth
        self.level = np.maximum(level - self.base, LOWEST_SURFACE)
        self.ground = ground = Ground(world.raws, plot.width * BLOCK, plot.height * BLOCK, depth)
        self.elements, self.colours, self.materials, self.fluid, _, self.marks = map(
            ground.view, ground.stored_planes
        )
        self.springs: list[tuple[int, int, int]] = []

    def number(self, material: str) -> int:
        return self.world.raws.material_numbers.index(material)

    def chance(self, purpose: str) -> Floats:
        return scatter(seed_of(self.seed, purpose), self.x, self.y)

    def at(self, level: Ints | int, where: Mask) -> tuple[Ints | int, Ints, Ints]:
        x, y = np.nonzero(where)
        return level if isinstance(level, int) else level[where], x, y

    def lay_rock(self) -> None:
        stones = [name for name in self.world.raws.of_family("stone") if name != "obsidian"] or ["obsidian"]
        for z in range(self.ground.depth):
            stone = stones[
                seed_of(self.seed, self.plot.square, (z + self.base) // LEVELS_A_STRATUM) % len(stones)
            ]
            soil = z >= self.level - self.survey.soil_levels
            self.elements[z] = np.where(z >= self.level, OPEN, np.where(soil, SOIL, ROCK))
            self.materials[z] = np.where(
                soil & bool(self.survey.soil_levels), self.number(self.survey.soil), self.number(stone)
            )
            self.marks[z] = np.where(z >= self.level, OUTSIDE, HIDDEN)

    def lay_veins(self) -> None:
        """Each is a walk that leans one way, so that it is in one piece and a miner can follow it."""
        plot, stuff = self.plot, self.world.raws.all_materials
        shares = np.cumsum([material.veins for material in stuff.values()])
        count = plot.width * plot.height * self.ground.depth * VEINS_A_BLOCK if shares[-1] else 0
        seed = seed_of(self.seed, plot.square, plot.x, plot.y)
        rolls = scatter(seed, np.arange(count)[:, None], np.arange(VEIN_LENGTH + 5)[None, :])
        z, x, y = ((rolls[:, axis, None] * size).astype(int) for axis, size in enumerate(self.elements.shape))
        material = np.searchsorted(shares, rolls[:, 3, None] * shares[-1], side="right")
        turns = rolls[:, 4, None]
        leans_east, leans_south = (turns <= 0.25) | (turns > 0.75), (turns > 0) & (turns <= 0.5)
        eastward = rolls[:, 5:] < cosine_of_turns(turns) ** 2 * 0.7 + 0.15
        x = np.clip(x + np.cumsum(eastward * np.where(leans_east, 1, -1), axis=1), 0, self.ground.width - 1)
        y = np.clip(
            y + np.cumsum(~eastward * np.where(leans_south, 1, -1), axis=1), 0, self.ground.height - 1
        )
        lengths = np.array([CLUSTER_LENGTH if m.family == "gem" else VEIN_LENGTH for m in stuff.values()])
        z, material = np.broadcast_to(z, x.shape), np.broadcast_to(material, x.shape)
        laid = (self.elements[z, x, y] == ROCK) & (np.arange(VEIN_LENGTH) < lengths[material])
        self.elements[z[laid], x[laid], y[laid]], self.materials[z[laid], x[laid], y[laid]] = (
            VEIN,
            material[laid],
        )

    def hollow_depths(self) -> None:
        magma = self.at(MAGMA_LEVEL, swell(self.seed + 7, self.x, self.y, 40) > 0.25)
        self.elements[magma], self.fluid[magma] = FLOOR, MAGMA | FULL
        openness = swell(self.seed + 8, self.x, self.y, 26) + 0.45 * swell(self.seed + 9, self.x, self.y, 7)
        cavern, river = (openness > 0.25) | (self.lie.tunnel == POND), self.lie.tunnel == RIVER
        self.elements[self.at(CAVERN_LEVEL, cavern | grown(river))] = FLOOR
        self.marks[self.at(CAVERN_LEVEL, cavern)] |= MUD
        self.elements[self.at(CAVERN_LEVEL + 1, openness > 0.55)] = OPEN
        for crop in [
            name for name in self.world.raws.of_family("crop") if not self.world.raws.plants[name].biomes
        ][:1]:
            shrubs = self.at(CAVERN_LEVEL, cavern & (self.chance("cave shrubs") < CAVE_SHRUBS))
            self.elements[shrubs], self.materials[shrubs] = SHRUB, self.number(crop)
        self.elements[self.at(CAVERN_LEVEL, river)] = OPEN
        self._run_water(np.full(self.x.shape, CAVE_RIVER_LEVEL), river, self.lie.tunnel_heading)

    def _run_water(self, bed: Ints, wet: Mask, heading: Ints, fed: Mask | bool = True) -> None:
        self.elements[self.at(bed, wet)], self.fluid[self.at(bed, wet)] = FLOOR, STREAM_DEPTH
        inward = np.zeros((2, *wet.shape), int)
        inward[0, 1, 1:-1], inward[0, -2, 1:-1], inward[1, 1:-1, 1], inward[1, 1:-1, -2] = 1, -1, 1, -1
        entering = np.sign((inward * heading).sum(axis=0))
        for x, y in np.argwhere(wet & fed & inward.any(axis=0)).tolist():
            depth = STREAM_DEPTH + int(entering[x, y])
            self.springs.append((self.ground.cell(x, y, int(bed[x, y])), depth, depth))
            self.marks[bed[x, y], x, y] |= STIRRED

    def dress_surface(self) -> None:
        land, level, water = self.world.land, self.level, self.lie.water
        dry, vegetation = water == DRY, blended(land, land["vegetation"], self.x, self.y)
        green = self.chance("grass") < vegetation / 45
        self.elements[self.at(level, dry)] = np.where(green, GRASS, FLOOR)[dry]
        self.materials[self.at(level, dry)] = self.materials[self.at(level - 1, dry)]
        groves = 1 + 0.8 * swell(self.seed + 10, self.x, self.y, 20)
        for element, names, share in (
            (SHRUB, self.survey.crops, SHRUBS_A_VEGETATION),
            (TREE, self.survey.trees, TREES_A_VEGETATION),
        ):
            if names:
                growing = dry & (self.chance(str(element)) < (vegetation + 3) * share * groves)
                which = (self.chance("species")[growing] * len(names)).astype(int)
                self.elements[self.at(level, growing)] = element
                self.materials[self.at(level, growing)] = np.array([self.number(name) for name in names])[
                    which
                ]
        for height in np.unique(level):
            self.elements[self.at(level, dry & (level == height) & grown(dry & (level == height + 1)))] = RAMP
        self._run_water(level - 1, ~dry, self.lie.heading * (water != STILL), water != POND)
        self.elements[self.at(level, water == landscape.BROOK)] = terrain.BROOK
        self.marks[self.at(level - 1, ~dry)] |= OUTSIDE

    def paint(self) -> None:
        for z in range(self.ground.depth):
            lit = self.marks[z] & OUTSIDE > 0
            self.marks[z][grown(lit)] &= ~np.uint8(HIDDEN)
            self.colours[z] = self.ground.palette[self.materials[z]]
            self.colours[z][self.elements[z] == GRASS] = COLOURS["green"]
            self.colours[z][self.elements[z] == terrain.BROOK] = COLOURS["light cyan"]
            if self.survey.warmest <= 5:
                self.colours[z][lit & np.isin(self.elements[z], (FLOOR, RAMP))] = COLOURS["white"]


def generate_ground(world: World, plot: Plot, levelled: bool = False) -> tuple[Ground, int]:
    """With the height in the world of its level 0. For a town, the surface is `levelled` and drained."""
    site = _Site(world, plot, levelled)
    site.lay_rock()
    site.lay_veins()
    site.hollow_depths()
    site.dress_surface()
    site.paint()
    site.ground.springs = np.array(site.springs, np.int32).reshape(-1, 3)
    site.ground.begin()
    return site.ground, site.base
