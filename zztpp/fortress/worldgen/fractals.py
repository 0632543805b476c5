"""Operations on whole fields: making fractal ones, and reshaping, blurring and dividing them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from zztpp.fortress.arithmetic import interpolate, standardised
from zztpp.fortress.dice import Floats, Ints, Mask, scatter

from .records import sides


def midpoint_displacement(seed: int, size: int, roughness: float, widest: int) -> Floats:
    """Make a fractal field with a mean of 0 and a deviation of 1, by the diamond-square method.

    Its features are up to `widest` squares across. `roughness` is how strong each finer detail is, as a share
    of the one before.
    """
    y, x = np.indices((size, size))
    offsets = scatter(seed, x, y) * 2 - 1
    step = min(widest, size - 1)
    strength = 1.0
    field = np.zeros((size, size))
    field[::step, ::step] = offsets[::step, ::step]
    while step > 1:
        half = step // 2
        strength *= roughness
        # Fill in the middle of each square from its four corners.
        corners = field[::step, ::step]
        means = (corners[:-1, :-1] + corners[1:, :-1] + corners[:-1, 1:] + corners[1:, 1:]) / 4
        field[half::step, half::step] = means + offsets[half::step, half::step] * strength
        # Fill in the middle of each edge from the four points around it.
        coarse = field[::half, ::half]
        around = np.pad(coarse, 1, mode="reflect")
        means = (around[:-2, 1:-1] + around[2:, 1:-1] + around[1:-1, :-2] + around[1:-1, 2:]) / 4
        on_edges = np.indices(coarse.shape).sum(axis=0) % 2 == 1
        coarse[on_edges] = (means + offsets[::half, ::half] * strength)[on_edges]
        step = half
    return standardised(field)


def ranked(field: Floats, shares: Sequence[float], values: Sequence[float]) -> Floats:
    """Rescale a field, keeping its order, so that each share of its squares is at most the matching value."""
    ranks = field.argsort(axis=None, kind="stable").argsort() / (field.size - 1)
    return interpolate(ranks, shares, values).reshape(field.shape)


def blurred(field: Floats | Ints | Mask, times: int = 1) -> Floats:
    """Blend each square with its neighbours, along one axis and then along the other."""
    result = field.astype(float)
    for _ in range(times * 2):
        around = np.pad(result, ((1, 1), (0, 0)), mode="edge")
        result = ((around[:-2] + around[2:]) / 4 + result / 2).T
    return result


def grown(mask: Mask) -> Mask:
    """Return a mask that also has the four neighbours of each of its squares."""
    around = np.pad(mask, 1)
    return np.asarray(mask | around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:])


def patches(field: Ints | Mask) -> list[list[int]]:
    """Divide a field into connected patches of equal value, and return the squares of each."""
    values = field.ravel().tolist()
    seen = bytearray(field.size)
    found = []
    for first in range(field.size):
        if seen[first]:
            continue
        seen[first] = True
        patch = [first]
        for square in patch:
            for side in sides(square, len(field)):
                if not seen[side] and values[side] == values[first]:
                    seen[side] = True
                    patch.append(side)
        found.append(patch)
    return found
