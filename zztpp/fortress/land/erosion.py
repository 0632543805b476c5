"""Passing streams, which cut valleys across the fractal's straight seams."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from zztpp.fortress.dice import Dice

from .fractals import blurred, grown
from .records import MOUNTAIN_LEVEL, SEA_LEVEL, Land

ROUNDS = 40
STREAMS_A_FOOT = 2
DEEPEST_CUT, MOST_CUTS = 10, 12
WEAR = 0.22
"""The share of the drop to the next square that a stream wears away, the first time."""


def erode(land: Land, dice: Dice) -> Iterator[list[int]]:
    """After each round, the squares that its streams wetted."""
    elevation, size = land["elevation"], land.size
    mountains = elevation >= MOUNTAIN_LEVEL
    feet = np.flatnonzero(grown(mountains) & ~mountains & (elevation >= SEA_LEVEL)).tolist()
    around = [dy * size + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    heights: list[float] = elevation.ravel().astype(float).tolist()
    worn = [0] * len(heights)
    sources = dice.shuffled(feet * STREAMS_A_FOOT)
    for number in range(ROUNDS):
        wetted = []
        for square in sources[number::ROUNDS]:
            cuts, course = 0, set()
            while heights[square] >= SEA_LEVEL:
                course.add(square)
                onward = [square + step for step in around if square + step not in course]
                lowest = min(onward, key=heights.__getitem__, default=square)
                drop = heights[square] - heights[lowest]
                if drop > 0:
                    worn[square] += 1
                    heights[square] = max(heights[square] - drop * WEAR / worn[square], SEA_LEVEL)
                elif -drop > DEEPEST_CUT or (cuts := cuts + 1) > MOST_CUTS:
                    break
                else:
                    heights[lowest] = max(heights[square] - 0.2, SEA_LEVEL)
                square = lowest
            wetted += sorted(course)
        elevation.flat[:] = np.rint(heights)
        yield wetted
    # The banks of the new channels slump.
    dry = elevation >= SEA_LEVEL
    elevation[dry] = np.maximum(
        np.rint(np.minimum(blurred(elevation), elevation + 2) * 0.4 + elevation * 0.6), SEA_LEVEL
    )[dry]
