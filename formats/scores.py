"""High-score tables (.HI)."""

from __future__ import annotations

from collections.abc import Iterable

from zztpp.formats.layout import ZZT, Layout, read_fields, values_of, write_fields
from zztpp.formats.records import FormatError, HighScore

TABLE_LENGTH = 30


class _Table(list[HighScore]):
    """A table remembers the bytes that followed it in its file."""

    trailing = b""


def parse_high_scores(data: bytes) -> list[HighScore]:
    """Read the 30 entries, best first. Raise FormatError if the file is short."""
    return read_high_scores(data, ZZT)


def build_high_scores(scores: Iterable[HighScore]) -> bytes:
    """Write a table of up to 30 entries, and fill it up with unused ones."""
    return write_high_scores(scores, ZZT)


def read_high_scores(data: bytes, layout: Layout) -> list[HighScore]:
    entry_bytes = layout.high_score.sizeof()
    table_bytes = TABLE_LENGTH * entry_bytes
    if len(data) < table_bytes:
        raise FormatError(f"not a high-score table: {len(data)} bytes instead of {table_bytes}")
    entries = [bytes(data[at : at + entry_bytes]) for at in range(0, table_bytes, entry_bytes)]
    # Most entries are unused and alike, and a table is read at every start, so each is parsed only once.
    fields = {entry: read_fields(layout.high_score, entry) for entry in set(entries)}
    table = _Table(HighScore(**fields[entry]) for entry in entries)
    table.trailing = data[table_bytes:]
    return table


def write_high_scores(scores: Iterable[HighScore], layout: Layout) -> bytes:
    entries = list(scores)
    if len(entries) > TABLE_LENGTH:
        raise FormatError(f"a high-score table holds {TABLE_LENGTH} entries, not {len(entries)}")

    def written(entry: HighScore) -> bytes:
        return write_fields(layout.high_score, values_of(entry), "a high score")

    table = b"".join(map(written, entries)) + written(HighScore()) * (TABLE_LENGTH - len(entries))
    return table + (scores.trailing if isinstance(scores, _Table) else b"")
