"""One board, as it stands in a world and in a .BRD file."""

from __future__ import annotations

import re

from zztpp.formats.layout import (
    BOARD_SIZE,
    SETTINGS,
    SIGNED,
    STAT,
    TITLE,
    read,
    read_stat,
    values_of,
    write,
    write_stat,
)
from zztpp.formats.records import AREA, Board, FormatError, Settings

SIZE_BYTES = BOARD_SIZE.sizeof()
TITLE_BYTES, SETTINGS_BYTES, STAT_BYTES = TITLE.sizeof(), SETTINGS.sizeof(), STAT.sizeof()
RUN_BYTES, LONGEST_RUN = 3, 255
LARGEST_BOARD, LONGEST_PROGRAM = 0xFFFF, 0x7FFF
LARGEST_SAFE_BOARD = 20_000
"""Packing a larger one overruns a buffer in ZZT 3.2."""
_RUN = re.compile(rb"((..)\2{0,%d})" % (LONGEST_RUN - 1), re.DOTALL)


def parse_board(data: bytes) -> Board:
    """Read a .BRD file. Raises FormatError unless it holds a whole board."""
    board = unpack(data)
    if board.damage:
        raise FormatError(f"not a ZZT board: {board.damage}")
    return board


def build_board(board: Board) -> bytes:
    """Write a .BRD file. Raises FormatError for a value that the format cannot hold."""
    if board.source is not None and unpack(board.source) == board:
        return board.source
    return pack(board)


def stated_size(data: bytes, start: int = 0) -> int:
    """The bytes that the board at `start` claims, its size field included."""
    return SIZE_BYTES + int.from_bytes(data[start : start + SIZE_BYTES], "little")


def title_of(data: bytes) -> str:
    return str(TITLE.parse(data[SIZE_BYTES : SIZE_BYTES + TITLE_BYTES].ljust(TITLE_BYTES, b"\0")))


def unpack(data: bytes) -> Board:
    """As much of a board as can be read; `damage` says what stopped the reading."""
    board = Board(source=data)
    body, at = data[: stated_size(data)], SIZE_BYTES

    def take(size: int, part: str) -> bytes:
        nonlocal at
        if at + size > len(body):
            raise FormatError(f"it ends in {part}" if body else "the file ends before it")
        at += size
        return body[at - size : at]

    try:
        board.title = TITLE.parse(take(TITLE_BYTES, "its title"))
        filled = 0
        while filled < AREA:
            count, element, colour = take(RUN_BYTES, "its tiles")
            # QUIRK(zero_run): a count of 0 means 256.
            count = min(count or 256, AREA - filled)
            board.elements[filled : filled + count] = bytes([element]) * count
            board.colours[filled : filled + count] = bytes([colour]) * count
            filled += count
        settings = Settings(**read(SETTINGS, take(SETTINGS_BYTES, "its settings")))
        count = SIGNED.parse(take(SIGNED.sizeof(), "its settings")) + 1
        if count < 1:
            raise FormatError(f"it claims {count} stats")
        board.settings = settings
        for index in range(count):
            stat, length = read_stat(take(STAT_BYTES, f"stat {index} of {count}"))
            stat.program = take(max(length, 0), f"the program of stat {index}")
            stat.bound_to = max(-length, 0)
            board.stats.append(stat)
    except FormatError as error:
        board.damage = str(error)
    return board


def pack(board: Board) -> bytes:
    """The board as the original writes it."""
    what = f"board {board.title!r}"
    if len(board.elements) != AREA or len(board.colours) != AREA:
        raise FormatError(f"{what} must have {AREA} tiles")
    if not board.stats:
        raise FormatError(f"{what} needs a stat for the player")
    size = packed_size(board)
    if size > LARGEST_BOARD:
        raise FormatError(f"{what} takes {size} bytes, and a file holds at most {LARGEST_BOARD}")
    parts = [BOARD_SIZE.build(size), TITLE.build(board.title), _runs(board)]
    parts += [write(SETTINGS, values_of(board.settings), what), SIGNED.build(len(board.stats) - 1)]
    for index, stat in enumerate(board.stats):
        program = b"" if stat.bound_to else stat.program
        parts += [write_stat(stat, len(program) or -stat.bound_to, f"{what}, stat {index}"), program]
    return b"".join(parts)


def packed_size(board: Board) -> int:
    """What the size field would say."""
    stats = sum(STAT_BYTES + (0 if stat.bound_to else len(stat.program)) for stat in board.stats)
    return TITLE_BYTES + len(_runs(board)) + SETTINGS_BYTES + SIGNED.sizeof() + stats


def _runs(board: Board) -> bytes:
    tiles = bytearray(2 * AREA)
    tiles[::2], tiles[1::2] = board.elements, board.colours
    return b"".join([b"%c%b" % (len(run) // 2, tile) for run, tile in _RUN.findall(tiles)])
