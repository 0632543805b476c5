"""Chance: dice for things that happen in turn, and noise for things that depend only on a place."""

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
    """A seed for one purpose, so that changing how often one thing rolls changes nothing else."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:4])


class Dice(Generator):
    __slots__ = ()

    def fraction(self) -> float:
        return self.roll(SIDES) / SIDES

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, least: int, most: int) -> int:
        return least + int(self.fraction() * (most - least + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def weighted(self, choices: Sequence[T], weights: Sequence[float]) -> T:
        left = self.fraction() * sum(weights)
        for choice, weight in zip(choices, weights, strict=True):
            if (left := left - weight) < 0:
                return choice
        return choices[-1]

    def shuffled(self, choices: Sequence[T]) -> list[T]:
        return sorted(choices, key=lambda _: self.fraction())


def scatter(seed: int, x: Ints | int, y: Ints | int) -> Floats:
    """A number from 0 to 1 for each place. The hash is ours, so that no release changes a site."""
    mixed = (np.atleast_1d(x).astype(np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)) ^ (
        np.atleast_1d(y).astype(np.uint32) * np.uint32(0x85EBCA77)
    )
    for shift, multiplier in ((16, 0x7FEB352D), (15, 0x846CA68B)):
        mixed = (mixed ^ (mixed >> np.uint32(shift))) * np.uint32(multiplier)
    return np.asarray((mixed ^ (mixed >> np.uint32(16))) / 2.0**32)


def swell(seed: int, x: Floats | Ints, y: Floats | Ints, span: float) -> Floats:
    """Smooth noise from -1 to 1, with a rise or a dip about every `span`."""
    (left, across), (top, down) = (np.divmod(axis / span, 1) for axis in (x, y))
    across, down = (t * t * (3 - 2 * t) for t in (across, down))
    column, row = left.astype(np.int64), top.astype(np.int64)
    upper, lower = (
        scatter(seed, column, row + dy) * (1 - across) + scatter(seed, column + 1, row + dy) * across
        for dy in (0, 1)
    )
    return np.asarray((upper * (1 - down) + lower * down) * 2 - 1)
