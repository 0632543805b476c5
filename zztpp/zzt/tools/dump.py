"""A world or a board as readable JSON, and back to the same bytes. docs/tools.md describes the format."""

from __future__ import annotations

import json
import re
import unicodedata
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from zztpp.formats import Board, BoardList, FormatError, Settings, Stat, Tile, World, build_board, build_world
from zztpp.formats.board import pack, unpack
from zztpp.formats.layout import values_of
from zztpp.formats.records import ENCODING, FLAG_COUNT, HEIGHT, KEY_COUNT, WIDTH, StoredText
from zztpp.migrations import Format
from zztpp.tiles.cp437 import encode, pictures

FORMAT = Format("dump")
"""The dump of a world has "boards", and that of a lone board has "board". A migration is given either."""
_KNOWN = " EtM☻ä¥♦♀◙Φ≡·♂⌂*/\\°░♠█▓▒■↕↔:iB<╬x═Ö♣☺s^G►Ωπ║ΘOu1234567"
SYMBOLS = _KNOWN + "".join(chr(0x100 + element) for element in range(len(_KNOWN), 256))
"""There is one symbol for each element id."""
_IDS = {symbol: element for element, symbol in enumerate(SYMBOLS)}
_SHORT_LIST = re.compile(r"\[\n[-\d,\s]+\]")
Rows = Annotated[list[str], Meta(min_length=HEIGHT, max_length=HEIGHT)]
Hex = Annotated[str, Meta(pattern="^([0-9A-Fa-f]{2})*$")]


class _Record(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    junk: dict[str, Hex] = field(default_factory=dict)


class _Stat(_Record):
    x: int
    y: int
    step_x: int = 0
    step_y: int = 0
    cycle: int = 0
    p1: int = 0
    p2: int = 0
    p3: int = 0
    follower: int = -1
    leader: int = -1
    under: tuple[int, int] = (0, 0)
    position: int = 0
    bound_to: Annotated[int, Meta(ge=0)] = 0
    program: list[str] = field(default_factory=list)
    last_line_open: bool = False


class _Board(_Record):
    title: str
    elements: Rows
    colours: Rows
    stats: list[_Stat]
    exits: tuple[int, int, int, int] = (0, 0, 0, 0)
    max_shots: int = 255
    dark: int = 0
    reenter: int = 0
    entry_x: int = 0
    entry_y: int = 0
    time_limit: int = 0
    message: str = ""


class _World(_Record):
    version: int
    name: str
    current_board: int = 0
    health: int = 100
    ammo: int = 0
    gems: int = 0
    torches: int = 0
    score: int = 0
    keys: Annotated[list[int], Meta(min_length=KEY_COUNT, max_length=KEY_COUNT)] = field(
        default_factory=lambda: [0] * KEY_COUNT
    )
    flags: Annotated[list[str], Meta(max_length=FLAG_COUNT)] = field(default_factory=list)
    torch_ticks: int = 0
    energizer_ticks: int = 0
    time_passed: int = 0
    time_mark: int = 0
    saved_game: int = 0
    old_header: bool = False
    boards: list[_Board | Hex] = field(default_factory=list)


class _LoneBoard(Struct, forbid_unknown_fields=True):
    """This is the dump of a .BRD file."""

    version: int
    board: _Board | Hex


def _numbers(source: dict[str, Any], record: type[_Record]) -> dict[str, Any]:
    """Pick the number fields, which a dump and a record name alike."""
    return {name: source[name] for name in record.__struct_fields__ if isinstance(source.get(name), int)}


def _junk(texts: dict[str, str], **others: bytes) -> dict[str, str]:
    raws = {name: getattr(text, "raw", b"") for name, text in texts.items()}
    stale = {
        name: raw for name, raw in raws.items() if raw and (any(raw[1 + raw[0] :]) or raw[0] >= len(raw))
    }
    return {name: data.hex() for name, data in (stale | others).items() if any(data)}


def _dumped_stat(stat: Stat) -> _Stat:
    *lines, last = (pictures(line.decode(ENCODING)) for line in stat.program.split(b"\r"))
    return _Stat(
        **_numbers(values_of(stat), _Stat),
        under=tuple(stat.under) if any(stat.under) else (0, 0),  # type: ignore[arg-type]
        program=[*lines, last] if last else lines,
        last_line_open=bool(last),
        junk=_junk({}, address=stat.address.to_bytes(4, "little"), unused=stat.unused),
    )


def _dumped_board(packed: bytes) -> _Board | str:
    board = unpack(packed)
    if board.damage:
        return packed.hex()
    settings, starts = board.settings, range(0, WIDTH * HEIGHT, WIDTH)
    texts = {"title": board.title, "message": settings.message}
    north, south, west, east = settings.exits
    return _Board(
        **_numbers(values_of(settings), _Board),
        title=pictures(board.title),
        message=pictures(settings.message),
        exits=(north, south, west, east),
        elements=["".join(SYMBOLS[element] for element in board.elements[at : at + WIDTH]) for at in starts],
        colours=[board.colours[at : at + WIDTH].hex() for at in starts],
        stats=[*map(_dumped_stat, board.stats)],
        junk=_junk(texts, unused=settings.unused, packed=b"" if pack(board) == packed else packed),
    )


def dump(world: World) -> str:
    texts = {"name": world.name} | {f"flag {slot}": flag for slot, flag in enumerate(world.flags)}
    junk = _junk(texts, spare=world.spare, unused=world.unused, padding=world.padding)
    used = max((slot + 1 for slot, flag in enumerate(world.flags) if flag), default=0)
    record = _World(
        **_numbers(values_of(world), _World),
        version=FORMAT.version,
        name=pictures(world.name),
        keys=world.keys,
        flags=[*map(pictures, world.flags[:used])],
        boards=[*map(_dumped_board, world.boards.packed())],
        junk=junk | ({"trailing": world.trailing.hex()} if world.trailing else {}),
    )
    return _as_text(record)


def dump_board(board: Board) -> str:
    return _as_text(_LoneBoard(FORMAT.version, _dumped_board(build_board(board))))


def _as_text(record: Struct) -> str:
    text = json.dumps(msgspec.to_builtins(record), indent=1, ensure_ascii=False)
    return _SHORT_LIST.sub(lambda found: json.dumps(json.loads(found[0])), text) + "\n"


def _composed(text: str) -> str:
    """Join each letter with its accent, which some editors store as two characters."""
    return unicodedata.normalize("NFC", text)


def _bytes_of(text: str) -> bytes:
    try:
        return encode(_composed(text), "strict")
    except UnicodeEncodeError as error:
        raise FormatError(f"{text!r} has {error.object[error.start]!r}, which code page 437 lacks") from None


def _text(text: str, record: _Record, name: str) -> str:
    """Return the text with the junk that followed it in the file, unless it has been edited."""
    plain, raw = _bytes_of(text), bytes.fromhex(record.junk.get(name, ""))
    if not raw or raw[1 : 1 + raw[0]] != plain:
        return plain.decode(ENCODING)
    stored = StoredText(plain.decode(ENCODING))
    stored.raw = raw
    return stored


def _filler(record: _Record, name: str, size: int = 0) -> bytes:
    data = bytes.fromhex(record.junk.get(name, ""))
    return data.ljust(size, b"\0")[: size or None]


def _built_stat(stat: _Stat) -> Stat:
    values = _numbers(msgspec.structs.asdict(stat), _Stat)
    program = b"".join(_bytes_of(line) + b"\r" for line in stat.program)
    return Stat(
        program=program[:-1] if values.pop("last_line_open") else program,
        under=Tile(*stat.under),
        address=int.from_bytes(_filler(stat, "address", 4), "little"),
        unused=_filler(stat, "unused", 8),
        **values,
    )


def _built_board(dumped: _Board | str) -> bytes:
    if isinstance(dumped, str):
        return bytes.fromhex(dumped)
    settings = Settings(**_numbers(msgspec.structs.asdict(dumped), _Board), exits=dumped.exits)
    settings.message, settings.unused = (
        _text(dumped.message, dumped, "message"),
        _filler(dumped, "unused", 16),
    )
    board = Board(_text(dumped.title, dumped, "title"), bytearray(), bytearray(), settings)
    rows = zip(map(_composed, dumped.elements), dumped.colours, strict=True)
    for y, (elements, colours) in enumerate(rows, start=1):
        if len(elements) != WIDTH or not set(elements) <= _IDS.keys():
            raise FormatError(f"row {y} of elements must be {WIDTH} symbols of elements")
        if not re.fullmatch(f"[0-9A-Fa-f]{{{2 * WIDTH}}}", colours):
            raise FormatError(f"row {y} of colours must be {2 * WIDTH} hex digits")
        board.elements += bytes(map(_IDS.__getitem__, elements))
        board.colours += bytes.fromhex(colours)
    board.stats, board.source = [*map(_built_stat, dumped.stats)], _filler(dumped, "packed") or None
    return build_board(board)


def build(data: bytes) -> bytes:
    """Make the file that was dumped. Raises ValueError, saying where, for anything that is not a dump."""
    stored = FORMAT.decode_json(data)
    values = FORMAT.upgrade(stored, stored.get("version"))
    if "board" in values and "boards" not in values:
        return _built_board(msgspec.convert(values, _LoneBoard).board)
    dumped, boards = msgspec.convert(values, _World), []
    for number, board in enumerate(dumped.boards):
        try:
            boards.append(_built_board(board))
        except FormatError as error:
            raise FormatError(f"board {number}: {error}") from None
    numbers = _numbers(msgspec.structs.asdict(dumped), _World)
    del numbers["version"]
    flags = [*dumped.flags, *[""] * FLAG_COUNT][:FLAG_COUNT]
    world = World(
        **numbers, name=_text(dumped.name, dumped, "name"), keys=dumped.keys, boards=BoardList(boards)
    )
    world.flags = [_text(flag, dumped, f"flag {slot}") for slot, flag in enumerate(flags)]
    world.spare, world.unused = _filler(dumped, "spare", 2), _filler(dumped, "unused", 14)
    world.padding, world.trailing = _filler(dumped, "padding"), _filler(dumped, "trailing")
    return build_world(world)
