"""Making a world, phase by phase."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from zztpp.fortress.content.raws import Raws
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.history.records import History
from zztpp.fortress.history.simulation import Ages
from zztpp.fortress.language import Name, Namer, make_lexicon
from zztpp.fortress.problems import Refused
from zztpp.fortress.world import World

from . import climate, erosion, life, rivers
from .records import SEA_LEVEL, SIZES, Land, Tunnel, sides

USUAL_SIZE, USUAL_YEARS, MOST_YEARS = 129, 200, 1000
SQUARES_A_TUNNEL, LONGEST_TUNNEL = 150, 16
REGION_THEMES = {
    "ocean": ("water", "sky"),
    "swamp": ("water", "wild"),
    "forest": ("wild",),
    "tundra": ("sky",),
}


class Phase(NamedTuple):
    name: str
    streams: Sequence[int] = ()
    """During erosion, the squares that are wet."""


class Creation:
    """Go through `phases()`, and `world` is whole. It can be looked at meanwhile."""

    def __init__(self, raws: Raws, seed: int, size: int = USUAL_SIZE, years: int = USUAL_YEARS) -> None:
        if size not in SIZES or not 0 <= years <= MOST_YEARS:
            raise Refused(
                f"a world's size is one of {SIZES}, and it has at most {MOST_YEARS} years of history"
            )
        self._years, self._dice = years, Dice(seed_of(seed, "land"))
        lexicons = {
            n: make_lexicon(s, raws.meanings, Dice(seed_of(seed, n))) for n, s in raws.languages.items()
        }
        self._languages = [raws.creatures[race].language for race in raws.in_role("people")]
        name = Namer(raws, lexicons, self._dice, set()).name(self._languages[0], ("sky", "land", "fair"))
        land = Land(size, seed_of(seed, "detail"), 1 if self._dice.chance(0.5) else -1)
        self.world = World(seed, raws, lexicons, land, name, History())
        self._namer = self.world.namer(Dice(seed_of(seed, "places")))
        self.length = erosion.ROUNDS + years + 5

    def phases(self) -> Iterator[Phase]:
        world, land, dice = self.world, self.world.land, self._dice
        climate.raise_land(land, world.seed)
        yield Phase("Raising the land")
        climate.lay_climate(land, world.seed)
        climate.read_biomes(land, world.raws.tuning)
        yield Phase("Setting the winds and rains")
        for streams in erosion.erode(land, dice):
            yield Phase("Wearing down the mountains", streams)
        rivers.run_rivers(land, dice, self._name_river)
        climate.read_biomes(land, world.raws.tuning)
        yield Phase("Running the rivers")
        life.find_regions(land, dice, self._name_region)
        life.stock_regions(land, life.wild_things(world.raws), dice)
        self._bore_tunnels()
        yield Phase("Sowing the wilds")
        ages = Ages(world)
        ages.call_forth_peoples()
        yield Phase("Waking the peoples")
        for _ in range(self._years):
            ages.live_a_year()
            yield Phase(f"The year {world.year - 1}")

    def _name_river(self, mouth: int) -> Name:
        return self._namer.name(
            self._dice.pick(self._languages),
            ("water", *self.world.themes_at(mouth, "water", "sky", "wild")),
            "River",
        )

    def _name_region(self, square: int, title: str) -> Name:
        biome = self.world.land.biome(square)
        themes = self.world.themes_at(
            square, *REGION_THEMES.get(life.GROUPS.get(biome, biome), ("land", "sky"))
        )
        return self._namer.name(self._dice.pick(self._languages), themes, title)

    def _bore_tunnels(self) -> None:
        land, dice = self.world.land, self._dice
        dry = np.flatnonzero(land["elevation"] >= SEA_LEVEL).tolist()
        free = set(dry)
        for _ in range(len(dry) // SQUARES_A_TUNNEL + 1):
            squares, onward = list[int](), [square for square in [dice.pick(dry)] if square in free]
            for _ in range(dice.between(3, LONGEST_TUNNEL)):
                if onward:
                    squares.append(dice.pick(onward))
                    free.remove(squares[-1])
                    onward = [side for side in sides(squares[-1], land.size) if side in free]
            if len(squares) > 1:
                land.tunnels.append(Tunnel(dice.chance(0.6), squares))


def create_world(raws: Raws, seed: int, size: int = USUAL_SIZE, years: int = USUAL_YEARS) -> World:
    creation = Creation(raws, seed, size, years)
    for _ in creation.phases():
        pass
    return creation.world
