"""Passing streams, which cut gullies across the fractal's straight seams."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from zztpp.fortress.dice import Dice

from .fractals import grown
from .records import MOUNTAIN_LEVEL, SEA_LEVEL, Land

ROUNDS = 40
FOOTHILLS, SQUARES_A_SPRING = 125, 6
GULLY_DEPTH, DEEPEST_CUT, MOST_CUTS = 4, 3, 12


def erode(land: Land, dice: Dice) -> Iterator[list[int]]:
    """After each round, the squares that its streams wetted."""
    elevation, size = land["elevation"], land.size
    mountains = elevation >= MOUNTAIN_LEVEL
    feet = np.flatnonzero(grown(mountains) & ~mountains & (elevation >= SEA_LEVEL)).tolist()
    springs = dice.shuffled(np.flatnonzero(~mountains & (elevation >= FOOTHILLS)).tolist())[
        ::SQUARES_A_SPRING
    ]
    sources = dice.shuffled(feet + springs)
    # The seams run along the axes, and a stream that could follow one would deepen it.
    corners = (-size - 1, -size + 1, size - 1, size + 1)
    heights, worn = elevation.ravel().tolist(), set[int]()
    for number in range(ROUNDS):
        wetted: list[int] = []
        for square in sources[number::ROUNDS]:
            cuts, course = 0, [square]
            while heights[square] >= SEA_LEVEL and cuts <= MOST_CUTS:
                onward = [square + step for step in corners if square + step not in course]
                lowest = min(onward, key=heights.__getitem__, default=square)
                rise = heights[lowest] - heights[square]
                if rise > DEEPEST_CUT:
                    break
                if rise >= 0:
                    heights[lowest], cuts = max(heights[square] - 1, SEA_LEVEL), cuts + 1
                elif square not in worn:
                    worn.add(square)
                    heights[square] = max(heights[square] - GULLY_DEPTH, SEA_LEVEL)
                course.append(square := lowest)
            wetted += course
        elevation.flat[:] = heights
        yield wetted
