"""How a board was packed, where that is not as the original packs it.

A dump keeps such a board's whole bytes, which go stale when one of its links is renumbered. These do not.
"""

from __future__ import annotations

from collections.abc import Mapping

from zztpp.formats.board import RUN_BYTES, SIZE_BYTES, pack, stated_size, unpack
from zztpp.formats.layout import BOARD_SIZE, Layout


def _end_of_runs(packed: bytes, layout: Layout) -> int:
    at, tiles_left = SIZE_BYTES + layout.title_bytes, layout.width * layout.height
    while tiles_left > 0 and at < len(packed):
        tiles_left -= packed[at] or 256
        at += RUN_BYTES
    return at


def odd_packing(packed: bytes, layout: Layout) -> dict[str, str]:
    """Return as junk a board's odd runs, the bytes after its last stat, and how many more it claims."""
    usual, start = pack(unpack(packed, layout)), SIZE_BYTES + layout.title_bytes
    end, usual_end = _end_of_runs(packed, layout), _end_of_runs(usual, layout)
    lacking = stated_size(packed) - len(packed)
    junk = {
        "runs": b"" if packed[start:end] == usual[start:usual_end] else packed[start:end],
        "slack": packed[end + len(usual) - usual_end :],
        "lacking": BOARD_SIZE.build(lacking) if lacking else b"",
    }
    return {name: data.hex() for name, data in junk.items() if data}


def with_odd_packing(usual: bytes, junk: Mapping[str, str], layout: Layout) -> bytes:
    """Pack a board as its junk says, unless that no longer gives the same board."""
    runs, slack, lacking = (bytes.fromhex(junk.get(name, "")) for name in ("runs", "slack", "lacking"))
    if not (runs or slack or lacking):
        return usual
    start, end = SIZE_BYTES + layout.title_bytes, _end_of_runs(usual, layout)
    body = usual[SIZE_BYTES:start] + (runs or usual[start:end]) + usual[end:] + slack
    size = len(body) + int.from_bytes(lacking, "little")
    if size >= 1 << 8 * SIZE_BYTES:
        return usual
    odd: bytes = BOARD_SIZE.build(size) + body
    board = unpack(odd, layout)
    return odd if not board.damage and board == unpack(usual, layout) else usual
