"""One board's file: its settings, its tiles as numbered rows, and its stats."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from zztpp.formats.layout import Layout
from zztpp.tiles.cp437 import GLYPHS
from zztpp.zzt.tools.dump.records import BoardRecord, built_board, bytes_of, is_stored
from zztpp.zzt.tools.dump.symbols import spelling_of

from .names import NO_BOARD, Links
from .packing import odd_packing, with_odd_packing
from .stat_lines import read_stats, stat_lines
from .syntax import (
    NUL,
    Form,
    Line,
    SourceError,
    checked_text,
    hex_of,
    junk_key,
    junk_name,
    number_of,
    once,
    quoted,
    scan,
    text_of,
)

SIDES = "north", "south", "west", "east"
TEXTS = "title", "message"
NUMBERS = "max_shots", "dark", "reenter", "time_limit", "entry_x", "entry_y", "camera_x", "camera_y"
ELEMENTS, COLOURS, TEXT = PLANES = "elements", "colours", "text"
DAMAGED, NO_COLOUR = "damaged", ".."
Rows = dict[int, Line]


def board_text(board: BoardRecord | str, layout: Layout, links: Links) -> str:
    if isinstance(board, str):
        return f"# This board cannot be read, so these are its bytes.\n{DAMAGED}: {board}\n"
    lines = [f"title: {quoted(board.title)}"]
    exits = (links.name(other) if other else NO_BOARD for other in board.exits)
    lines += [f"{side}: {name}" for side, name in zip(SIDES, exits, strict=True)]
    lines += [f"{name}: {getattr(board, name)}" for name in NUMBERS if is_stored(name, layout)]
    if board.message:
        lines.append(f"message: {quoted(board.message)}")
    junk = dict(board.junk)
    if packed := junk.pop("packed", ""):
        junk |= odd_packing(bytes.fromhex(packed), layout)
    lines += [f"{junk_key(name)}: {data}" for name, data in junk.items()]
    return "\n".join(
        [*lines, *_plane_lines(board, layout), *stat_lines(board, spelling_of(layout), links), ""]
    )


def _plane_lines(board: BoardRecord, layout: Layout) -> Iterator[str]:
    """Rows are numbered, so git cannot take one for another that looks the same."""
    text_tile = re.compile(f"[{spelling_of(layout).text_symbols}]")
    colours, texts = dict(enumerate(board.colours, start=1)), {}
    for y, symbols in enumerate(board.elements, start=1):
        if columns := [found.start() for found in text_tile.finditer(symbols)]:
            pairs, text = re.findall("..", colours[y]), [" "] * layout.width
            for x in columns:
                text[x], pairs[x] = GLYPHS[int(pairs[x], 16)], NO_COLOUR
            colours[y], texts[y] = "".join(pairs), "".join(text).replace("\0", NUL)
    for name, rows in (
        (ELEMENTS, dict(enumerate(board.elements, start=1))),
        (TEXT, texts),
        (COLOURS, colours),
    ):
        if rows:
            step = 5 * len(next(iter(rows.values()))) // layout.width
            ruler = "".join(f"{x:>{step}}" for x in range(5, layout.width + 1, 5))
            yield from ("", f"[{name}]", f"#  {ruler}", *(f"{y:02}|{row}|" for y, row in rows.items()))


def read_board(text: str, layout: Layout, links: Links) -> bytes:
    """Return the packed board that a file describes."""
    lines = [line for line in scan(text) if line.form is not Form.COMMENT]
    if len(lines) == 1 and lines[0].key == DAMAGED:
        return bytes.fromhex(hex_of(lines[0]))
    first_stat = next((at for at, line in enumerate(lines) if line.form is Form.STAT), len(lines))
    board, seen = BoardRecord("", [], [], []), set[str]()
    planes: dict[str, Rows] = {name: {} for name in PLANES}
    rows: Rows | None = None
    for line in lines[:first_stat]:
        if line.form is Form.FIELD:
            once(line, seen)
            _set_field(board, line, layout, links)
        elif line.form is Form.SECTION and line.key in planes:
            rows = planes[line.key]
        elif line.form is Form.ROW and rows is not None:
            y = int(line.key)
            if y in rows or not 1 <= y <= layout.height:
                raise line.error(f"row {y} is {'given twice' if y in rows else 'off the board'}")
            rows[y] = line
        else:
            raise line.error('this is no setting ("dark: 1"), row ("01|...|") or stat ("[lion at 4,7]")')
    _read_tiles(board, planes, layout)
    read_stats(lines[first_stat:], board, spelling_of(layout), links)
    return with_odd_packing(built_board(board, layout), board.junk, layout)


def _set_field(board: BoardRecord, line: Line, layout: Layout, links: Links) -> None:
    if line.key in SIDES:
        has_exit = line.value.lower() not in (NO_BOARD, "")
        exits = dict(zip(SIDES, board.exits, strict=True)) | {line.key: links.number(line) if has_exit else 0}
        if has_exit and not exits[line.key]:
            raise line.error(f"{line.value} is the first board, to which no exit can lead")
        north, south, west, east = exits.values()
        board.exits = north, south, west, east
    elif line.key in (*TEXTS, *NUMBERS) and is_stored(line.key, layout):
        setattr(board, line.key, text_of(line) if line.key in TEXTS else number_of(line))
    elif name := junk_name(line):
        board.junk[name] = hex_of(line)
    else:
        raise line.error(f'a board of {layout.name} has no setting called "{line.key}"')


def _row(planes: dict[str, Rows], name: str, y: int, length: int) -> Line:
    line = planes[name].get(y)
    if line is None:
        raise SourceError(f"[{name}] has no row {y}")
    if len(line.value) != length:
        raise line.error(f"this row has {len(line.value)} characters between its bars, and needs {length}")
    return line


def _read_tiles(board: BoardRecord, planes: dict[str, Rows], layout: Layout) -> None:
    spelling, width = spelling_of(layout), layout.width
    for y in range(1, layout.height + 1):
        elements, colours = _row(planes, ELEMENTS, y, width), _row(planes, COLOURS, y, 2 * width)
        if unknown := set(elements.value) - spelling.ids.keys():
            raise elements.error(f"{min(unknown)!r} is not the symbol of an element of {layout.name}")
        pairs = re.findall("..", colours.value)
        if y in planes[TEXT] or not set(elements.value).isdisjoint(spelling.text_symbols):
            _put_text(pairs, elements.value, _row(planes, TEXT, y, width), spelling.text_symbols)
        row = "".join(pairs)
        if wrong := re.search("[^0-9A-Fa-f]", row):
            raise colours.error(f"the tile at {wrong.start() // 2 + 1},{y} needs a colour of two hex digits")
        board.elements.append(elements.value)
        board.colours.append(row)


def _put_text(pairs: list[str], symbols: Sequence[str], text: Line, text_symbols: str) -> None:
    """Put each text tile's character in place of its colour, which is where a board keeps it."""
    for x, code in enumerate(bytes_of(checked_text(text.value, text.number))):
        if symbols[x] in text_symbols:
            pairs[x] = f"{code:02x}"
        elif code != ord(" "):
            raise text.error(f"column {x + 1} has text, so in [{ELEMENTS}] it needs a digit from 1 to 7")
