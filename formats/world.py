"""Worlds (.ZZT, .SZT) and saved games (.SAV), which share one format."""

from __future__ import annotations

from collections.abc import Iterable, MutableSequence
from dataclasses import dataclass, field
from typing import Any, overload

from zztpp.formats.board import SIZE_BYTES, parse_board, repack, stated_size, title_of, unpack
from zztpp.formats.layout import (
    BOARD_SIZE,
    SIGNED,
    SUPER_ZZT,
    ZZT,
    Layout,
    layout_of_board,
    read_fields,
    values_of,
    write_fields,
)
from zztpp.formats.records import Board, FormatError, Header

LARGEST_FILE = 64 * 1024 * 1024
TOO_LARGE = "larger than the limit of 64 MB"
MOST_BOARDS = ZZT.most_boards


class BoardList(MutableSequence[Board]):
    """Each board in this list is unpacked when it is first asked for. A damaged one says so in `damage`."""

    layout = ZZT

    def __init__(self, boards: Iterable[Board | bytes] = ()) -> None:
        self._boards = list(boards)
        if record := next((board for board in self._boards if isinstance(board, Board)), None):
            self.layout = layout_of_board(record)

    @classmethod
    def in_layout(cls, boards: Iterable[Board | bytes], layout: Layout) -> BoardList:
        """Make a list of any game's boards. A world is written in the layout of its list."""
        made = cls(boards)
        made.layout = layout
        return made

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
            board = self._boards[index] = unpack(board, self.layout)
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
        """Return every board's title, without unpacking any."""
        return [
            title_of(board, self.layout) if isinstance(board, bytes) else board.title
            for board in self._boards
        ]

    def packed(self) -> list[bytes]:
        """Return every board's bytes, size field included."""
        return [board if isinstance(board, bytes) else repack(board, self.layout) for board in self._boards]


@dataclass(slots=True)
class World(Header):
    boards: BoardList = field(default_factory=BoardList)
    old_header: bool = False
    """The header has the form of early 1991, which has no format mark."""
    padding: bytes = field(default=b"", repr=False)
    """This is the end of the header, which ZZT ignores."""
    trailing: bytes = field(default=b"", repr=False)
    """These bytes follow the last board."""


def layout_of(record: World | Board) -> Layout:
    """Return ZZT or SUPER_ZZT, whichever game the world or board is of."""
    return layout_of_board(record) if isinstance(record, Board) else _board_list(record).layout


def _board_list(world: World) -> BoardList:
    return BoardList(world.boards) if isinstance(world.boards, list) else world.boards


def world_of(boards: Iterable[Board | bytes], layout: Layout) -> World:
    """Make a new world of one game, with all the flag slots that the game has."""
    return World(flags=[""] * layout.flag_count, boards=BoardList.in_layout(boards, layout))


def parse_world(data: bytes) -> World:
    """Read a .ZZT, .SZT or .SAV file. Raise FormatError if it is no world. Damaged boards are no error."""
    data = bytes(data)
    if not data:
        raise FormatError("the file is empty")
    if len(data) > LARGEST_FILE:
        raise FormatError(TOO_LARGE)
    return read_world(data, SUPER_ZZT if data.startswith(SUPER_ZZT.mark) else ZZT)


def parse_board_or_world(data: bytes) -> World:
    """Read a world, or a .BRD file as a world of that one board."""
    if not data or data.startswith((ZZT.mark, SUPER_ZZT.mark)) or _has_old_header(data, ZZT):
        return parse_world(data)
    board = parse_board(data)
    return world_of([board], layout_of(board))


def read_world(data: bytes, layout: Layout) -> World:
    """Read a world of the game that has this layout."""
    old_header = not data.startswith(layout.mark)
    if old_header and not _has_old_header(data, layout):
        raise FormatError(f"not a {layout.name} world")
    if len(data) < layout.header_bytes:
        raise FormatError(f"cut short inside the header, at {len(data)} bytes")
    header = data[0 if old_header else len(layout.mark) : layout.header_bytes]
    values = read_fields(layout.header, header)
    count = values.pop("last_board") + 1
    if count < 1:
        raise FormatError(f"not a {layout.name} world: it claims {count} boards")
    packed, start = [], layout.header_bytes
    for _ in range(count):
        # Only the size fields are trusted here, so that damage stays inside its own board.
        end = start + stated_size(data, start)
        packed.append(data[start:end])
        start = end
    boards, padding = BoardList.in_layout(packed, layout), header[layout.header.sizeof() :].rstrip(b"\0")
    return World(**values, boards=boards, old_header=old_header, padding=padding, trailing=data[start:])


def _has_old_header(data: bytes, layout: Layout) -> bool:
    """With no mark to go by, ask for a likely count of boards and a whole title board."""
    start = layout.header_bytes
    if len(data) <= start or not 0 <= SIGNED.parse(data) < layout.most_boards:
        return False
    return not unpack(data[start : start + stated_size(data, start)], layout).damage


def build_world(world: World) -> bytes:
    """Write a .ZZT, .SZT or .SAV file. Raise FormatError for a value that the format cannot hold."""
    board_list = _board_list(world)
    boards, layout = board_list.packed(), board_list.layout
    if not boards:
        raise FormatError("a world needs at least one board")
    flags = [*world.flags, *[""] * (layout.flag_count - len(world.flags))]
    counted = {"last_board": len(boards) - 1, "flags": flags}
    values = write_fields(layout.header, values_of(world) | counted, "the world")
    header = (b"" if world.old_header else layout.mark) + values + world.padding
    header = header.ljust(layout.header_bytes, b"\0")[: layout.header_bytes]
    # The last board that has any bytes is written as it is, so a file that was cut short stays the same.
    last = max((number for number, board in enumerate(boards) if board), default=0)
    earlier_boards = [_with_true_size(board) for board in boards[:last]]
    last_board = boards[last][: stated_size(boards[last])]
    return b"".join([header, *earlier_boards, last_board, world.trailing])


def _with_true_size(board: bytes) -> bytes:
    """Correct a board's size field, so that one that was cut short does not swallow the next."""
    body = board[SIZE_BYTES : stated_size(board)]
    return BOARD_SIZE.build(len(body)) + body
