"""The boards that are not on the screen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol


class Packable(Protocol):
    def pack(self) -> bytes: ...
    def unpack(self, packed: bytes) -> None: ...


class PackedBoards:
    """One board is live; the others are frozen as bytes, which snapshots can share."""

    def __init__(self, live: Packable, boards: Iterable[bytes], current: int) -> None:
        """`live` is to hold board `current`; filling it is left to the caller."""
        self._live = live
        self.boards = tuple(boards)
        self.current = current

    def change_to(self, number: int) -> None:
        """Pack the live board and unpack another, or the same one again if there is no such board."""
        self.boards = (*self.boards[: self.current], self._live.pack(), *self.boards[self.current + 1 :])
        if 0 <= number < len(self.boards):
            self.current = number
        self._live.unpack(self.boards[self.current])
