"""The byte layouts. Field names are those of the records."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from dataclasses import fields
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
    FormatError,
    Stat,
    StoredText,
    Tile,
)


def _text(room: int) -> Construct[Any, Any]:
    """A length byte, then room for so many characters."""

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


def _row(count: int, item: Construct[Any, Any], container: type) -> Construct[Any, Any]:
    return ExprAdapter(Array(count, item), lambda items, _: container(items), lambda items, _: items)


SIGNED, BOARD_SIZE = Int16sl, Int16ul
TITLE = _text(TITLE_ROOM)

HEADER = Struct(
    "last_board" / Int16sl,
    "ammo" / Int16sl,
    "gems" / Int16sl,
    "keys" / _row(KEY_COUNT, Int8ul, list),
    "health" / Int16sl,
    "current_board" / Int16sl,
    "torches" / Int16sl,
    "torch_ticks" / Int16sl,
    "energizer_ticks" / Int16sl,
    "spare" / Bytes(2),
    "score" / Int16sl,
    "name" / _text(NAME_ROOM),
    "flags" / _row(FLAG_COUNT, _text(NAME_ROOM), list),
    "time_passed" / Int16sl,
    "time_mark" / Int16sl,
    "saved_game" / Int8ul,
    "unused" / Bytes(14),
)

SETTINGS = Struct(
    "max_shots" / Int8ul,
    "dark" / Int8ul,
    "exits" / _row(4, Int8ul, tuple),
    "reenter" / Int8ul,
    "message" / _text(MESSAGE_ROOM),
    "entry_x" / Int8ul,
    "entry_y" / Int8ul,
    "time_limit" / Int16sl,
    "unused" / Bytes(16),
)

STAT = Struct(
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
    "unused" / Bytes(8),
)

HIGH_SCORE = Struct("name" / _text(TITLE_ROOM), "score" / Int16sl)


def read(layout: Construct[Any, Any], data: bytes) -> dict[str, Any]:
    values = dict(layout.parse(data))
    values.pop("_io", None)
    return values


def write(layout: Construct[Any, Any], values: Mapping[str, Any], what: str) -> bytes:
    try:
        return layout.build(values)
    except ConstructError as error:
        name = str(error.path).rpartition("-> ")[2]
        raise FormatError(f"{what}: {name} cannot be {values.get(name)!r}") from None


def _flat(layout: Struct) -> struct.Struct:
    """The same layout for `struct`, which is many times quicker. Every change of board packs its stats."""
    parts = (field.subcon for field in layout.subcons)  # type: ignore[attr-defined]
    codes = (part.fmtstr[1] if isinstance(part, FormatField) else f"{part.sizeof()}s" for part in parts)
    return struct.Struct("<" + "".join(codes))


_FLAT_STAT = _flat(STAT)
_STAT_NAMES = [str(field.name) for field in STAT.subcons]
_fields_before_under = attrgetter(*_STAT_NAMES[: _STAT_NAMES.index("under_element")])


def read_stat(data: bytes) -> tuple[Stat, int]:
    """A stat without its program, and its length field."""
    *first, element, colour, address, position, length, unused = _FLAT_STAT.unpack(data)
    stat = Stat(*first)
    stat.under, stat.address, stat.position, stat.unused = Tile(element, colour), address, position, unused
    return stat, length


def write_stat(stat: Stat, length: int, what: str) -> bytes:
    values = *_fields_before_under(stat), *stat.under, stat.address, stat.position, length, stat.unused
    try:
        return _FLAT_STAT.pack(*values)
    except struct.error:
        # The slow way names the field at fault.
        return write(STAT, dict(zip(_STAT_NAMES, values, strict=True)), what)


def values_of(record: Any) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record)}
