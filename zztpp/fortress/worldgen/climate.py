"""The fields, and the biomes that follow from them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from zztpp.fortress.arithmetic import exponential, whole_power
from zztpp.fortress.content.raws import Tuning
from zztpp.fortress.dice import Floats, seed_of, swell

from .fractals import blurred, grown, midpoint_displacement, patches, ranked
from .records import BIOMES, HIGHEST, MOUNTAIN_LEVEL, SEA_LEVEL, Land

OCEAN_SHARE, LOWLAND_SHARE = 0.5, 0.93
NORTH_DEGREES, SOUTH_DEGREES, DEGREES_A_HEIGHT = -13, 44, 0.06
SHADOW_FADES, SHADOW_DRIES, SLOPE_WETS = 5.0, 0.55, 0.6
SALT_BY_DISTANCE = (100, 40, 10)


def _fractal(land: Land, seed: int, purpose: str, roughness: float = 0.58, widest: int = 32) -> Floats:
    return midpoint_displacement(seed_of(seed, purpose), land.size, roughness, min(widest, land.size // 4))


def _spread(field: Floats, values: Sequence[float] = (0, 100)) -> Floats:
    return ranked(field, np.linspace(0, 1, len(values)).tolist(), values)


def raise_land(land: Land, seed: int) -> None:
    y, x = np.indices((land.size, land.size)) / (land.size - 1) * 2 - 1
    # The distance from the middle is warped, so that the coast has gulfs and capes.
    u, v = (
        axis + 0.3 * swell(seed_of(seed, "gulfs", n), x + 9, y + 9, 0.55) for n, axis in enumerate((x, y))
    )
    frame = np.maximum(abs(x), abs(y))
    continent = _fractal(land, seed, "continent", 0.63, 64)
    mass = 0.8 * continent - 3.2 * (u * u + v * v) - 5 * whole_power(frame, 9)
    inland = ranked(mass, (0, OCEAN_SHARE, 0.72, 1), (-1, 0, 0.55, 1))
    # Where a smooth field crosses zero is a long winding line, which makes a range instead of a lump.
    fold = swell(seed_of(seed, "ranges"), x + 9, y + 9, 0.62) + 0.13 * _fractal(land, seed, "spurs", 0.62, 16)
    ridges = exponential(-abs(fold) * 4.2) * _spread(_fractal(land, seed, "passes", 0.45), (0.35, 0.9, 1))
    uplift = inland * 0.45 + np.clip(inland, 0, 0.6) * (
        ridges * 2.2 + 0.06 * (_fractal(land, seed, "hills", 0.6, 8) + 2)
    )
    shares = (0, OCEAN_SHARE, 0.77, 0.87, LOWLAND_SHARE, 0.988, 1)
    elevation = land["elevation"]
    elevation[:] = ranked(uplift, shares, (0, SEA_LEVEL, 165, 225, MOUNTAIN_LEVEL, 365, HIGHEST))
    for edge in (elevation[0], elevation[-1], elevation[:, 0], elevation[:, -1]):
        np.minimum(edge, SEA_LEVEL - 1, out=edge)
    # A hollow that the ocean cannot reach is land. Rivers may make a lake of it.
    elevation.flat[
        [s for patch in patches(elevation < SEA_LEVEL)[1:] for s in patch if elevation.flat[s] < SEA_LEVEL]
    ] = SEA_LEVEL


def lay_climate(land: Land, seed: int) -> None:
    height = np.maximum(land["elevation"], SEA_LEVEL) - SEA_LEVEL
    latitude = np.linspace(NORTH_DEGREES, SOUTH_DEGREES, land.size)[:, None]
    land["temperature"][:] = np.rint(
        latitude - height * DEGREES_A_HEIGHT + 2.5 * _fractal(land, seed, "warmth")
    )
    rain = _spread(_fractal(land, seed, "rain", 0.68), (14, 44, 66, 82, 100))
    land["rainfall"][:] = np.clip(blurred(rain + _mountain_weather(land, blurred(height))), 0, 100)
    land["drainage"][:] = _spread(_fractal(land, seed, "drainage", 0.68, 16), (0, 44, 62, 78, 100))
    land["savagery"][:] = _spread(_fractal(land, seed, "savagery", widest=16))
    land["alignment"][:] = _spread(
        _fractal(land, seed, "alignment", widest=16), (-100, -40, -20, 0, 20, 40, 100)
    )
    warmth = np.clip((land["temperature"] + 12) / 18, 0, 1)
    land["vegetation"][:] = (
        land["rainfall"] * warmth * np.clip((260 - height) / 80, 0, 1) * (land["elevation"] >= SEA_LEVEL)
    )
    salted = land["elevation"] < SEA_LEVEL
    for salt in SALT_BY_DISTANCE:
        np.maximum(land["salinity"], salted * salt, out=land["salinity"])
        salted = grown(salted)


def _mountain_weather(land: Land, height: Floats) -> Floats:
    """Air sheds rain as it climbs, and is dry until it is well past what it has crossed."""
    columns, fade = height.T[:: land.wind], SHADOW_FADES * max(129 / land.size, 1)
    # Each column's barrier is the highest ground upwind, less what the distance has faded.
    distance = np.arange(land.size)[:, None] * fade
    barrier = np.maximum.accumulate(columns + distance) - distance
    ahead = np.maximum.reduce([np.roll(columns, -step, axis=0) for step in range(4)])
    change = SLOPE_WETS * np.minimum(ahead - columns, 50) - SHADOW_DRIES * (barrier - columns)
    return np.asarray(change[:: land.wind].T)


def read_biomes(land: Land, tuning: Tuning) -> None:
    elevation, warmth, rain, drainage = (
        land[f] for f in ("elevation", "temperature", "rainfall", "drainage")
    )
    frozen, wet = warmth <= tuning.frozen_at, rain >= tuning.wet_rainfall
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
