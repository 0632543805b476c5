"""The bound on the work that programs may do, so that none can freeze a game."""

TEXT_BYTES_PER_UNIT = 8
"""Zapping or restoring a label searches and copies the whole program, and is charged by its length."""


class Budget:
    """The unit is about one step of a program. Programs wait while none is left, so a host refills it."""

    __slots__ = ("left", "size")

    def __init__(self, size: int) -> None:
        self.size = self.left = size

    def refill(self) -> None:
        self.left = self.size
