"""Generating rivers, with their tributaries, lakes and brooks.

A square's *flow* is the rain that falls on it and on all the squares that drain through it.
"""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable

import numpy as np

from zztpp.fortress.dice import Dice, scatter
from zztpp.fortress.language import Name

from .records import NOWHERE, SEA_LEVEL, Land, River, Water, sides

BROOK_FLOW = 60
RIVER_FLOW_PER_SIZE = 8
"""A river starts where the flow reaches this times the world's size, and at least LEAST_RIVER_FLOW."""
LEAST_RIVER_FLOW = 260
LAKE_CHANCE = 0.035
"""The chance of a lake at each place where a river has had to cut through a rise."""
LAKE_RISE = 3
"""A lake spreads over squares whose elevation is within this much of its own."""
LARGEST_LAKE = 20
MEANDER = 2.5
"""Rivers find their way over land roughened by this much, or they would cross plains in straight lines."""


def run_rivers(land: Land, dice: Dice, name: Callable[[int], Name]) -> None:
    """Set the land's water and drainage, and list its rivers. `name` takes the square of a river's mouth."""
    rain = (land["rainfall"].ravel() + 5).tolist()
    downstream, wet = _find_courses(land, rain)
    flow = _gather_flow(downstream, rain)
    river_squares = sorted(wet, key=lambda square: (flow[square], square))  # Upstream ones come first.
    land["downstream"].flat[:] = downstream
    land["water"].flat[river_squares] = Water.RIVER
    land["river_flow"].flat[river_squares] = [flow[square] for square in river_squares]
    _list_rivers(land, river_squares, downstream, name)

    elevation = land["elevation"].ravel().tolist()
    hollows = [square for square in river_squares if elevation[downstream[square]] > elevation[square] + 1]
    for square in river_squares:  # A river never runs uphill: it cuts down whatever stands in its way.
        elevation[downstream[square]] = min(elevation[downstream[square]], elevation[square])
    for hollow in hollows:
        if dice.chance(LAKE_CHANCE):
            _fill_lake(land, hollow, elevation, area=dice.between(1, min(LARGEST_LAKE, land.size // 8)))
    land["elevation"].flat[:] = elevation
    _add_brooks(land, downstream, flow, elevation)


def _find_courses(land: Land, rain: list[int]) -> tuple[list[int], set[int]]:
    """Return the square into which each square drains, and the set of squares that have a river."""
    y, x = np.indices((land.size, land.size))
    roughened = land["elevation"] + scatter(land.detail_seed, x, y) * MEANDER
    heights = np.where(land["elevation"] < SEA_LEVEL, 0, roughened).ravel().tolist()
    outlets = _find_outlets(heights, land.size)
    flow = _gather_flow(outlets, rain)
    river_flow = max(RIVER_FLOW_PER_SIZE * land.size, LEAST_RIVER_FLOW)
    strong = {
        square for square, outlet in enumerate(outlets) if outlet != NOWHERE and flow[square] >= river_flow
    }
    sources = strong - {outlets[square] for square in strong}
    downstream = list(outlets)
    wet: set[int] = set()
    for source in sorted(sources, key=lambda square: (-heights[square], square)):
        course = erase_loops(_run_downhill(source, heights, outlets, wet, land.size))
        wet.update(course[:-1])
        for square, onward in itertools.pairwise(course):
            downstream[square] = onward
    return downstream, wet


def _find_outlets(heights: list[float], size: int) -> list[int]:
    """For each land square, find the next square on the way to the ocean that has least to climb."""
    outlets = [NOWHERE] * len(heights)
    seen = [height == 0 for height in heights]
    shore = [(0.0, square) for square, is_ocean in enumerate(seen) if is_ocean]
    while shore:
        _, square = heapq.heappop(shore)
        for side in sides(square, size):
            if not seen[side]:
                seen[side] = True
                outlets[side] = square
                heapq.heappush(shore, (heights[side], side))
    return outlets


def _gather_flow(downstream: list[int], rain: list[int]) -> list[int]:
    """Return the flow of each square. A square passes its flow on once all that feed it have done so."""
    flow = list(rain)
    feeders_left = [0] * len(rain)
    for onward in downstream:
        if onward != NOWHERE:
            feeders_left[onward] += 1
    ready = [square for square, count in enumerate(feeders_left) if not count]
    for square in ready:
        if (onward := downstream[square]) != NOWHERE:
            flow[onward] += flow[square]
            feeders_left[onward] -= 1
            if not feeders_left[onward]:
                ready.append(onward)
    return flow


def _run_downhill(
    source: int, heights: list[float], outlets: list[int], wet: set[int], size: int
) -> list[int]:
    """Return a course to the ocean or a river. It leaves a hollow by the outlet, and may double back."""
    square = source
    course = [square]
    level = heights[square]
    while outlets[square] != NOWHERE and square not in wet:
        lowest = min(sides(square, size), key=heights.__getitem__)
        square = lowest if heights[lowest] < level else outlets[square]
        course.append(square)
        level = min(level, heights[square])
    return course


def erase_loops(course: list[int]) -> list[int]:
    """Return a course without the stretches that lead back to a square that it has already passed."""
    last_visit = {square: index for index, square in enumerate(course)}
    kept = []
    index = 0
    while index < len(course):
        kept.append(course[index])
        index = last_visit[course[index]] + 1
    return kept


def _list_rivers(
    land: Land, river_squares: list[int], downstream: list[int], name: Callable[[int], Name]
) -> None:
    """Divide the courses into named rivers. Where two meet, the one with the greater flow goes on."""
    main_feeder = {downstream[square]: square for square in river_squares}
    river_at = land["river"].reshape(-1)
    river_at[:] = NOWHERE
    for mouth in reversed(river_squares):
        if river_at[mouth] == NOWHERE:
            squares = [mouth]
            while squares[-1] in main_feeder:
                squares.append(main_feeder[squares[-1]])
            joined = int(river_at[downstream[mouth]])
            river_at[squares] = len(land.rivers)
            land.rivers.append(River(name(mouth), squares[::-1], None if joined == NOWHERE else joined))


def _fill_lake(land: Land, hollow: int, elevation: list[int], area: int) -> None:
    """Spread a lake from a hollow over at most `area` squares, none of them beside the ocean."""
    water = land["water"].reshape(-1)
    level = elevation[hollow]
    lake = [hollow]
    for square in lake:
        if any(elevation[side] < SEA_LEVEL for side in sides(square, land.size)):
            continue
        if water[square] < Water.RIVER:
            elevation[square] = level
        water[square] = Water.LAKE
        for side in sides(square, land.size):
            if len(lake) < area and side not in lake and abs(elevation[side] - level) <= LAKE_RISE:
                lake.append(side)


def _add_brooks(land: Land, downstream: list[int], flow: list[int], elevation: list[int]) -> None:
    """Put a brook in each dry square with enough flow that drains into the ocean, a river or a brook."""
    water = land["water"].reshape(-1)
    for square in sorted(range(len(flow)), key=lambda square: -flow[square]):
        onward = downstream[square]
        if flow[square] < BROOK_FLOW or water[square] or onward == NOWHERE:
            continue
        reaches_ocean = downstream[onward] == NOWHERE
        has_outlet = reaches_ocean or land.at("river_flow", onward) or water[onward] == Water.BROOK
        if has_outlet and elevation[onward] <= elevation[square]:
            water[square] = Water.BROOK
