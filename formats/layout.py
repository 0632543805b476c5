"""The byte layouts of ZZT's and Super ZZT's files, with each game's sizes and limits.

Fields have the names that they have in the records. A field that a layout lacks keeps the record's default.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from operator import attrgetter
from typing import Any

from construct import (
    Array,
    Bytes,
    Construct,
    ConstructError,
    ExprAdapter,
    FormatField,
    Int8ul,
    Int16sl,
    Int16ul,
    Int32ul,
    Struct,
)

from zztpp.formats.records import (
    ENCODING,
    FLAG_COUNT,
    KEY_COUNT,
    MESSAGE_ROOM,
    NAME_ROOM,
    TITLE_ROOM,
    Board,
    FormatError,
    Stat,
    StoredText,
    SuperBoard,
    Tile,
    binding_as_stored,
    binding_taken_over,
    owner_in_order,
    owner_of,
)

SIGNED, BOARD_SIZE = Int16sl, Int16ul
SUPER_FLAG_COUNT, SUPER_TITLE_ROOM = 16, 60


@dataclass(eq=False, repr=False)
class Layout:
    """A layout holds all that differs between the files of two games of the ZZT family."""

    name: str
    mark: bytes
    """A world starts with these bytes."""
    world_suffix: str
    scores_suffix: str
    header_bytes: int
    header: Struct
    board_record: type[Board]
    """Boards are read into this record, which gives their width and height."""
    title: Construct[Any, Any]
    settings: Struct
    stat: Struct
    """This is made by `stat_fields`."""
    high_score: Struct
    most_boards: int
    """The original cannot load more boards than this."""
    most_stats: int
    """The original adds no stat to a board that has this many, the player included."""
    flag_count: int
    largest_safe_board: int
    """Packing a board of more bytes than this overruns a buffer in the original."""
    owner_of: Callable[[list[Stat], int], int | None]
    """This finds the stat that holds the program which another is bound to."""
    dangling_binding: Callable[[list[Stat], int], int]
    """This gives what the game keeps of a binding for which `owner_of` finds no stat."""

    def __repr__(self) -> str:
        return f"<the layout of {self.name}>"

    def __reduce__(self) -> tuple[Callable[[str], Layout], tuple[str]]:
        """Layouts are told apart by identity, so a copy or a pickle of one is the same one."""
        return layout_named, (self.name,)

    @property
    def width(self) -> int:
        return self.board_record.width

    @property
    def height(self) -> int:
        return self.board_record.height

    @property
    def title_room(self) -> int:
        return self.title_bytes - 1

    def stores(self, name: str) -> bool:
        """Return whether the game has this field of World or Settings, such as "dark" or "stones"."""
        return name in self._stored_names

    @cached_property
    def _stored_names(self) -> set[str | None]:
        return {field.name for field in (*self.header.subcons, *self.settings.subcons)}

    @cached_property
    def title_bytes(self) -> int:
        return self.title.sizeof()

    @cached_property
    def settings_bytes(self) -> int:
        return self.settings.sizeof()

    @cached_property
    def stat_bytes(self) -> int:
        return self.stat.sizeof()

    @cached_property
    def _quick_stat(self) -> struct.Struct:
        """This is `stat` for the struct module, which is many times quicker. Boards are packed in play."""
        parts = (field.subcon for field in self.stat.subcons)  # type: ignore[attr-defined]
        codes = (part.fmtstr[1] if isinstance(part, FormatField) else f"{part.sizeof()}s" for part in parts)
        return struct.Struct("<" + "".join(codes))

    def read_stat(self, data: bytes) -> tuple[Stat, int]:
        """Return a stat without its program, and the value of its length field."""
        *first_fields, element, colour, address, position, length, unused = self._quick_stat.unpack(data)
        stat = Stat(*first_fields)
        stat.under, stat.address, stat.position, stat.unused = (
            Tile(element, colour),
            address,
            position,
            unused or stat.unused,
        )
        return stat, length

    def write_stat(self, stat: Stat, length: int, what: str) -> bytes:
        """Return a stat's bytes without its program. `what` names the stat in an error."""
        values = *_fields_before_under(stat), *stat.under, stat.address, stat.position, length, stat.unused
        try:
            return self._quick_stat.pack(*values)
        except struct.error:
            # The slow way names the field at fault.
            return write_fields(self.stat, dict(zip(_STAT_NAMES, values, strict=True)), what)


def text_field(room: int) -> Construct[Any, Any]:
    """Describe a length byte that is followed by room for so many characters."""

    def decode(raw: bytes, _context: object) -> StoredText:
        text = StoredText(raw[1 : 1 + raw[0]].decode(ENCODING))
        text.raw = raw
        return text

    def encode(text: str, _context: object) -> bytes:
        if isinstance(text, StoredText) and len(text.raw) == room + 1:
            return text.raw
        if len(text) > room:
            raise FormatError(f"{text!r} is longer than {room} characters")
        try:
            return bytes([len(text)]) + text.encode(ENCODING).ljust(room, b"\0")
        except UnicodeEncodeError:
            raise FormatError(f"{text!r} has a character that code page 437 lacks") from None

    return ExprAdapter(Bytes(room + 1), decode, encode)


def array_field(count: int, item: Construct[Any, Any], container: type) -> Construct[Any, Any]:
    """Describe so many items, which are read into a plain list or tuple."""
    return ExprAdapter(Array(count, item), lambda items, _: container(items), lambda items, _: items)


def unused_field(size: int, size_in_record: int) -> Construct[Any, Any]:
    """Describe unused bytes, of which the record has room for more."""
    return ExprAdapter(
        Bytes(size), lambda raw, _: raw.ljust(size_in_record, b"\0"), lambda raw, _: raw[:size]
    )


def stat_fields(unused_bytes: int) -> Struct:
    """Describe a stat. The games differ only in how many unused bytes end it."""
    return Struct(
        "x" / Int8ul,
        "y" / Int8ul,
        "step_x" / Int16sl,
        "step_y" / Int16sl,
        "cycle" / Int16sl,
        "p1" / Int8ul,
        "p2" / Int8ul,
        "p3" / Int8ul,
        "follower" / Int16sl,
        "leader" / Int16sl,
        "under_element" / Int8ul,
        "under_colour" / Int8ul,
        "address" / Int32ul,
        "position" / Int16sl,
        "length" / Int16sl,
        "unused" / Bytes(unused_bytes),
    )


ZZT = Layout(
    name="ZZT",
    mark=b"\xff\xff",
    world_suffix=".ZZT",
    scores_suffix=".HI",
    header_bytes=512,
    header=Struct(
        "last_board" / Int16sl,
        "ammo" / Int16sl,
        "gems" / Int16sl,
        "keys" / array_field(KEY_COUNT, Int8ul, list),
        "health" / Int16sl,
        "current_board" / Int16sl,
        "torches" / Int16sl,
        "torch_ticks" / Int16sl,
        "energizer_ticks" / Int16sl,
        "spare" / Bytes(2),
        "score" / Int16sl,
        "name" / text_field(NAME_ROOM),
        "flags" / array_field(FLAG_COUNT, text_field(NAME_ROOM), list),
        "time_passed" / Int16sl,
        "time_mark" / Int16sl,
        "saved_game" / Int8ul,
        "unused" / Bytes(14),
    ),
    board_record=Board,
    title=text_field(TITLE_ROOM),
    settings=Struct(
        "max_shots" / Int8ul,
        "dark" / Int8ul,
        "exits" / array_field(4, Int8ul, tuple),
        "reenter" / Int8ul,
        "message" / text_field(MESSAGE_ROOM),
        "entry_x" / Int8ul,
        "entry_y" / Int8ul,
        "time_limit" / Int16sl,
        "unused" / Bytes(16),
    ),
    stat=stat_fields(unused_bytes=8),
    high_score=Struct("name" / text_field(TITLE_ROOM), "score" / Int16sl),
    most_boards=101,
    most_stats=151,
    flag_count=FLAG_COUNT,
    largest_safe_board=20_000,
    owner_of=owner_of,
    dangling_binding=binding_as_stored,
)

SUPER_ZZT = Layout(
    name="Super ZZT",
    mark=b"\xfe\xff",
    world_suffix=".SZT",
    scores_suffix=".HGS",
    header_bytes=1024,
    header=Struct(
        "last_board" / Int16sl,
        "ammo" / Int16sl,
        "gems" / Int16sl,
        "keys" / array_field(KEY_COUNT, Int8ul, list),
        "health" / Int16sl,
        "current_board" / Int16sl,
        "second_spare" / Bytes(2),
        "energizer_ticks" / Int16sl,
        "spare" / Bytes(2),
        "score" / Int16sl,
        "name" / text_field(NAME_ROOM),
        "flags" / array_field(SUPER_FLAG_COUNT, text_field(NAME_ROOM), list),
        "time_passed" / Int16sl,
        "time_mark" / Int16sl,
        "saved_game" / Int8ul,
        "stones" / Int16sl,
        "unused" / unused_field(12, size_in_record=14),
    ),
    board_record=SuperBoard,
    title=text_field(SUPER_TITLE_ROOM),
    settings=Struct(
        "max_shots" / Int8ul,
        "exits" / array_field(4, Int8ul, tuple),
        "reenter" / Int8ul,
        "entry_x" / Int8ul,
        "entry_y" / Int8ul,
        "camera_x" / Int16sl,
        "camera_y" / Int16sl,
        "time_limit" / Int16sl,
        "unused" / unused_field(14, size_in_record=16),
    ),
    stat=stat_fields(unused_bytes=0),
    high_score=Struct("name" / text_field(SUPER_TITLE_ROOM), "score" / Int16sl),
    most_boards=33,
    most_stats=129,
    flag_count=SUPER_FLAG_COUNT,
    largest_safe_board=20_000,
    owner_of=owner_in_order,
    dangling_binding=binding_taken_over,
)
LAYOUTS = (ZZT, SUPER_ZZT)


def layout_named(name: str) -> Layout:
    """Return the layout of "ZZT" or "Super ZZT". Raise FormatError for any other name."""
    for layout in LAYOUTS:
        if layout.name == name:
            return layout
    raise FormatError(f"{name!r} is neither ZZT nor Super ZZT")


def layout_of_board(board: Board) -> Layout:
    return SUPER_ZZT if isinstance(board, SuperBoard) else ZZT


_STAT_NAMES = [str(field.name) for field in ZZT.stat.subcons]
_fields_before_under = attrgetter(*_STAT_NAMES[: _STAT_NAMES.index("under_element")])


def read_fields(description: Construct[Any, Any], data: bytes) -> dict[str, Any]:
    values = dict(description.parse(data))
    values.pop("_io", None)
    return values


def write_fields(description: Construct[Any, Any], values: Mapping[str, Any], what: str) -> bytes:
    """Return the bytes of these values. `what` names their record in an error."""
    try:
        return description.build(values)
    except ConstructError as error:
        name = str(error.path).rpartition("-> ")[2]
        raise FormatError(f"{what}: {name} cannot be {values.get(name)!r}") from None


def values_of(record: Any) -> dict[str, Any]:
    """Return a record's fields by name, without copying them."""
    return {field.name: getattr(record, field.name) for field in fields(record)}
