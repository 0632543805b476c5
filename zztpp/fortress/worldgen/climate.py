"""Generating the land's elevation and climate, and the biomes that follow from them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from zztpp.fortress.arithmetic import exponential, whole_power
from zztpp.fortress.content.raws import Tuning
from zztpp.fortress.dice import Floats, seed_of, smooth_noise

from .fractals import blurred, grown, midpoint_displacement, patches, ranked
from .records import BIOMES, HIGHEST, MOUNTAIN_LEVEL, SEA_LEVEL, Land

OCEAN_SHARE = 0.5
SHARE_BELOW_MOUNTAINS = 0.93
ELEVATION_BY_SHARE = {
    0: 0, OCEAN_SHARE: SEA_LEVEL, 0.77: 165, 0.87: 225, SHARE_BELOW_MOUNTAINS: MOUNTAIN_LEVEL, 0.988: 365,
    1: HIGHEST,
}  # fmt: skip
"""Each share of the world's squares lies at or below this elevation."""
NORTH_DEGREES = -13
SOUTH_DEGREES = 44
COOLING_PER_HEIGHT = 0.06
RAIN_SHADOW_FADE = 5.0
"""With each square downwind, a mountain shelters as if it were this much lower."""
RAIN_SHADOW_DRYING = 0.55
SLOPE_WETTING = 0.6
SALINITY_BY_DISTANCE = (100, 40, 10)
"""The salinity of the ocean, of the squares beside it, and of those beside them."""


def _fractal(land: Land, seed: int, purpose: str, roughness: float = 0.58, widest: int = 32) -> Floats:
    return midpoint_displacement(seed_of(seed, purpose), land.size, roughness, min(widest, land.size // 4))


def _spread(field: Floats, values: Sequence[float] = (0, 100)) -> Floats:
    """Rescale a field so that an equal share of its squares lies between each two of the values."""
    return ranked(field, np.linspace(0, 1, len(values)).tolist(), values)


def raise_land(land: Land, seed: int) -> None:
    """Set the elevation: one continent with mountain ranges, and ocean all round it."""
    y, x = np.indices((land.size, land.size)) / (land.size - 1) * 2 - 1
    inland = _continent(land, seed, x, y)
    hills = 0.06 * (_fractal(land, seed, "hills", 0.6, 8) + 2)
    uplift = inland * 0.45 + np.clip(inland, 0, 0.6) * (_ridges(land, seed, x, y) * 2.2 + hills)
    elevation = land["elevation"]
    elevation[:] = ranked(uplift, list(ELEVATION_BY_SHARE), list(ELEVATION_BY_SHARE.values()))
    for edge in (elevation[0], elevation[-1], elevation[:, 0], elevation[:, -1]):
        np.minimum(edge, SEA_LEVEL - 1, out=edge)
    # A hollow that the ocean cannot reach is land. Rivers may make a lake of it.
    _ocean, *other_patches = patches(elevation < SEA_LEVEL)
    hollows = [square for patch in other_patches for square in patch if elevation.flat[square] < SEA_LEVEL]
    elevation.flat[hollows] = SEA_LEVEL


def _continent(land: Land, seed: int, x: Floats, y: Floats) -> Floats:
    """Return how far inland each square is: from -1 in the deep ocean, through 0 at the coast, to 1."""
    # The distance from the middle is warped, so that the coast has gulfs and capes.
    warped_x = x + 0.3 * smooth_noise(seed_of(seed, "gulfs", 0), x + 9, y + 9, 0.55)
    warped_y = y + 0.3 * smooth_noise(seed_of(seed, "gulfs", 1), x + 9, y + 9, 0.55)
    from_middle = warped_x * warped_x + warped_y * warped_y
    near_edge = whole_power(np.maximum(abs(x), abs(y)), 9)
    mass = 0.8 * _fractal(land, seed, "continent", 0.63, 64) - 3.2 * from_middle - 5 * near_edge
    return ranked(mass, (0, OCEAN_SHARE, 0.72, 1), (-1, 0, 0.55, 1))


def _ridges(land: Land, seed: int, x: Floats, y: Floats) -> Floats:
    """Return a field that is near 1 along the crests of mountain ranges, and near 0 far from them."""
    # Where a smooth field crosses zero is a long winding line, which makes a range instead of a lump.
    spurs = 0.13 * _fractal(land, seed, "spurs", 0.62, 16)
    fold = smooth_noise(seed_of(seed, "ranges"), x + 9, y + 9, 0.62) + spurs
    passes = _spread(_fractal(land, seed, "passes", 0.45), (0.35, 0.9, 1))
    return np.asarray(exponential(-abs(fold) * 4.2) * passes)


def set_climate(land: Land, seed: int) -> None:
    """Set the temperature, rainfall, drainage, savagery, alignment, vegetation and salinity."""
    height = np.maximum(land["elevation"], SEA_LEVEL) - SEA_LEVEL
    by_latitude = np.linspace(NORTH_DEGREES, SOUTH_DEGREES, land.size)[:, None]
    local_warmth = 2.5 * _fractal(land, seed, "warmth")
    land["temperature"][:] = np.rint(by_latitude - height * COOLING_PER_HEIGHT + local_warmth)
    rain = _spread(_fractal(land, seed, "rain", 0.68), (14, 44, 66, 82, 100))
    land["rainfall"][:] = np.clip(blurred(rain + _mountain_rain(land, blurred(height))), 0, 100)
    land["drainage"][:] = _spread(_fractal(land, seed, "drainage", 0.68, 16), (0, 44, 62, 78, 100))
    land["savagery"][:] = _spread(_fractal(land, seed, "savagery", widest=16))
    alignment = _fractal(land, seed, "alignment", widest=16)
    land["alignment"][:] = _spread(alignment, (-100, -40, -20, 0, 20, 40, 100))

    ocean = land["elevation"] < SEA_LEVEL
    warm_enough = np.clip((land["temperature"] + 12) / 18, 0, 1)
    low_enough = np.clip((260 - height) / 80, 0, 1)
    land["vegetation"][:] = np.where(ocean, 0, land["rainfall"] * warm_enough * low_enough)
    salted = ocean
    for salinity in SALINITY_BY_DISTANCE:
        np.maximum(land["salinity"], salted * salinity, out=land["salinity"])
        salted = grown(salted)


def _mountain_rain(land: Land, height: Floats) -> Floats:
    """Return the change in rainfall. Air sheds rain as it climbs, and is dry until well past the peaks."""
    columns = height.T[:: land.wind]  # They are in the order in which the wind meets them.
    fade = RAIN_SHADOW_FADE * max(129 / land.size, 1)
    # Each column's barrier is the highest ground upwind, less what the distance has faded.
    faded = np.arange(land.size)[:, None] * fade
    barrier = np.maximum.accumulate(columns + faded) - faded
    highest_ahead = np.maximum.reduce([np.roll(columns, -step, axis=0) for step in range(4)])
    climb = np.minimum(highest_ahead - columns, 50)
    change = SLOPE_WETTING * climb - RAIN_SHADOW_DRYING * (barrier - columns)
    return np.asarray(change[:: land.wind].T)


def set_biomes(land: Land, tuning: Tuning) -> None:
    """Give each square the first biome whose conditions it meets, or else grassland."""
    elevation = land["elevation"]
    warmth = land["temperature"]
    rain = land["rainfall"]
    drainage = land["drainage"]
    frozen = warmth <= tuning.frozen_at
    wet = rain >= tuning.wet_rainfall
    first_match = {
        "ocean": elevation < SEA_LEVEL,
        "mountain": elevation >= MOUNTAIN_LEVEL,
        "glacier": frozen & (drainage >= tuning.glacier_drainage),
        "tundra": frozen,
        "swamp": wet & (drainage < tuning.swamp_drainage),
        "taiga": wet & (warmth < tuning.taiga_under),
        "jungle": wet & (warmth >= tuning.jungle_from),
        "forest": wet,
        "desert": rain < tuning.desert_rainfall,
        "hills": drainage >= tuning.hills_drainage,
    }
    land["biome"][:] = np.select(
        list(first_match.values()), [BIOMES.index(b) for b in first_match], BIOMES.index("grassland")
    )
