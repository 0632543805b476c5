"""The lasting rivers, with their lakes, tributaries and brooks."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable

import numpy as np

from zztpp.fortress.dice import Dice, scatter
from zztpp.fortress.language import Name

from .records import NOWHERE, SEA_LEVEL, Land, River, Water, sides

BROOK_FLOW = 60
RIVER_FLOW_A_SIDE, LEAST_RIVER_FLOW = 8, 260
"""A river starts where the rain of the squares that drain through it adds up to this, by the world's size."""
LAKE_RISE, LAKE_CHANCE, LARGEST_LAKE = 3, 0.035, 20
MEANDER = 2.5


def run_rivers(land: Land, dice: Dice, name: Callable[[int], Name]) -> None:
    y, x = np.indices((land.size, land.size))
    elevation = land["elevation"].ravel().tolist()
    # A little roughness, or a river would run ruler-straight across a plain.
    rough = land["elevation"] + scatter(land.detail_seed, x, y) * MEANDER
    heights = np.where(land["elevation"] < SEA_LEVEL, 0, rough).ravel().tolist()
    spill = _ways_out(heights, land.size)
    rain = (land["rainfall"].ravel() + 5).tolist()
    flow = _gathered(spill, rain)
    enough = max(RIVER_FLOW_A_SIDE * land.size, LEAST_RIVER_FLOW)
    big = {square for square, down in enumerate(spill) if down != NOWHERE and flow[square] >= enough}
    downstream, wet = list(spill), set[int]()
    for source in sorted(
        big - {spill[square] for square in big}, key=lambda square: (-heights[square], square)
    ):
        course = erase_loops(_wander(source, heights, spill, wet, land.size))
        wet.update(course[:-1])
        for square, onward in itertools.pairwise(course):
            downstream[square] = onward
    flow = _gathered(downstream, rain)
    by_flow = sorted(wet, key=lambda square: (flow[square], square))
    hollows = [square for square in by_flow if elevation[downstream[square]] > elevation[square] + 1]
    land["downstream"].flat[:] = downstream
    land["water"].flat[by_flow] = Water.RIVER
    land["river_flow"].flat[by_flow] = [flow[square] for square in by_flow]
    for square in by_flow:  # This is how a way is forced: what stands in it is cut down.
        elevation[downstream[square]] = min(elevation[downstream[square]], elevation[square])
    _name_rivers(land, by_flow, downstream, name)
    for hollow in hollows:
        if dice.chance(LAKE_CHANCE):
            _swell_lake(land, hollow, elevation, dice.between(1, min(LARGEST_LAKE, land.size // 8)))
    land["elevation"].flat[:] = elevation
    water = land["water"].reshape(-1)
    for square in sorted(range(len(flow)), key=lambda square: -flow[square]):
        onward = downstream[square]
        outlet = onward != NOWHERE and (
            downstream[onward] == NOWHERE or land.at("river_flow", onward) or water[onward] == Water.BROOK
        )
        if (
            flow[square] >= BROOK_FLOW
            and not water[square]
            and outlet
            and elevation[onward] <= elevation[square]
        ):
            water[square] = Water.BROOK


def _ways_out(heights: list[float], size: int) -> list[int]:
    """For each land square, the next on the way to the ocean that has least to climb."""
    spill, seen = [NOWHERE] * len(heights), [height == 0 for height in heights]
    shore = [(0.0, square) for square, is_ocean in enumerate(seen) if is_ocean]
    while shore:
        _, square = heapq.heappop(shore)
        for side in sides(square, size):
            if not seen[side]:
                seen[side], spill[side] = True, square
                heapq.heappush(shore, (heights[side], side))
    return spill


def _gathered(downstream: list[int], rain: list[int]) -> list[int]:
    flow, feeders = list(rain), [0] * len(rain)
    for onward in downstream:
        feeders[onward] += onward != NOWHERE
    ready = [square for square, count in enumerate(feeders) if not count]
    for square in ready:
        if (onward := downstream[square]) != NOWHERE:
            flow[onward] += flow[square]
            feeders[onward] -= 1
            if not feeders[onward]:
                ready.append(onward)
    return flow


def _wander(source: int, heights: list[float], spill: list[int], wet: set[int], size: int) -> list[int]:
    """Downhill to the ocean or another river. From a hollow it takes the way out, which may double back."""
    course, level = [source], heights[source]
    while spill[square := course[-1]] != NOWHERE and square not in wet:
        lowest = min(sides(square, size), key=heights.__getitem__)
        course.append(lowest if heights[lowest] < level else spill[square])
        level = min(level, heights[course[-1]])
    return course


def erase_loops(course: list[int]) -> list[int]:
    last_visit = {square: index for index, square in enumerate(course)}
    kept, index = [], 0
    while index < len(course):
        kept.append(course[index])
        index = last_visit[course[index]] + 1
    return kept


def _name_rivers(land: Land, by_flow: list[int], downstream: list[int], name: Callable[[int], Name]) -> None:
    main_feeder = {downstream[square]: square for square in by_flow}
    numbers = land["river"].reshape(-1)
    numbers[:] = NOWHERE
    for mouth in reversed(by_flow):
        if numbers[mouth] == NOWHERE:
            squares = [mouth]
            while squares[-1] in main_feeder:
                squares.append(main_feeder[squares[-1]])
            joined = int(numbers[downstream[mouth]])
            numbers[squares] = len(land.rivers)
            land.rivers.append(River(name(mouth), squares[::-1], None if joined == NOWHERE else joined))


def _swell_lake(land: Land, hollow: int, elevation: list[int], area: int) -> None:
    water, level, lake = land["water"].reshape(-1), elevation[hollow], [hollow]
    for square in lake:
        if any(elevation[side] < SEA_LEVEL for side in sides(square, land.size)):
            continue
        if water[square] < Water.RIVER:
            elevation[square] = level
        water[square] = Water.LAKE
        for side in sides(square, land.size):
            if len(lake) < area and side not in lake and abs(elevation[side] - level) <= LAKE_RISE:
                lake.append(side)
