"""Regions, and what lives in them."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from zztpp.fortress.content.raws import Living, Raws
from zztpp.fortress.dice import Dice, Mask
from zztpp.fortress.language import Name

from .fractals import patches
from .records import BIOMES, EVIL, GOOD, HomeRange, Land, Region

GROUPS = {"taiga": "forest", "jungle": "forest", "glacier": "tundra", "hills": "grassland"}
"""Biomes that share a region with another."""
TITLES = {
    "ocean": ("Sea", "Ocean"),
    "mountain": ("Mountains", "Peaks", "Heights", "Teeth"),
    "tundra": ("Tundra", "Wastes", "Barrens"),
    "swamp": ("Marsh", "Fen", "Mire", "Bog"),
    "forest": ("Forest", "Woods", "Wilds"),
    "desert": ("Desert", "Sands", "Dunes"),
    "grassland": ("Plains", "Downs", "Steppe", "Fields"),
}


def find_regions(land: Land, dice: Dice, name: Callable[[int, str], Name]) -> None:
    groups = [GROUPS.get(biome, biome) for biome in BIOMES]
    field = np.array([groups.index(group) for group in groups])[land["biome"]]
    for squares in sorted(patches(field), key=len, reverse=True):
        land["region"].flat[squares] = len(land.regions)
        group, middle = groups[field.flat[squares[0]]], squares[len(squares) // 2]
        land.regions.append(Region(name(middle, dice.pick(TITLES[group])), group, len(squares)))


def wild_things(raws: Raws) -> dict[str, Living]:
    return {**raws.plants, **{name: raws.creatures[name] for name in raws.in_role("wild")}}


def _suits(land: Land, living: Living) -> Mask:
    alignment = {
        "any": np.ones(land["alignment"].shape, bool),
        "good": land["alignment"] >= GOOD,
        "evil": land["alignment"] <= EVIL,
    }
    biomes = np.isin(land["biome"], [BIOMES.index(biome) for biome in living.biomes])
    return np.asarray(biomes & (land["savagery"] >= living.savagery) & alignment[living.alignment])


def habitat(land: Land, name: str, living: Living) -> Mask:
    if (home := land.ranges.get(name)) is None:
        return np.zeros((land.size, land.size), bool)
    y, x = np.ogrid[: land.size, : land.size]
    in_range = (x - home.x) ** 2 + (y - home.y) ** 2 <= home.radius**2
    return np.asarray(_suits(land, living) & in_range)


def stock_regions(land: Land, species: dict[str, Living], dice: Dice) -> None:
    for name, living in species.items():
        if len(suitable := np.flatnonzero(_suits(land, living))):
            radius = land.size * 2 if living.everywhere else dice.between(land.size // 4, land.size // 2)
            land.ranges[name] = HomeRange(*land.xy(dice.pick(suitable.tolist())), radius)
            areas = np.bincount(land["region"][habitat(land, name, living)])
            a_square = max(2000 // (getattr(living, "size", 0) + 10), 1)
            for number in np.flatnonzero(areas):
                land.regions[number].populations[name] = int(areas[number]) * dice.between(
                    a_square, a_square * 2
                )


def life_at(land: Land, raws: Raws, square: int) -> list[str]:
    things = wild_things(raws)
    return [
        n
        for n, count in land.region(square).populations.items()
        if count and habitat(land, n, things[n]).flat[square]
    ]
