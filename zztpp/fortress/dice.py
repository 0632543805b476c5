"""Seeded randomness: dice for things that happen in turn, and noise for what depends only on a place."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from zztpp.tiles import Generator

T = TypeVar("T")
Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
SIDES = 1 << 16


def seed_of(*parts: int | str) -> int:
    """Derive a seed for one purpose, so that changing how often one thing rolls changes nothing else."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:4])


class Dice(Generator):
    """A random number generator. Each method rolls once, but `shuffled` rolls once for each choice."""

    __slots__ = ()

    def fraction(self) -> float:
        """Return a number from 0 up to, but not including, 1."""
        return self.roll(SIDES) / SIDES

    def chance(self, probability: float) -> bool:
        return self.roll(SIDES) / SIDES < probability

    def between(self, least: int, most: int) -> int:
        """Return a whole number from `least` to `most`, both included."""
        return least + int(self.roll(SIDES) / SIDES * (most - least + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def weighted(self, choices: Sequence[T], weights: Sequence[float]) -> T:
        """Pick one of the choices, each with a chance in proportion to its weight."""
        left = self.fraction() * sum(weights)
        for choice, weight in zip(choices, weights, strict=True):
            left -= weight
            if left < 0:
                return choice
        return choices[-1]

    def shuffled(self, choices: Sequence[T]) -> list[T]:
        return sorted(choices, key=lambda _: self.fraction())


def scatter(seed: int, x: Ints | int, y: Ints | int) -> Floats:
    """Return white noise: a number from 0 to 1 for each place.

    The hash is our own, so that no release of numpy changes a site.
    """
    from_x = np.atleast_1d(x).astype(np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    from_y = np.atleast_1d(y).astype(np.uint32) * np.uint32(0x85EBCA77)
    mixed = from_x ^ from_y
    for shift, multiplier in ((16, 0x7FEB352D), (15, 0x846CA68B)):
        mixed = (mixed ^ (mixed >> np.uint32(shift))) * np.uint32(multiplier)
    return np.asarray((mixed ^ (mixed >> np.uint32(16))) / 2.0**32)


def smooth_noise(seed: int, x: Floats | Ints, y: Floats | Ints, span: float) -> Floats:
    """Return a number from -1 to 1 for each place, with a rise or a dip about every `span`."""
    left, across = np.divmod(x / span, 1)
    top, down = np.divmod(y / span, 1)
    across, down = smoothstep(across), smoothstep(down)
    column, row = left.astype(np.int64), top.astype(np.int64)
    upper = scatter(seed, column, row) * (1 - across) + scatter(seed, column + 1, row) * across
    lower = scatter(seed, column, row + 1) * (1 - across) + scatter(seed, column + 1, row + 1) * across
    return np.asarray((upper * (1 - down) + lower * down) * 2 - 1)


def smoothstep(share: Floats) -> Floats:
    """Bend numbers from 0 to 1 into an S-curve that is level at both ends."""
    return np.asarray(share * share * (3 - 2 * share))
