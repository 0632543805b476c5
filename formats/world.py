"""Worlds (.ZZT) and saved games (.SAV), which share one format."""

from __future__ import annotations

from collections.abc import Iterable, MutableSequence
from dataclasses import dataclass, field
from typing import Any, overload

from zztpp.formats.board import SIZE_BYTES, build_board, stated_size, title_of, unpack
from zztpp.formats.layout import BOARD_SIZE, HEADER, SIGNED, read, values_of, write
from zztpp.formats.records import Board, FormatError, Header

LARGEST_FILE = 64 * 1024 * 1024
TOO_LARGE = "larger than the limit of 64 MB"
HEADER_BYTES = 512
ZZT_MARK, SUPER_ZZT_MARK = b"\xff\xff", b"\xfe\xff"
MOST_BOARDS = 101
"""The most that ZZT 3.2 can load."""


class BoardList(MutableSequence[Board]):
    """A list of boards, each unpacked when it is first asked for. A damaged one says so in `damage`."""

    def __init__(self, boards: Iterable[Board | bytes] = ()) -> None:
        self._boards = list(boards)

    def __len__(self) -> int:
        return len(self._boards)

    @overload
    def __getitem__(self, index: int) -> Board: ...
    @overload
    def __getitem__(self, index: slice) -> list[Board]: ...
    def __getitem__(self, index: int | slice) -> Board | list[Board]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        board = self._boards[index]
        if isinstance(board, bytes):
            board = self._boards[index] = unpack(board)
        return board

    def __setitem__(self, index: Any, board: Any) -> None:
        self._boards[index] = board

    def __delitem__(self, index: int | slice) -> None:
        del self._boards[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BoardList | list) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} boards>"

    def insert(self, index: int, board: Board) -> None:
        self._boards.insert(index, board)

    def titles(self) -> list[str]:
        """Every board's title, without unpacking any."""
        return [title_of(board) if isinstance(board, bytes) else board.title for board in self._boards]

    def packed(self) -> list[bytes]:
        """Every board's bytes, size field included."""
        return [board if isinstance(board, bytes) else build_board(board) for board in self._boards]


@dataclass(slots=True)
class World(Header):
    boards: BoardList = field(default_factory=BoardList)
    old_header: bool = False
    """The form of early 1991, which has no format mark."""
    padding: bytes = field(default=b"", repr=False)
    """The end of the header, which ZZT ignores."""
    trailing: bytes = field(default=b"", repr=False)
    """What follows the last board."""


def parse_world(data: bytes) -> World:
    """Read a .ZZT or .SAV file. Raises FormatError if it is no world; damaged boards are no error."""
    data = bytes(data)
    if not data:
        raise FormatError("the file is empty")
    if len(data) > LARGEST_FILE:
        raise FormatError(TOO_LARGE)
    if data.startswith(SUPER_ZZT_MARK):
        raise FormatError("a Super ZZT world, which ZZT 3.2 cannot load")
    old_header = not data.startswith(ZZT_MARK)
    if old_header and not _has_old_header(data):
        raise FormatError("not a ZZT world")
    if len(data) < HEADER_BYTES:
        raise FormatError(f"cut short inside the header, at {len(data)} bytes")
    header = data[0 if old_header else len(ZZT_MARK) : HEADER_BYTES]
    values = read(HEADER, header)
    count = values.pop("last_board") + 1
    if count < 1:
        raise FormatError(f"not a ZZT world: it claims {count} boards")
    boards, start = [], HEADER_BYTES
    for _ in range(count):
        # Only the size fields are trusted here, so that damage stays inside its own board.
        end = start + stated_size(data, start)
        boards.append(data[start:end])
        start = end
    padding = header[HEADER.sizeof() :].rstrip(b"\0")
    return World(
        **values, boards=BoardList(boards), old_header=old_header, padding=padding, trailing=data[start:]
    )


def _has_old_header(data: bytes) -> bool:
    """With no mark to go by, ask for a likely count of boards and a whole title board."""
    if len(data) <= HEADER_BYTES or not 0 <= SIGNED.parse(data) < MOST_BOARDS:
        return False
    return not unpack(data[HEADER_BYTES : HEADER_BYTES + stated_size(data, HEADER_BYTES)]).damage


def build_world(world: World) -> bytes:
    """Write a .ZZT or .SAV file. Raises FormatError for a value that the format cannot hold."""
    boards = BoardList(world.boards).packed() if isinstance(world.boards, list) else world.boards.packed()
    if not boards:
        raise FormatError("a world needs at least one board")
    header = write(HEADER, values_of(world) | {"last_board": len(boards) - 1}, "the world")
    header = (b"" if world.old_header else ZZT_MARK) + header + world.padding
    last = max((number for number, board in enumerate(boards) if board), default=0)
    whole = [_self_contained(board) for board in boards[:last]]
    tail = boards[last][: stated_size(boards[last])]
    return b"".join([header.ljust(HEADER_BYTES, b"\0")[:HEADER_BYTES], *whole, tail, world.trailing])


def _self_contained(board: bytes) -> bytes:
    """A board with a true size field: one that was cut short must not swallow the next."""
    body = board[SIZE_BYTES : stated_size(board)]
    return BOARD_SIZE.build(len(body)) + body
