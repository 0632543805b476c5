"""Reduce, which is methods 2 to 5: copies of earlier bytes, with short codes for a byte's usual followers."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.formats.old_zips.streams import Bits, copy
from zztpp.formats.records import FormatError

ESCAPE, MOST_FOLLOWERS, SHORTEST_COPY = 144, 32, 3


def _symbols(bits: Bits) -> Iterator[int]:
    lists = [[bits.take(8) for _ in range(bits.take(6))] for _ in range(256)][::-1]
    if max(map(len, lists)) > MOST_FOLLOWERS:
        raise FormatError("this file's packed data has too long a list of followers")
    index_widths = [max((len(followers) - 1).bit_length(), 1) for followers in lists]
    symbol = 0
    while True:
        followers = lists[symbol]
        if not followers or bits.take(1):
            symbol = bits.take(8)
        elif (index := bits.take(index_widths[symbol])) < len(followers):
            symbol = followers[index]
        else:
            raise FormatError("this file's packed data points beyond a list of followers")
        yield symbol


def expand(packed: bytes, size: int, factor: int) -> bytes:
    """`factor` is from 1 to 4. It says how many bits of a copy's first symbol belong to the distance."""
    symbols, output = _symbols(Bits(packed)), bytearray()
    length_bits = 8 - factor
    length_mask = (1 << length_bits) - 1
    while len(output) < size:
        symbol = next(symbols)
        if symbol != ESCAPE or not (first := next(symbols)):
            output.append(symbol)
            continue
        length = first & length_mask
        if length == length_mask:
            length += next(symbols)
        distance = 256 * (first >> length_bits) + next(symbols) + 1
        copy(output, distance, length + SHORTEST_COPY)
    return bytes(output[:size])
