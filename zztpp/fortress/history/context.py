"""What figures know when they choose an action: who lives where, and which sites are in reach."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from zztpp.fortress.content.raws import Motive
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import Roads, days_to_cross
from zztpp.fortress.worldgen.records import BIOMES, Water

from .records import Figure, Group, Site
from .scribe import ADULT_AGE, Scribe

REACH_DAYS = 26
"""Nobody marches for longer than this."""
SQUARES_BETWEEN_SITES = 3
"""This is for a world of middling size. It is more in a large world, and less in a tiny one."""


class Option(NamedTuple):
    """Something that a figure could do this year."""

    motive: Motive
    gain: float
    """How well it would serve that motive. A good opportunity has about 1."""
    do: Callable[[], object]


class Context(Scribe):
    """A scribe with the indexes and the knowledge of the land that the actions need."""

    def __init__(self, world: World) -> None:
        super().__init__(world, world.dice("history"))
        self._days_to_cross = days_to_cross(world.land)
        self._roads_by_square: dict[int, Roads] = {}
        self._figures_by_site: dict[int, list[Figure]] = {}
        self._neighbours_by_site: dict[int, list[Site]] = {}
        self.take_census()

    def take_census(self) -> None:
        """Rebuild the indexes. Until this is called again, a new site is nobody's known neighbour."""
        self._figures_by_site = defaultdict(list)
        self._neighbours_by_site = {}
        for figure in self.history.figures:
            if figure.death is None and not figure.away:
                self._figures_by_site[figure.home].append(figure)

    def move_in(self, figure: Figure, site: Site) -> Figure:
        """Make a site the home of a figure, and return the figure."""
        figure.home = site.id
        if figure not in self._figures_by_site[site.id]:
            self._figures_by_site[site.id].append(figure)
        return figure

    def living_at(self, site: Site) -> list[Figure]:
        return [f for f in self._figures_by_site[site.id] if f.death is None and f.home == site.id]

    def adults_at(self, site: Site) -> list[Figure]:
        return [figure for figure in self.living_at(site) if self.world.year - figure.born >= ADULT_AGE]

    def home(self, figure: Figure) -> Site:
        return self.history.sites[figure.home]

    def group(self, of: Figure | Site) -> Group | None:
        """Return the group that a figure belongs to, or that owns a site."""
        group_id = of.group if isinstance(of, Figure) else of.owner
        return None if group_id is None else self.history.groups[group_id]

    def roads(self, site: Site) -> Roads:
        if site.square not in self._roads_by_square:
            roads = Roads(self.world.land, site.square, REACH_DAYS, self._days_to_cross)
            self._roads_by_square[site.square] = roads
        return self._roads_by_square[site.square]

    def squares_within(self, site: Site, most_days: int) -> list[int]:
        return [square for square, days in self.roads(site).days.items() if days <= most_days]

    def neighbours(self, site: Site) -> list[Site]:
        """Return the other sites in reach, nearest first. The players' fortresses are left out."""
        if site.id not in self._neighbours_by_site:
            days = self.roads(site).days
            in_reach = [
                other
                for other in self.history.sites
                if other.square in days and other is not site and not other.facts.is_played
            ]
            self._neighbours_by_site[site.id] = sorted(in_reach, key=lambda other: days[other.square])
        return self._neighbours_by_site[site.id]

    def capacity(self, site: Site) -> int:
        """Return how many people the land around a site can feed."""
        land = self.world.land
        return 70 + land.at("vegetation", site.square) // 2 + 20 * land.at("water", site.square)

    def best_square(self, race: str, squares: Iterable[int], tries: int = 40) -> int | None:
        """Try some of the squares at random, and return the one that suits a race best and is not crowded."""
        land = self.world.land
        candidates = np.fromiter(squares, int)
        if not len(candidates):
            return None
        sample = candidates[[self.dice.between(0, len(candidates) - 1) for _ in range(tries)]]
        liked_biomes = [BIOMES.index(biome) for biome in self.world.raws.creatures[race].biomes]
        in_liked_biome = np.isin(land["biome"].flat[sample], liked_biomes)
        water = land["water"].flat[sample]
        above_freezing = land["temperature"].flat[sample] > 0
        appeal = 3 * in_liked_biome + (water == Water.RIVER) + above_freezing
        least_distance = min(SQUARES_BETWEEN_SITES + land.size // 64, land.size // 8)
        for index in np.argsort(-appeal, kind="stable"):
            square = int(sample[index])
            crowded = any(land.distance(square, site.square) < least_distance for site in self.history.sites)
            if water[index] != Water.LAKE and not crowded:
                return square
        return None
