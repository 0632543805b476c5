"""`zztpp info`."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from zztpp.formats.board import SIZE_BYTES, unpack
from zztpp.storage.files import printable
from zztpp.storage.sources import open_world
from zztpp.zzt.diff.comparing import COUNTERS
from zztpp.zzt.kinds import COLOUR_NAMES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .ZZT, .SAV or .zip")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    source = open_world(arguments.file)
    world, boards = source.world, []
    for packed in world.boards.packed():
        board = unpack(packed)
        boards.append(
            {
                "title": board.title,
                "stats": max(len(board.stats) - 1, 0),
                "bytes": max(len(packed) - SIZE_BYTES, 0),
                "exits": " ".join(
                    f"{side}{n}" for side, n in zip("NSWE", board.settings.exits, strict=True) if n
                ),
                "dark": bool(board.settings.dark),
                "damage": board.damage,
            }
        )
    counters = {name: getattr(world, name) for name in COUNTERS}
    keys = [name.lower() for name, held in zip(COLOUR_NAMES, world.keys, strict=True) if held]
    flags = [flag for flag in world.flags if flag]
    if arguments.json:
        facts = {"name": world.name, "saved_game": source.is_save, "current_board": world.current_board}
        print(json.dumps({**facts, **counters, "keys": keys, "flags": flags, "boards": boards}, indent=1))
        return 0
    sort = "saved game" if source.is_save else "world"
    lines = [
        f"{world.name or '(no name)'}: {sort}, {len(boards)} boards, starts on {world.current_board}",
        ", ".join(f"{name.replace('_', ' ')} {count}" for name, count in counters.items() if count),
        f"keys: {', '.join(keys) or 'none'}; flags: {', '.join(flags) or 'none'}",
        "",
        "Board Stats  Bytes Exits            Title",
    ]
    for number, row in enumerate(boards):
        remark = f" (damaged: {row['damage']})" if row["damage"] else " (dark)" if row["dark"] else ""
        lines.append(f"{number:5} {row['stats']:5} {row['bytes']:6} {row['exits']:16} {row['title']}{remark}")
    print(*map(printable, lines), sep="\n")
    return 0
