"""World generation. The quick suite takes 3 seeds, and the soak the rest of 20."""

from functools import cache

import numpy as np
import pytest

from tests.fortress.kit import RAWS
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.saves.world_file import state_hash, to_bytes
from zztpp.fortress.worldgen.creation import Creation, create_world
from zztpp.fortress.worldgen.fractals import grown, patches
from zztpp.fortress.worldgen.life import GROUPS, life_at, wild_species
from zztpp.fortress.worldgen.records import BIOMES, SIZES, Water
from zztpp.fortress.worldgen.rivers import erase_loops


@cache
def made(seed):
    creation = Creation(read_raws(), seed, 129, 0)
    heights = [creation.world.land["elevation"].copy() for _ in creation.phases()]
    return creation.world, heights[0], heights[-4]


@pytest.fixture(
    scope="module", params=[*range(3), *(pytest.param(n, marks=pytest.mark.soak) for n in range(3, 20))]
)
def seed(request):
    return request.param


@pytest.fixture
def land(seed):
    return made(seed)[0].land


def is_biome(land, *names):
    return np.isin(land["biome"], [BIOMES.index(name) for name in names])


def test_every_river_reaches_the_ocean_without_climbing_looping_or_shrinking(land):
    assert len(land.rivers) > 20
    for river in land.rivers:
        course = [river.squares[0]]
        while land.at("elevation", course[-1]) >= 100:
            here, onward = course[-1], land.at("downstream", course[-1])
            assert onward not in course and land.distance(here, onward) == 1
            assert land.at("water", here) >= Water.RIVER
            assert land.at("elevation", onward) <= land.at("elevation", here)
            assert land.at("elevation", onward) < 100 or land.at("river_flow", onward) >= land.at(
                "river_flow", here
            )
            course.append(onward)
        assert course[: len(river.squares)] == river.squares


def test_at_a_junction_the_larger_flow_keeps_its_name(land):
    tributaries = [river for river in land.rivers if river.joins is not None]
    assert tributaries
    for river in tributaries:
        main = land.rivers[river.joins].squares
        above = main[main.index(land.at("downstream", river.squares[-1])) - 1]
        assert land.at("river_flow", above) >= land.at("river_flow", river.squares[-1])


def test_loops_are_erased():
    assert erase_loops([1, 2, 3, 4, 2, 5, 6, 5, 7]) == [1, 2, 5, 7]


def test_deserts_seldom_touch_jungle_or_swamp(land):
    desert = is_biome(land, "desert")
    assert (desert & grown(is_biome(land, "jungle", "swamp"))).sum() <= 0.01 * desert.sum()


def rule(elevation, temperature, rainfall, drainage):
    if elevation < 100 or elevation >= 300:
        return "ocean" if elevation < 100 else "mountain"
    if temperature <= -5:
        return "glacier" if drainage >= 75 else "tundra"
    if rainfall >= 66:
        return (
            "swamp"
            if drainage < 50
            else "taiga"
            if temperature < 5
            else "jungle"
            if temperature >= 24
            else "forest"
        )
    return "desert" if rainfall < 10 else "hills" if drainage >= 50 else "grassland"


def test_every_biome_follows_from_the_fields(land):
    fields = (land[name].ravel().tolist() for name in ("elevation", "temperature", "rainfall", "drainage"))
    assert list(map(rule, *fields)) == [BIOMES[biome] for biome in land["biome"].ravel()]


def test_the_lee_of_a_range_is_drier(land):
    mountain = is_biome(land, "mountain")
    lee, windward = (
        np.any([np.roll(mountain, way * far, axis=1) for far in range(1, 7)], axis=0)
        & ~is_biome(land, "mountain", "ocean")
        for way in (land.wind, -land.wind)
    )
    assert land["rainfall"][lee].mean() < land["rainfall"][windward].mean() - 10


def test_it_is_colder_to_the_north_and_higher_up(land):
    dry = land["elevation"] >= 100
    terms = np.stack([np.nonzero(dry)[0], land["elevation"][dry], np.ones(dry.sum())], axis=1)
    southward, upward, _ = np.linalg.lstsq(terms, land["temperature"][dry], rcond=None)[0]
    assert southward > 0.2 and upward < -0.02


def axis_share(elevation):
    south, east = np.gradient(elevation.astype(float))
    angle = np.degrees(np.arctan2(south, east))[(elevation >= 100) & ((south != 0) | (east != 0))] % 90
    return np.mean((angle < 10) | (angle > 80))


def test_erosion_turns_slopes_away_from_the_axes(seed):
    _, before, after = made(seed)
    assert axis_share(after) < axis_share(before)


def test_salt_fades_within_three_squares(land):
    ocean = is_biome(land, "ocean")
    assert (land["salinity"][ocean] == 100).all() and not land["salinity"][~grown(grown(ocean))].any()


def test_each_region_is_one_patch_of_one_group(land):
    found = patches(land["region"])
    assert len(found) == len(land.regions)
    for squares in found:
        region = land.region(squares[0])
        assert {GROUPS.get(land.biome(s), land.biome(s)) for s in squares} == {region.group}


def test_no_species_lives_outside_its_biomes_or_range(land):
    things, seen = wild_species(RAWS), set()
    for square in range(0, land.size**2, 97):
        for name in life_at(land, RAWS, square):
            home, (x, y) = land.ranges[name], land.xy(square)
            assert (
                land.biome(square) in things[name].biomes and np.hypot(x - home.x, y - home.y) <= home.radius
            )
            assert land.at("savagery", square) >= things[name].savagery
            assert things[name].alignment in ("any", land.alignment(square))
            seen.add(name)
    assert len(seen) > 15


def test_some_tunnels_span_many_squares(land):
    assert max(len(tunnel.squares) for tunnel in land.tunnels) > 8


@pytest.mark.parametrize("size", SIZES[:3])
def test_a_seed_always_gives_the_same_world(size):
    one, same, other = (Campaign(create_world(read_raws(), seed, size, 30)) for seed in (5, 5, 6))
    assert to_bytes(one) == to_bytes(same) and state_hash(one) != state_hash(other)
