"""What actors know when they choose: who lives where, and what is in reach."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from zztpp.fortress.content.raws import Motive
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import Roads, days_to_cross
from zztpp.fortress.worldgen.records import BIOMES, Water

from .records import FORTRESS, Figure, Group, Site
from .scribe import ADULT, Scribe

REACH_DAYS = 26
ELBOW_ROOM = 3


class Option(NamedTuple):
    """Something that an actor could do this year."""

    motive: Motive
    gain: float
    """How well it would serve that motive; about 1 for a good chance."""
    do: Callable[[], object]


class Stage(Scribe):
    def __init__(self, world: World) -> None:
        super().__init__(world, world.dice("history"))
        self._costs = days_to_cross(world.land)
        self._roads: dict[int, Roads] = {}
        self._cast: dict[int, list[Figure]] = {}
        self._neighbours: dict[int, list[Site]] = {}
        self.take_census()

    def take_census(self) -> None:
        self._cast, self._neighbours = defaultdict(list), {}
        for figure in self.history.figures:
            if figure.death is None and not figure.away:
                self._cast[figure.home].append(figure)

    def enter(self, figure: Figure, site: Site) -> Figure:
        figure.home = site.id
        if figure not in self._cast[site.id]:
            self._cast[site.id].append(figure)
        return figure

    def living_at(self, site: Site) -> list[Figure]:
        return [figure for figure in self._cast[site.id] if figure.death is None and figure.home == site.id]

    def adults_at(self, site: Site) -> list[Figure]:
        return [figure for figure in self.living_at(site) if self.world.year - figure.born >= ADULT]

    def home(self, figure: Figure) -> Site:
        return self.history.sites[figure.home]

    def group(self, of: Figure | Site) -> Group | None:
        number = of.group if isinstance(of, Figure) else of.owner
        return None if number is None else self.history.groups[number]

    def roads(self, site: Site) -> Roads:
        if site.square not in self._roads:
            self._roads[site.square] = Roads(self.world.land, site.square, REACH_DAYS, self._costs)
        return self._roads[site.square]

    def neighbours(self, site: Site) -> list[Site]:
        """Nearest first. History leaves fortresses to the players."""
        if site.id not in self._neighbours:
            days = self.roads(site).days
            near = [
                s for s in self.history.sites if s.square in days and s is not site and s.kind != FORTRESS
            ]
            self._neighbours[site.id] = sorted(near, key=lambda other: days[other.square])
        return self._neighbours[site.id]

    def capacity(self, site: Site) -> int:
        land = self.world.land
        return 70 + land.at("vegetation", site.square) // 2 + 20 * land.at("water", site.square)

    def best_square(self, race: str, squares: Iterable[int], tries: int = 40) -> int | None:
        """The most homely of a few that are not crowded."""
        land, among = self.world.land, np.fromiter(squares, int)
        sample = among[[self.dice.between(0, len(among) - 1) for _ in range(tries)]] if len(among) else among
        biomes = [BIOMES.index(biome) for biome in self.world.raws.creatures[race].biomes]
        water = land["water"].flat[sample]
        appeal = (
            3 * np.isin(land["biome"].flat[sample], biomes)
            + (water == Water.RIVER)
            + (land["temperature"].flat[sample] > 0)
        )
        room = min(ELBOW_ROOM + land.size // 64, land.size // 8)
        for index in np.argsort(-appeal, kind="stable"):
            square = int(sample[index])
            if water[index] != Water.LAKE and all(
                land.distance(square, s.square) >= room for s in self.history.sites
            ):
                return square
        return None
