"""`zztpp info`: list a world's counters and boards."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

from zztpp.formats import ZZT, layout_of
from zztpp.formats.board import SIZE_BYTES, build_board, stated_size, unpack
from zztpp.formats.layout import Layout
from zztpp.storage.files import printable
from zztpp.storage.sources import Source, open_board, open_world
from zztpp.zzt.state.kinds import COLOUR_NAMES

from .common import is_board_file

Facts = dict[str, Any]
COUNTERS = "health", "ammo", "gems", "torches", "score", "torch_ticks", "energizer_ticks", "time_passed"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .ZZT, .SZT, .SAV, .BRD or .zip")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    if is_board_file(arguments.file):
        board = open_board(arguments.file)
        layout = layout_of(board)
        boards = [_board_facts(build_board(board), layout)]
        facts: Facts = {"name": board.title, "game": layout.name, "boards": boards}
        heading = [f"{board.title or '(no title)'}: one {_of_game('board', facts)}"]
    else:
        facts = _world_facts(open_world(arguments.file))
        heading = _world_heading(facts)
    if arguments.json:
        print(json.dumps(facts, indent=1))
    else:
        print(*map(printable, [*heading, "", *_board_table(facts["boards"])]), sep="\n")
    return 0


def _of_game(noun: str, facts: Facts) -> str:
    """Put the game's name before a noun, unless it is plain ZZT."""
    return noun if facts["game"] == ZZT.name else f"{facts['game']} {noun}"


def _board_facts(packed: bytes, layout: Layout) -> Facts:
    board = unpack(packed, layout)
    exits = zip("NSWE", board.settings.exits, strict=True)
    return {
        "title": board.title,
        "stats": max(len(board.stats) - 1, 0),
        "bytes": max(len(packed[: stated_size(packed)]) - SIZE_BYTES, 0),
        "exits": " ".join(f"{side}{number}" for side, number in exits if number),
        "dark": bool(board.settings.dark),
        "damage": board.damage,
    }


def _world_facts(source: Source) -> Facts:
    world, layout = source.world, layout_of(source.world)
    return {
        "name": world.name,
        "game": layout.name,
        "saved_game": source.is_save,
        "current_board": world.current_board,
        **{name: getattr(world, name) for name in COUNTERS},
        **({"stones": world.stones} if layout.stores("stones") else {}),
        "keys": [name.lower() for name, held in zip(COLOUR_NAMES, world.keys, strict=True) if held],
        "flags": [flag for flag in world.flags if flag],
        "boards": [_board_facts(packed, layout) for packed in world.boards.packed()],
    }


def _world_heading(facts: Facts) -> list[str]:
    name = facts["name"] or "(no name)"
    sort = _of_game("saved game" if facts["saved_game"] else "world", facts)
    shown = [counter for counter in COUNTERS if facts[counter]]
    if facts.get("stones", -1) >= 0:
        shown.append("stones")
    return [
        f"{name}: {sort}, {len(facts['boards'])} boards, starts on {facts['current_board']}",
        ", ".join(f"{counter.replace('_', ' ')} {facts[counter]}" for counter in shown),
        f"keys: {', '.join(facts['keys']) or 'none'}; flags: {', '.join(facts['flags']) or 'none'}",
    ]


def _board_table(boards: list[Facts]) -> list[str]:
    lines = ["Board Stats  Bytes Exits            Title"]
    for number, row in enumerate(boards):
        remark = " (dark)" if row["dark"] else ""
        if row["damage"]:
            remark = f" (damaged: {row['damage']})"
        lines.append(f"{number:5} {row['stats']:5} {row['bytes']:6} {row['exits']:16} {row['title']}{remark}")
    return lines
