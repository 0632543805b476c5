"""What the decoders share: reading bits, and repeating earlier output."""

from __future__ import annotations

from zztpp.formats.records import FormatError

BYTES_AT_ONCE = 6


class Bits:
    """Numbers from packed bytes. Both bytes and numbers have their lowest bit first."""

    def __init__(self, packed: bytes) -> None:
        self._packed, self._position = packed, 0
        self._held, self._held_count = 0, 0

    def peek(self, count: int) -> int:
        """Return the next bits without taking them. Any beyond the end are 0."""
        if self._held_count < count:
            more = self._packed[self._position : self._position + BYTES_AT_ONCE]
            self._position += BYTES_AT_ONCE
            self._held |= int.from_bytes(more, "little") << self._held_count
            self._held_count += 8 * len(more)
        return self._held & ((1 << count) - 1)

    def take(self, count: int) -> int:
        if self._held_count < count:
            self.peek(count)
            if self._held_count < count:
                raise FormatError("this file's packed data ends early")
        number = self._held & ((1 << count) - 1)
        self._held >>= count
        self._held_count -= count
        return number


def copy(output: bytearray, distance: int, length: int) -> None:
    """Repeat bytes from `distance` back. The copy may overlap itself, and places before the start are 0."""
    start = len(output) - distance
    if start < 0:
        zeros = min(-start, length)
        output += bytes(zeros)
        start, length = 0, length - zeros
    run = output[start : start + length]
    output += run if length <= distance else (run * (length // distance + 1))[:length]
