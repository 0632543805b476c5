"""The seeded random number generator that a game owns."""

MULTIPLIER = 134775813
SEED_MASK = 0xFFFFFFFF


class Generator:
    """This is the 32-bit linear congruential generator that ZZT draws from."""

    __slots__ = ("seed",)

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed & SEED_MASK

    def roll(self, sides: int) -> int:
        """Return a number from 0 to `sides` - 1, for 1 to 65,536 sides."""
        self.seed = seed = (self.seed * MULTIPLIER + 1) & SEED_MASK
        return (seed >> 16) % sides
