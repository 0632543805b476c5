"""Implode, which is method 6: copies of earlier bytes, with trees that give common symbols short codes."""

from __future__ import annotations

from zztpp.formats.old_zips.streams import Bits, copy
from zztpp.formats.records import FormatError

LARGE_WINDOW, THREE_TREES = 2, 4
"""These are flags in the member's header."""
LITERALS, LENGTHS, DISTANCES = 256, 64, 64
"""How many symbols each tree has."""


class _Tree:
    """A tree, as a table that the stream's next bits are looked up in."""

    def __init__(self, bits: Bits, symbol_count: int) -> None:
        runs = [bits.take(8) for _ in range(bits.take(8) + 1)]
        widths = [(run & 15) + 1 for run in runs for _ in range((run >> 4) + 1)]
        self._bits, self._widest = bits, max(widths)
        if len(widths) != symbol_count or sum(2.0**-width for width in widths) > 1:
            raise FormatError("this file's packed data has an impossible tree")
        self._table: list[tuple[int, int] | None] = [None] * (1 << self._widest)
        code, last_width = -1, min(widths)
        for width, symbol in sorted(zip(widths, range(symbol_count), strict=True)):
            code, last_width = (code + 1) << (width - last_width), width
            inverted = code ^ ((1 << width) - 1)
            in_stream_order = int(f"{inverted:0{width}b}"[::-1], 2)
            self._table[in_stream_order :: 1 << width] = [(symbol, width)] * (1 << (self._widest - width))

    def take_symbol(self) -> int:
        found = self._table[self._bits.peek(self._widest)]
        if found is None:
            raise FormatError("this file's packed data has a code that stands for nothing")
        symbol, width = found
        self._bits.take(width)
        return symbol


def explode(packed: bytes, size: int, flags: int, shortest_copy: int) -> bytes:
    bits, output = Bits(packed), bytearray()
    literals = _Tree(bits, LITERALS) if flags & THREE_TREES else None
    lengths, distances = _Tree(bits, LENGTHS), _Tree(bits, DISTANCES)
    low_bits = 7 if flags & LARGE_WINDOW else 6
    while len(output) < size:
        if bits.take(1):
            output.append(literals.take_symbol() if literals else bits.take(8))
            continue
        distance = bits.take(low_bits) + (distances.take_symbol() << low_bits) + 1
        length = lengths.take_symbol()
        if length == LENGTHS - 1:
            length += bits.take(8)
        copy(output, distance, length + shortest_copy)
    return bytes(output[:size])
