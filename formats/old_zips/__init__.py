"""Shrink, Reduce and Implode: the ways that PKZIP packed files before 1993, which `zipfile` cannot read."""

from __future__ import annotations

import zlib
from collections.abc import Iterator

from zztpp.formats.old_zips.implode import LARGE_WINDOW, THREE_TREES, explode
from zztpp.formats.old_zips.reduce import expand
from zztpp.formats.old_zips.shrink import unshrink
from zztpp.formats.records import FormatError

SHRINK, REDUCE, IMPLODE = 1, range(2, 6), 6
OLD_METHODS = (SHRINK, *REDUCE, IMPLODE)
LARGEST_OLD_MEMBER = 4 << 20
"""The decoders are slow, and these methods come from the time of the floppy disk."""


def check_size(size: int) -> None:
    if size > LARGEST_OLD_MEMBER:
        raise FormatError(f"over the limit of {LARGEST_OLD_MEMBER >> 20} MB for a zip's old packing methods")


def unpack(packed: bytes, method: int, flags: int, size: int, crc: int) -> bytes:
    """Unpack a member, given the fields of its header. No more than `size` bytes are ever made."""
    check_size(size)
    try:
        for data in _readings(packed, method, flags, size) if size else [b""]:
            if zlib.crc32(data) == crc:
                return data
    except FormatError as error:
        raise FormatError(f"a damaged zip: {error}") from error
    raise FormatError("a damaged zip: this file fails its CRC check")


def _readings(packed: bytes, method: int, flags: int, size: int) -> Iterator[bytes]:
    """Yield what the packed bytes may mean, the likeliest first."""
    if method == SHRINK:
        yield unshrink(packed, size)
    elif method in REDUCE:
        yield expand(packed, size, factor=method - 1)
    else:
        by_trees, by_window = (3 if flags & flag else 2 for flag in (THREE_TREES, LARGE_WINDOW))
        try:
            yield explode(packed, size, flags, shortest_copy=by_trees)
        except FormatError:
            if by_window == by_trees:
                raise
        # PKZIP 1.01 and 1.02 chose the shortest copy by the window, and nothing in a zip says so.
        if by_window != by_trees:
            yield explode(packed, size, flags, shortest_copy=by_window)
