"""Generating a world, phase by phase: the land, its rivers and wildlife, and then its history."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from zztpp.fortress.content.raws import Raws
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.history.records import History
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.language import Name, Namer, make_lexicon
from zztpp.fortress.problems import Refused
from zztpp.fortress.world import World

from . import climate, erosion, life, rivers
from .records import SEA_LEVEL, SIZES, Land, Tunnel, sides

USUAL_SIZE = 129
USUAL_YEARS = 200
MOST_YEARS = 1000
SINGLE_PHASES = 5
"""The number of phases that are neither a round of erosion nor a year of history."""
SQUARES_PER_TUNNEL = 150
LONGEST_TUNNEL = 16
CAVE_RIVER_CHANCE = 0.6
USUAL_REGION_THEMES = ("land", "sky")
REGION_THEMES = {
    "ocean": ("water", "sky"),
    "swamp": ("water", "wild"),
    "forest": ("wild",),
    "tundra": ("sky",),
}


class Phase(NamedTuple):
    name: str
    streams: Sequence[int] = ()
    """The squares that streams have just run through, if this is a round of erosion."""


class Creation:
    """A world in the making. `world` can be drawn at any time, and is whole when `phases()` ends."""

    def __init__(self, raws: Raws, seed: int, size: int = USUAL_SIZE, years: int = USUAL_YEARS) -> None:
        if size not in SIZES:
            raise Refused(f"a world's size must be one of {', '.join(map(str, SIZES))}, not {size}")
        if not 0 <= years <= MOST_YEARS:
            raise Refused(f"a world has from 0 to {MOST_YEARS} years of history, not {years}")
        self._years = years
        self._dice = Dice(seed_of(seed, "land"))
        lexicons = {
            language: make_lexicon(sounds, raws.meanings, Dice(seed_of(seed, language)))
            for language, sounds in raws.languages.items()
        }
        self._languages = [raws.creatures[race].language for race in raws.in_role("people")]
        name = Namer(raws, lexicons, self._dice, set()).name(self._languages[0], ("sky", "land", "fair"))
        land = Land(size, detail_seed=seed_of(seed, "detail"), wind=1 if self._dice.chance(0.5) else -1)
        self.world = World(seed, raws, lexicons, land, name, History())
        self._namer = self.world.namer(Dice(seed_of(seed, "places")))
        self.length = erosion.ROUNDS + years + SINGLE_PHASES
        """How many phases there will be."""

    def phases(self) -> Iterator[Phase]:
        """Do the work, yielding each phase when it is done."""
        world, land, dice = self.world, self.world.land, self._dice
        climate.raise_land(land, world.seed)
        yield Phase("Raising the land")
        climate.set_climate(land, world.seed)
        climate.set_biomes(land, world.raws.tuning)
        yield Phase("Setting the winds and rains")
        for streams in erosion.erode(land, dice):
            yield Phase("Wearing down the mountains", streams)
        rivers.run_rivers(land, dice, self._name_river)
        climate.set_biomes(land, world.raws.tuning)
        yield Phase("Running the rivers")
        life.find_regions(land, dice, self._name_region)
        life.stock_regions(land, life.wild_species(world.raws), dice)
        self._bore_tunnels()
        yield Phase("Sowing the wilds")
        simulation = HistorySimulation(world)
        simulation.place_first_peoples()
        yield Phase("Waking the peoples")
        for _ in range(self._years):
            simulation.simulate_year()
            yield Phase(f"The year {world.year - 1}")

    def _name_river(self, mouth: int) -> Name:
        themes = ("water", *self.world.themes_at(mouth, "water", "sky", "wild"))
        return self._namer.name(self._dice.pick(self._languages), themes, "River")

    def _name_region(self, square: int, title: str) -> Name:
        biome = self.world.land.biome(square)
        usual_themes = REGION_THEMES.get(life.GROUPS.get(biome, biome), USUAL_REGION_THEMES)
        themes = self.world.themes_at(square, *usual_themes)
        return self._namer.name(self._dice.pick(self._languages), themes, title)

    def _bore_tunnels(self) -> None:
        """Add tunnels that wander under the dry land. No two of them share a square."""
        land, dice = self.world.land, self._dice
        dry = np.flatnonzero(land["elevation"] >= SEA_LEVEL).tolist()
        free = set(dry)
        for _ in range(len(dry) // SQUARES_PER_TUNNEL + 1):
            start = dice.pick(dry)
            length = dice.between(3, LONGEST_TUNNEL)
            squares: list[int] = []
            onward = [start] if start in free else []
            while onward and len(squares) < length:
                square = dice.pick(onward)
                squares.append(square)
                free.remove(square)
                onward = [side for side in sides(square, land.size) if side in free]
            if len(squares) > 1:
                land.tunnels.append(Tunnel(wet=dice.chance(CAVE_RIVER_CHANCE), squares=squares))


def create_world(raws: Raws, seed: int, size: int = USUAL_SIZE, years: int = USUAL_YEARS) -> World:
    """Generate a whole world at once."""
    creation = Creation(raws, seed, size, years)
    for _ in creation.phases():
        pass
    return creation.world
