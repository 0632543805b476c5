"""High-score tables (.HI)."""

from __future__ import annotations

from collections.abc import Iterable

from zztpp.formats.layout import HIGH_SCORE, read, values_of, write
from zztpp.formats.records import FormatError, HighScore

TABLE_LENGTH = 30
ENTRY_BYTES = HIGH_SCORE.sizeof()
TABLE_BYTES = TABLE_LENGTH * ENTRY_BYTES


class _Table(list[HighScore]):
    trailing = b""


def parse_high_scores(data: bytes) -> list[HighScore]:
    """The 30 entries, best first. Raises FormatError if the file is short."""
    if len(data) < TABLE_BYTES:
        raise FormatError(f"not a high-score table: {len(data)} bytes instead of {TABLE_BYTES}")
    starts = range(0, TABLE_BYTES, ENTRY_BYTES)
    table = _Table(HighScore(**read(HIGH_SCORE, data[at : at + ENTRY_BYTES])) for at in starts)
    table.trailing = data[TABLE_BYTES:]
    return table


def build_high_scores(scores: Iterable[HighScore]) -> bytes:
    """A table of up to 30 entries, filled up with unused ones."""
    entries = list(scores)
    if len(entries) > TABLE_LENGTH:
        raise FormatError(f"a high-score table holds {TABLE_LENGTH} entries, not {len(entries)}")
    entries += [HighScore()] * (TABLE_LENGTH - len(entries))
    table = b"".join(write(HIGH_SCORE, values_of(entry), "a high score") for entry in entries)
    return table + (scores.trailing if isinstance(scores, _Table) else b"")
