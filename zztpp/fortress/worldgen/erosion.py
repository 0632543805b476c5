"""Erosion. Short-lived streams cut gullies, which hide the straight seams that the fractal leaves."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from zztpp.fortress.dice import Dice

from .fractals import grown
from .records import MOUNTAIN_LEVEL, SEA_LEVEL, Land

ROUNDS = 40
FOOTHILLS_LEVEL = 125
SQUARES_PER_SPRING = 6
GULLY_DEPTH = 4
"""A square is worn down by this much, the first time that a stream runs downhill from it."""
DEEPEST_CUT = 3
"""A stream cuts through a rise of up to this height, and stops at a higher one."""
MOST_CUTS = 12


def erode(land: Land, dice: Dice) -> Iterator[list[int]]:
    """Wear down the land in rounds. After each round, yield the squares that its streams ran through."""
    elevation = land["elevation"]
    mountains = elevation >= MOUNTAIN_LEVEL
    mountain_feet = np.flatnonzero(grown(mountains) & ~mountains & (elevation >= SEA_LEVEL)).tolist()
    foothills = np.flatnonzero(~mountains & (elevation >= FOOTHILLS_LEVEL)).tolist()
    springs = dice.shuffled(foothills)[::SQUARES_PER_SPRING]
    sources = dice.shuffled(mountain_feet + springs)
    heights = elevation.ravel().tolist()
    worn: set[int] = set()
    for number in range(ROUNDS):
        wetted: list[int] = []
        for source in sources[number::ROUNDS]:
            wetted += _run_stream(source, heights, worn, land.size)
        elevation.flat[:] = heights
        yield wetted


def _run_stream(source: int, heights: list[int], worn: set[int], size: int) -> list[int]:
    """Run one stream downhill, lowering `heights` as it goes, and return its course."""
    # It moves only diagonally: the seams run along the axes, and a stream that followed one would deepen it.
    diagonals = (-size - 1, -size + 1, size - 1, size + 1)
    square = source
    course = [square]
    cuts = 0
    while heights[square] >= SEA_LEVEL and cuts <= MOST_CUTS:
        onward = [square + step for step in diagonals if square + step not in course]
        lowest = min(onward, key=heights.__getitem__, default=square)
        rise = heights[lowest] - heights[square]
        if rise > DEEPEST_CUT:
            break
        if rise >= 0:
            heights[lowest] = max(heights[square] - 1, SEA_LEVEL)
            cuts += 1
        elif square not in worn:
            worn.add(square)
            heights[square] = max(heights[square] - GULLY_DEPTH, SEA_LEVEL)
        square = lowest
        course.append(square)
    return course
