"""The seeded random number generator that a game owns."""

import numpy as np

MULTIPLIER = 134775813
SEED_MASK = 0xFFFFFFFF
BATCH = 512
# After n + 1 rolls the seed is `seed * _FACTORS[n] + _OFFSETS[n]`, in 32 bits.
_FACTORS = np.full(BATCH, MULTIPLIER, np.uint32).cumprod(dtype=np.uint32)
_OFFSETS = _FACTORS.cumsum(dtype=np.uint32) - _FACTORS + np.uint32(1)


class Generator:
    """This is the 32-bit linear congruential generator that ZZT draws from."""

    __slots__ = ("seed",)

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed & SEED_MASK

    def roll(self, sides: int) -> int:
        """Return a number from 0 to `sides` - 1, for 1 to 65,536 sides."""
        self.seed = seed = (self.seed * MULTIPLIER + 1) & SEED_MASK
        return (seed >> 16) % sides


class BatchedGenerator:
    """It gives the same numbers in half the time, by working out many at once. Setting its seed is dearer."""

    __slots__ = ("_ahead", "_first_seed", "_seeds")

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    @property
    def seed(self) -> int:
        rolled = len(self._seeds) - len(self._ahead)
        return int(self._seeds[rolled - 1]) if rolled else self._first_seed

    @seed.setter
    def seed(self, seed: int) -> None:
        self._first_seed, self._seeds = seed & SEED_MASK, np.empty(0, np.uint32)
        self._ahead: list[int] = []
        """These are the top halves of the seeds to come, with the next one last."""

    def roll(self, sides: int) -> int:
        """Return a number from 0 to `sides` - 1, for 1 to 65,536 sides."""
        try:
            return self._ahead.pop() % sides
        except IndexError:
            self._work_ahead()
            return self._ahead.pop() % sides

    def _work_ahead(self) -> None:
        self._seeds = _FACTORS * np.uint32(self.seed) + _OFFSETS
        self._ahead = (self._seeds[::-1] >> 16).tolist()
