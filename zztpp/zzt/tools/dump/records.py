"""Worlds and boards as plain, readable values, and back to the same bytes.

A dump is these records as JSON, and a folder of source is the same records as text.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from zztpp.formats import ZZT, BoardList, FormatError, Settings, Stat, Tile, World, build_world, layout_of
from zztpp.formats.board import pack, repack, unpack
from zztpp.formats.layout import Layout, layout_named, values_of
from zztpp.formats.records import ENCODING, KEY_COUNT, StoredText
from zztpp.tiles.cp437 import encode, pictures

from .symbols import spelling_of

Hex = Annotated[str, Meta(pattern="^([0-9A-Fa-f]{2})*$")]
NamedLink = Annotated[str, Meta(pattern=r"^(\d{1,5}:.+)?$")]
"""This is a board's number and name, as in "4:loft", or is empty. merging.py says what it is for."""
_IN_ONE_GAME = "torches", "torch_ticks", "stones", "dark", "message", "camera_x", "camera_y"


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    junk: dict[str, Hex] = field(default_factory=dict)


class StatRecord(Record):
    x: int
    y: int
    step_x: int = 0
    step_y: int = 0
    cycle: int = 0
    p1: int = 0
    p2: int = 0
    p3: int = 0
    p3_name: NamedLink = ""
    follower: int = -1
    leader: int = -1
    under: tuple[int, int] = (0, 0)
    position: int = 0
    bound_to: Annotated[int, Meta(ge=0)] = 0
    program: list[str] = field(default_factory=list)
    last_line_open: bool = False


class BoardRecord(Record):
    title: str
    elements: list[str]
    colours: list[str]
    stats: list[StatRecord]
    exits: tuple[int, int, int, int] = (0, 0, 0, 0)
    exit_names: tuple[NamedLink, NamedLink, NamedLink, NamedLink] | None = None
    max_shots: int = 255
    dark: int = 0
    reenter: int = 0
    entry_x: int = 0
    entry_y: int = 0
    camera_x: int = 1
    camera_y: int = 1
    time_limit: int = 0
    message: str = ""
    merge_guard: str = ""


class WorldRecord(Record):
    version: int
    name: str
    game: str = ZZT.name
    current_board: int = 0
    current_board_name: NamedLink = ""
    health: int = 100
    ammo: int = 0
    gems: int = 0
    torches: int = 0
    stones: int = -1
    score: int = 0
    keys: Annotated[list[int], Meta(min_length=KEY_COUNT, max_length=KEY_COUNT)] = field(
        default_factory=lambda: [0] * KEY_COUNT
    )
    flags: list[str] = field(default_factory=list)
    torch_ticks: int = 0
    energizer_ticks: int = 0
    time_passed: int = 0
    time_mark: int = 0
    saved_game: int = 0
    old_header: bool = False
    board_names: str = ""
    boards: list[BoardRecord | Hex] = field(default_factory=list)


def _numbers(source: dict[str, Any], record: type[Record]) -> dict[str, Any]:
    """Pick the number fields, which these records and those of `formats` name alike."""
    return {name: source[name] for name in record.__struct_fields__ if isinstance(source.get(name), int)}


def _junk(texts: dict[str, str], **others: bytes) -> dict[str, str]:
    raws = {name: getattr(text, "raw", b"") for name, text in texts.items()}
    stale = {
        name: raw for name, raw in raws.items() if raw and (any(raw[1 + raw[0] :]) or raw[0] >= len(raw))
    }
    return {name: data.hex() for name, data in (stale | others).items() if any(data)}


def _stat_record(stat: Stat) -> StatRecord:
    *lines, last = (pictures(line.decode(ENCODING)) for line in stat.program.split(b"\r"))
    return StatRecord(
        **_numbers(values_of(stat), StatRecord),
        under=tuple(stat.under) if any(stat.under) else (0, 0),  # type: ignore[arg-type]
        program=[*lines, last] if last else lines,
        last_line_open=bool(last),
        junk=_junk({}, address=stat.address.to_bytes(4, "little"), unused=stat.unused),
    )


def board_record(packed: bytes, layout: Layout) -> BoardRecord | str:
    """Return a board's record, or its bytes in hex if it is damaged."""
    board = unpack(packed, layout)
    if board.damage:
        return packed.hex()
    settings, width = board.settings, layout.width
    symbols = board.elements.decode("latin-1").translate(spelling_of(layout).symbols)
    starts = range(0, len(symbols), width)
    texts = {"title": board.title, "message": settings.message}
    north, south, west, east = settings.exits
    return BoardRecord(
        **_numbers(values_of(settings), BoardRecord),
        title=pictures(board.title),
        message=pictures(settings.message),
        exits=(north, south, west, east),
        elements=[symbols[at : at + width] for at in starts],
        colours=[board.colours[at : at + width].hex() for at in starts],
        stats=[*map(_stat_record, board.stats)],
        junk=_junk(texts, unused=settings.unused, packed=b"" if pack(board) == packed else packed),
    )


def world_record(world: World, version: int) -> WorldRecord:
    layout = layout_of(world)
    texts = {"name": world.name} | {f"flag {slot}": flag for slot, flag in enumerate(world.flags)}
    junk = _junk(
        texts, spare=world.spare, second_spare=world.second_spare, unused=world.unused, padding=world.padding
    )
    used = max((slot + 1 for slot, flag in enumerate(world.flags) if flag), default=0)
    return WorldRecord(
        **_numbers(values_of(world), WorldRecord),
        version=version,
        game=layout.name,
        name=pictures(world.name),
        keys=world.keys,
        flags=[*map(pictures, world.flags[:used])],
        boards=[board_record(packed, layout) for packed in world.boards.packed()],
        junk=junk | ({"trailing": world.trailing.hex()} if world.trailing else {}),
    )


def composed(text: str) -> str:
    """Join each letter with its accent, which some editors store as two characters."""
    return unicodedata.normalize("NFC", text)


def bytes_of(text: str) -> bytes:
    try:
        return encode(composed(text), "strict")
    except UnicodeEncodeError as error:
        raise FormatError(f"{text!r} has {error.object[error.start]!r}, which code page 437 lacks") from None


def _text(text: str, record: Record, name: str) -> str:
    """Return the text with the junk that followed it in the file, unless it has been edited."""
    plain, raw = bytes_of(text), bytes.fromhex(record.junk.get(name, ""))
    if not raw or raw[1 : 1 + raw[0]] != plain:
        return plain.decode(ENCODING)
    stored = StoredText(plain.decode(ENCODING))
    stored.raw = raw
    return stored


def _filler(record: Record, name: str, size: int = 0) -> bytes:
    data = bytes.fromhex(record.junk.get(name, ""))
    return data.ljust(size, b"\0")[: size or None]


def is_stored(name: str, layout: Layout) -> bool:
    """Say whether this game's files have room for a field of a record."""
    return name not in _IN_ONE_GAME or layout.stores(name)


def _refuse_other_games_fields(record: Record, usual: Record, layout: Layout) -> None:
    for name in record.__struct_fields__:
        if not is_stored(name, layout) and getattr(record, name) != getattr(usual, name):
            raise FormatError(f"{layout.name} has no {name}")


def _built_stat(stat: StatRecord) -> Stat:
    values = _numbers(asdict(stat), StatRecord)
    program = b"".join(bytes_of(line) + b"\r" for line in stat.program)
    return Stat(
        program=program[:-1] if values.pop("last_line_open") else program,
        under=Tile(*stat.under),
        address=int.from_bytes(_filler(stat, "address", 4), "little"),
        unused=_filler(stat, "unused", 8),
        **values,
    )


def built_board(record: BoardRecord | str, layout: Layout) -> bytes:
    if isinstance(record, str):
        return bytes.fromhex(record)
    _refuse_other_games_fields(record, BoardRecord("", [], [], []), layout)
    settings = Settings(**_numbers(asdict(record), BoardRecord), exits=record.exits)
    settings.message = _text(record.message, record, "message")
    settings.unused = _filler(record, "unused", 16)
    board = layout.board_record(_text(record.title, record, "title"), bytearray(), bytearray(), settings)
    ids, width = spelling_of(layout).ids, layout.width
    for plane, rows in (("elements", record.elements), ("colours", record.colours)):
        if len(rows) != layout.height:
            raise FormatError(f"{plane} must have {layout.height} rows")
    for y, (elements, colours) in enumerate(zip(record.elements, record.colours, strict=True), start=1):
        symbols = composed(elements)
        if len(symbols) != width or not set(symbols) <= ids.keys():
            raise FormatError(f"row {y} of elements must be {width} symbols of elements")
        if not re.fullmatch(f"[0-9A-Fa-f]{{{2 * width}}}", colours):
            raise FormatError(f"row {y} of colours must be {2 * width} hex digits")
        board.elements += bytes(map(ids.__getitem__, symbols))
        board.colours += bytes.fromhex(colours)
    board.stats, board.source = [*map(_built_stat, record.stats)], _filler(record, "packed") or None
    return repack(board, layout)


def built_world(record: WorldRecord, boards: Iterable[bytes]) -> bytes:
    """Return the file that has this record's header, and these packed boards."""
    layout = layout_named(record.game)
    _refuse_other_games_fields(record, WorldRecord(0, ""), layout)
    if len(record.flags) > layout.flag_count:
        raise FormatError(f"it has {len(record.flags)} flags, and {layout.name} holds {layout.flag_count}")
    numbers = _numbers(asdict(record), WorldRecord)
    del numbers["version"]
    world = World(**numbers, name=_text(record.name, record, "name"), keys=record.keys)
    world.boards = BoardList.in_layout(boards, layout)
    flags = [*record.flags, *[""] * layout.flag_count][: layout.flag_count]
    world.flags = [_text(flag, record, f"flag {slot}") for slot, flag in enumerate(flags)]
    world.spare, world.second_spare = _filler(record, "spare", 2), _filler(record, "second_spare", 2)
    world.unused = _filler(record, "unused", 14)
    world.padding, world.trailing = _filler(record, "padding"), _filler(record, "trailing")
    return build_world(world)
