"""One board, as it stands in a world and in a .BRD file."""

from __future__ import annotations

import re
from functools import lru_cache

from zztpp.formats.layout import (
    BOARD_SIZE,
    LAYOUTS,
    SIGNED,
    ZZT,
    Layout,
    layout_of_board,
    read_fields,
    values_of,
    write_fields,
)
from zztpp.formats.records import Board, FormatError, Settings

SIZE_BYTES = BOARD_SIZE.sizeof()
# These three are ZZT 3.2's, for the editor and other tools that handle only its boards.
TITLE_BYTES, STAT_BYTES, LARGEST_SAFE_BOARD = ZZT.title_bytes, ZZT.stat_bytes, ZZT.largest_safe_board
RUN_BYTES, LONGEST_RUN = 3, 255
LARGEST_BOARD, LONGEST_PROGRAM = 0xFFFF, 0x7FFF
_RUN = re.compile(rb"((..)\2{0,%d})" % (LONGEST_RUN - 1), re.DOTALL)


def parse_board(data: bytes) -> Board:
    """Read a .BRD file of either game. Raise FormatError unless it holds a whole board."""
    board = unpack_either(data)
    if board.damage:
        raise FormatError(f"not a ZZT board: {board.damage}")
    return board


def build_board(board: Board) -> bytes:
    """Write a .BRD file. Raise FormatError for a value that the format cannot hold."""
    return repack(board, layout_of_board(board))


def stated_size(data: bytes, start: int = 0) -> int:
    """Return how many bytes the board at `start` claims to have, its size field included."""
    return SIZE_BYTES + int.from_bytes(data[start : start + SIZE_BYTES], "little")


def title_of(data: bytes, layout: Layout = ZZT) -> str:
    """Read a packed board's title, and nothing else of it."""
    title = data[SIZE_BYTES : SIZE_BYTES + layout.title_bytes]
    return str(layout.title.parse(title.ljust(layout.title_bytes, b"\0")))


def unpack(data: bytes, layout: Layout = ZZT) -> Board:
    """Read as much of a board as can be read. Its `damage` says what stopped the reading."""
    return _read(data, layout)[0]


def unpack_either(data: bytes) -> Board:
    """Read a board whose game is not known. Boards have no mark, so the layout that fits best decides."""

    def misfit(reading: tuple[Board, int]) -> tuple[bool, bool, bool]:
        board, bytes_left = reading
        if board.damage:
            return True, True, True
        return False, bytes_left > 0, not board.has_place(board.stats[0].x, board.stats[0].y)

    return min((_read(data, layout) for layout in LAYOUTS), key=misfit)[0]


def _read(data: bytes, layout: Layout) -> tuple[Board, int]:
    """Return the board, and how many of its bytes were left over."""
    board = layout.board_record.blank()
    board.source = data
    body, at = data[: stated_size(data)], SIZE_BYTES

    def take(size: int, part: str) -> bytes:
        nonlocal at
        if at + size > len(body):
            raise FormatError(f"it ends in {part}" if body else "the file ends before it")
        at += size
        return body[at - size : at]

    try:
        board.title = layout.title.parse(take(layout.title_bytes, "its title"))
        take(_read_tiles(body, at, board), "its tiles")
        settings = Settings(**read_fields(layout.settings, take(layout.settings_bytes, "its settings")))
        count = SIGNED.parse(take(SIGNED.sizeof(), "its settings")) + 1
        if count < 1:
            raise FormatError(f"it claims {count} stats")
        board.settings = settings
        for index in range(count):
            stat, length = layout.read_stat(take(layout.stat_bytes, f"stat {index} of {count}"))
            stat.program = take(max(length, 0), f"the program of stat {index}")
            stat.bound_to = max(-length, 0)
            board.stats.append(stat)
    except FormatError as error:
        board.damage = str(error)
    return board, len(body) - at


def _read_tiles(body: bytes, start: int, board: Board) -> int:
    """Fill in the tiles from the runs at `start`. Return their size, or too much if they are cut short."""
    tiles, wanted, at = bytearray(), 2 * len(board.elements), start
    for at in range(start, len(body) - RUN_BYTES + 1, RUN_BYTES):
        # QUIRK(zero_run): a count of 0 means 256.
        tiles += body[at + 1 : at + RUN_BYTES] * (body[at] or 256)
        if len(tiles) >= wanted:
            break
    count = min(len(tiles), wanted) // 2
    board.elements[:count], board.colours[:count] = tiles[0:wanted:2], tiles[1:wanted:2]
    return at + RUN_BYTES - start if len(tiles) >= wanted else len(body) + 1


def repack(board: Board, layout: Layout) -> bytes:
    """Return the bytes that the board was read from if it is unedited, and otherwise pack it."""
    if board.source is not None and unpack(board.source, layout) == board:
        return board.source
    return pack(board, layout)


def pack(board: Board, layout: Layout | None = None) -> bytes:
    """Write the board as the original writes it."""
    layout = layout or layout_of_board(board)
    what, area = f"board {board.title!r}", layout.board_record.width * layout.board_record.height
    if len(board.elements) != area or len(board.colours) != area:
        raise FormatError(f"{what} must have {area} tiles")
    if not board.stats:
        raise FormatError(f"{what} needs a stat for the player")
    size = packed_size(board, layout)
    if size > LARGEST_BOARD:
        raise FormatError(f"{what} takes {size} bytes, and a file holds at most {LARGEST_BOARD}")
    parts = [
        BOARD_SIZE.build(size),
        layout.title.build(board.title),
        _runs_of_tiles(board),
        write_fields(layout.settings, values_of(board.settings), what),
        SIGNED.build(len(board.stats) - 1),
    ]
    for index, stat in enumerate(board.stats):
        program = b"" if stat.bound_to else stat.program
        length = len(program) or -stat.bound_to
        parts += [layout.write_stat(stat, length, f"{what}, stat {index}"), program]
    return b"".join(parts)


def packed_size(board: Board, layout: Layout | None = None) -> int:
    """Return what the board's size field would say."""
    layout = layout or layout_of_board(board)
    programs = sum(len(stat.program) for stat in board.stats if not stat.bound_to)
    stats = SIGNED.sizeof() + len(board.stats) * layout.stat_bytes + programs
    return layout.title_bytes + len(_runs_of_tiles(board)) + layout.settings_bytes + stats


def _runs_of_tiles(board: Board) -> bytes:
    tiles = bytearray(2 * len(board.elements))
    tiles[::2], tiles[1::2] = board.elements, board.colours
    return _runs_of(bytes(tiles))


@lru_cache(maxsize=1)
def _runs_of(tiles: bytes) -> bytes:
    """The last answer is kept, since a board is measured and then packed."""
    return b"".join([b"%c%b" % (len(run) // 2, tile) for run, tile in _RUN.findall(tiles)])
