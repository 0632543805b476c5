"""`zztpp render`: draw a board or a whole world as a PNG."""

from __future__ import annotations

import argparse
from pathlib import Path

from zztpp.storage.file_kinds import FileKind
from zztpp.storage.sources import open_board, open_world
from zztpp.ui.toolkit.font_palette import standard_looks
from zztpp.ui.toolkit.image_files import write_screen
from zztpp.ui.zzt.board_images import write_atlas
from zztpp.ui.zzt.world_assets import looks_of
from zztpp.zzt.tools.render_board import render_board

from .common import add_force_option, check_board_number, guard_output, ignore_problem, is_board_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .ZZT, .SAV, .BRD or .zip")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="PNG")
    add_force_option(parser)
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--board", type=int, metavar="N", help="if left out, a world's title or a save's board"
    )
    which.add_argument("--atlas", action="store_true", help="every board, laid out by its exits")


def run(arguments: argparse.Namespace) -> int:
    guard_output(arguments.output, FileKind.PNG, arguments.force, arguments.file)
    if is_board_file(arguments.file):
        write_screen(arguments.output, render_board(open_board(arguments.file)), standard_looks())
        return 0
    source = open_world(arguments.file)
    world, looks = source.world, looks_of(source, ignore_problem)
    if arguments.atlas:
        write_atlas(arguments.output, world, looks)
    else:
        usual_board = world.current_board if source.is_save else 0
        number = usual_board if arguments.board is None else arguments.board
        check_board_number(arguments.file, world, number)
        write_screen(arguments.output, render_board(world.boards[number]), looks)
    return 0
