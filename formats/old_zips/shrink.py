"""Shrink, which is method 1: each code stands for an earlier code's bytes and one more."""

from __future__ import annotations

from heapq import heappop, heappush

from zztpp.formats.old_zips.streams import Bits
from zztpp.formats.records import FormatError

FIRST_WIDTH, LAST_WIDTH = 9, 13
CONTROL, WIDEN, PARTIAL_CLEAR = 256, 1, 2
CODES = 1 << LAST_WIDTH
FREE = -1
"""The parent of an entry that is not in use."""


class _Table:
    """The entries, which are the codes above CONTROL."""

    def __init__(self) -> None:
        self.last_bytes = bytearray(CODES)
        self._parents = [FREE] * CODES
        self._free = list(range(CONTROL + 1, CODES))
        """A heap, since the lowest is taken first."""
        # These two spare a partial clear from going through the whole table.
        self._child_counts = [0] * CODES
        self._childless: set[int] = set()

    def add(self, parent: int, last_byte: int) -> int | None:
        """Take the lowest free entry and return it, unless the table is full."""
        if not self._free:
            return None
        entry = heappop(self._free)
        self._parents[entry], self.last_bytes[entry] = parent, last_byte
        if not self._child_counts[entry]:
            self._childless.add(entry)
        self._child_counts[parent] += 1
        self._childless.discard(parent)
        return entry

    def free_childless(self) -> None:
        freed, self._childless = self._childless, set()
        for entry in freed:
            parent, self._parents[entry] = self._parents[entry], FREE
            heappush(self._free, entry)
            self._child_counts[parent] -= 1
            if not self._child_counts[parent] and self._parents[parent] != FREE:
                self._childless.add(parent)

    def spell(self, code: int) -> bytearray:
        """Return a code's bytes. They cannot be remembered, since a parent may be freed and used again."""
        parents, last_bytes, backwards = self._parents, self.last_bytes, bytearray()
        for _ in range(CODES):
            if code < CONTROL:
                break
            backwards.append(last_bytes[code])
            code = parents[code]
        if not 0 <= code < CONTROL:
            raise FormatError("this file's packed data has a code that stands for nothing")
        backwards.append(code)
        return backwards[::-1]


def unshrink(packed: bytes, size: int) -> bytes:
    bits, table, output = Bits(packed), _Table(), bytearray()
    width, previous, first_byte = FIRST_WIDTH, 0, 0
    while len(output) < size:
        code = bits.take(width)
        if code != CONTROL:
            # The code may be the very entry that is made for it, so that has a last byte from the start.
            entry = table.add(previous, first_byte) if output else None
            spelt = table.spell(code)
            output += spelt
            previous, first_byte = code, spelt[0]
            if entry:
                table.last_bytes[entry] = first_byte
        elif (order := bits.take(width)) == WIDEN and width < LAST_WIDTH:
            width += 1
        elif order == PARTIAL_CLEAR:
            table.free_childless()
        else:
            raise FormatError("this file's packed data has an unknown control code")
    return bytes(output[:size])
