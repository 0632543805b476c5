"""Dividing the land into regions, and stocking them with plants and animals."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from zztpp.fortress.content.raws import Living, Raws, Species
from zztpp.fortress.dice import Dice, Mask
from zztpp.fortress.language import Name

from .fractals import patches
from .records import BIOMES, EVIL, GOOD, HomeRange, Land, Region

GROUPS = {"taiga": "forest", "jungle": "forest", "glacier": "tundra", "hills": "grassland"}
"""Each of these biomes counts as another when the land is divided into regions."""
KILOGRAMS_PER_SQUARE = 2000
"""A square feeds about this weight of each animal, or up to twice as much."""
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
    """Make a region of each patch of like biomes, the largest first. `name` takes a square and a title."""
    groups = [GROUPS.get(biome, biome) for biome in BIOMES]
    field = np.array([groups.index(group) for group in groups])[land["biome"]]
    for squares in sorted(patches(field), key=len, reverse=True):
        land["region"].flat[squares] = len(land.regions)
        group = groups[field.flat[squares[0]]]
        middle = squares[len(squares) // 2]
        land.regions.append(Region(name(middle, dice.pick(TITLES[group])), group, len(squares)))


def wild_species(raws: Raws) -> dict[str, Living]:
    """Return every plant and wild animal, by name."""
    plants = {name: plant for name, plant in raws.plants.items() if not plant.deep}
    return {**plants, **{name: raws.creatures[name] for name in raws.in_role("wild")}}


def _suitable_squares(land: Land, living: Living) -> Mask:
    """Return the squares whose biome, savagery and alignment suit a species."""
    alignment = {
        "any": np.ones(land["alignment"].shape, bool),
        "good": land["alignment"] >= GOOD,
        "evil": land["alignment"] <= EVIL,
    }
    biomes = np.isin(land["biome"], [BIOMES.index(biome) for biome in living.biomes])
    return np.asarray(biomes & (land["savagery"] >= living.savagery) & alignment[living.alignment])


def habitat(land: Land, name: str, living: Living) -> Mask:
    """Return the squares in which a species lives: the suitable ones within its home range."""
    if (home := land.ranges.get(name)) is None:
        return np.zeros((land.size, land.size), bool)
    y, x = np.ogrid[: land.size, : land.size]
    in_range = (x - home.x) ** 2 + (y - home.y) ** 2 <= home.radius**2
    return np.asarray(_suitable_squares(land, living) & in_range)


def stock_regions(land: Land, species: dict[str, Living], dice: Dice) -> None:
    """Give each species a home range, and a population in each region that its habitat reaches."""
    for name, living in species.items():
        suitable = np.flatnonzero(_suitable_squares(land, living)).tolist()
        if not suitable:
            continue
        radius = land.size * 2 if living.everywhere else dice.between(land.size // 4, land.size // 2)
        land.ranges[name] = HomeRange(*land.xy(dice.pick(suitable)), radius)
        kilograms = living.size if isinstance(living, Species) else 0
        fewest_per_square = max(KILOGRAMS_PER_SQUARE // (kilograms + 10), 1)
        squares_by_region = np.bincount(land["region"][habitat(land, name, living)])
        for region in np.flatnonzero(squares_by_region):
            per_square = dice.between(fewest_per_square, fewest_per_square * 2)
            land.regions[region].populations[name] = int(squares_by_region[region]) * per_square


def life_at(land: Land, raws: Raws, square: int) -> list[str]:
    """Return the plants and animals that live in a square, and have not died out in its region."""
    species = wild_species(raws)
    return [
        name
        for name, count in land.region(square).populations.items()
        if count and habitat(land, name, species[name]).flat[square]
    ]
