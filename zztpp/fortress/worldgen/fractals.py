"""Work on whole fields."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from zztpp.fortress.arithmetic import interpolate, standardised
from zztpp.fortress.dice import Floats, Ints, Mask, scatter

from .records import sides


def midpoint_displacement(seed: int, size: int, roughness: float, widest: int) -> Floats:
    """Features are up to `widest` squares across. The mean is 0 and the deviation 1."""
    y, x = np.indices((size, size))
    jolts = scatter(seed, x, y) * 2 - 1
    step, reach = min(widest, size - 1), 1.0
    field = np.zeros((size, size))
    field[::step, ::step] = jolts[::step, ::step]
    while step > 1:
        half, reach = step // 2, reach * roughness
        corners = field[::step, ::step]
        means = (corners[:-1, :-1] + corners[1:, :-1] + corners[:-1, 1:] + corners[1:, 1:]) / 4
        field[half::step, half::step] = means + jolts[half::step, half::step] * reach
        coarse = field[::half, ::half]
        around = np.pad(coarse, 1, mode="reflect")
        means = (around[:-2, 1:-1] + around[2:, 1:-1] + around[1:-1, :-2] + around[1:-1, 2:]) / 4
        between = np.indices(coarse.shape).sum(axis=0) % 2 == 1
        coarse[between] = (means + jolts[::half, ::half] * reach)[between]
        step = half
    return standardised(field)


def ranked(field: Floats, shares: Sequence[float], values: Sequence[float]) -> Floats:
    """The same order of squares, with each share of them at or below its value."""
    ranks = field.argsort(axis=None, kind="stable").argsort() / (field.size - 1)
    return interpolate(ranks, shares, values).reshape(field.shape)


def blurred(field: Floats | Ints | Mask, times: int = 1) -> Floats:
    result = field.astype(float)
    for _ in range(times * 2):
        around = np.pad(result, ((1, 1), (0, 0)), mode="edge")
        result = ((around[:-2] + around[2:]) / 4 + result / 2).T
    return result


def grown(mask: Mask) -> Mask:
    around = np.pad(mask, 1)
    return np.asarray(mask | around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:])


def patches(field: Ints | Mask) -> list[list[int]]:
    """The connected squares of each value."""
    values, seen, found = field.ravel().tolist(), bytearray(field.size), []
    for first in range(field.size):
        if not seen[first]:
            seen[first], patch = True, [first]
            for square in patch:
                for side in sides(square, len(field)):
                    if not seen[side] and values[side] == values[first]:
                        seen[side] = True
                        patch.append(side)
            found.append(patch)
    return found
