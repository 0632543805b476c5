"""High-score tables (.HI, and Super ZZT's .HGS)."""

from __future__ import annotations

from collections.abc import Iterable

from zztpp.formats.layout import SUPER_ZZT, ZZT, Layout, read_fields, values_of, write_fields
from zztpp.formats.records import FormatError, HighScore

TABLE_LENGTH = 30


class _Table(list[HighScore]):
    """A table remembers its game, and the bytes that followed it in its file."""

    layout = ZZT
    trailing = b""


def parse_high_scores(data: bytes, layout: Layout | None = None) -> list[HighScore]:
    """Read the 30 entries, best first. Raise FormatError if the file is short.

    Unless a layout is given, a file is Super ZZT's if it has just the size of that game's table.
    """
    has_super_size = len(data) == TABLE_LENGTH * SUPER_ZZT.high_score.sizeof()
    return read_high_scores(data, layout or (SUPER_ZZT if has_super_size else ZZT))


def build_high_scores(scores: Iterable[HighScore], layout: Layout | None = None) -> bytes:
    """Write a table of up to 30 entries, and fill it up with unused ones.

    Unless a layout is given, it is the one that the table was read in, or else ZZT's.
    """
    return write_high_scores(scores, layout or (scores.layout if isinstance(scores, _Table) else ZZT))


def read_high_scores(data: bytes, layout: Layout) -> list[HighScore]:
    entry_bytes = layout.high_score.sizeof()
    table_bytes = TABLE_LENGTH * entry_bytes
    if len(data) < table_bytes:
        raise FormatError(f"not a high-score table: {len(data)} bytes instead of {table_bytes}")
    entries = [bytes(data[at : at + entry_bytes]) for at in range(0, table_bytes, entry_bytes)]
    # Most entries are unused and alike, and a table is read at every start, so each is parsed only once.
    fields = {entry: read_fields(layout.high_score, entry) for entry in set(entries)}
    table = _Table(HighScore(**fields[entry]) for entry in entries)
    table.layout, table.trailing = layout, data[table_bytes:]
    return table


def write_high_scores(scores: Iterable[HighScore], layout: Layout) -> bytes:
    entries = list(scores)
    if len(entries) > TABLE_LENGTH:
        raise FormatError(f"a high-score table holds {TABLE_LENGTH} entries, not {len(entries)}")

    def written(entry: HighScore) -> bytes:
        return write_fields(layout.high_score, values_of(entry), "a high score")

    table = b"".join(map(written, entries)) + written(HighScore()) * (TABLE_LENGTH - len(entries))
    return table + (scores.trailing if isinstance(scores, _Table) else b"")
