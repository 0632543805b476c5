"""A world or a board as readable JSON, and back to the same bytes. docs/tools.md describes the format."""

from __future__ import annotations

import json
import re

import msgspec
from msgspec import Struct

from zztpp.formats import ZZT, Board, FormatError, World, build_board
from zztpp.formats.layout import layout_named, layout_of_board
from zztpp.migrations import Format, Plain

from .merging import follow_links, guard_of, name_links
from .records import BoardRecord, Hex, WorldRecord, board_record, built_board, built_world, world_record


def _from_version_1(_dump: Plain) -> None:
    """Version 2 only added fields: those of Super ZZT, and those of merging.py."""


FORMAT = Format("dump", [_from_version_1])
"""The dump of a world has "boards", and that of a lone board has "board". A migration is given either."""
_SHORT_LIST = re.compile(r'\[\n[-\d,\s]+\]|(?<=^   "exit_names": )\[[^]]*\]', re.MULTILINE)
_CONFLICT = re.compile(rb"^<{7} ", re.MULTILINE)


class _LoneBoard(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """This is the dump of a .BRD file."""

    version: int
    game: str = ZZT.name
    board: BoardRecord | Hex


def dump(world: World) -> str:
    record = world_record(world, FORMAT.version)
    name_links(record)
    return _as_text(record)


def dump_board(board: Board) -> str:
    layout = layout_of_board(board)
    record = board_record(build_board(board), layout)
    if isinstance(record, BoardRecord):
        record.merge_guard = guard_of(record)
    return _as_text(_LoneBoard(version=FORMAT.version, game=layout.name, board=record))


def _as_text(record: Struct) -> str:
    text = json.dumps(msgspec.to_builtins(record), indent=1, ensure_ascii=False)
    return _SHORT_LIST.sub(lambda found: json.dumps(json.loads(found[0])), text) + "\n"


def build(data: bytes) -> bytes:
    """Make the file that was dumped. Raises ValueError, saying where, for anything that is not a dump."""
    if conflict := _CONFLICT.search(data):
        line = data.count(b"\n", 0, conflict.start()) + 1
        raise FormatError(f"line {line}: a merge conflict has not been resolved")
    stored = FORMAT.decode_json(data)
    values = FORMAT.upgrade(stored, stored.get("version"))
    if "board" in values and "boards" not in values:
        lone = msgspec.convert(values, _LoneBoard)
        return built_board(lone.board, layout_named(lone.game))
    world, boards = msgspec.convert(values, WorldRecord), []
    layout = layout_named(world.game)
    follow_links(world)
    for number, board in enumerate(world.boards):
        try:
            boards.append(built_board(board, layout))
        except FormatError as error:
            raise FormatError(f"board {number}: {error}") from None
    return built_world(world, boards)
