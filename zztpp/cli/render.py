"""`zztpp render`: draw a board, each board or a whole world as a PNG."""

from __future__ import annotations

import argparse
from pathlib import Path

from zztpp.formats import Board
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, is_file, make_folder
from zztpp.storage.sources import Source, open_board, open_world
from zztpp.ui.toolkit.font_palette import Looks, standard_looks
from zztpp.ui.zzt.board_images import MOST_PLACES, write_atlas, write_board
from zztpp.ui.zzt.world_assets import looks_of
from zztpp.zzt.tools.dump.links import UNTITLED, slug

from .common import (
    add_force_option,
    check_board_number,
    guard_output,
    ignore_problem,
    is_board_file,
    whole_number,
    with_progress,
)

LARGEST_SCALE = 8


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a world, a save, a board, a zip or a folder of source")
    add("-o", "--output", type=Path, required=True, metavar="PNG", help="with --each, a folder")
    add("--scale", type=whole_number(1, LARGEST_SCALE), default=1, metavar="N", help="N times as large")
    add_force_option(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--board", type=int, metavar="N", help="if left out, a world's title or a save's board")
    add("--atlas", action="store_true", help="every board in one picture, laid out by its exits")
    add("--each", action="store_true", help="a picture for each board, named by its number and title")


def _write_each(boards: list[Board], looks: Looks, arguments: argparse.Namespace) -> None:
    folder = arguments.output
    if is_file(folder):
        raise FileProblem(folder, "it is a file, and --each writes into a folder")
    make_folder(folder)
    files = [folder / f"{n:03}-{slug(board.title) or UNTITLED}.png" for n, board in enumerate(boards)]
    for file in files:
        guard_output(file, FileKind.PNG, arguments.force, arguments.file)
    for file, board in with_progress(zip(files, boards, strict=True), "Drawing", len(files)):
        write_board(file, board, looks, arguments.scale)


def _chosen_boards(source: Source, arguments: argparse.Namespace) -> list[Board]:
    world = source.world
    if arguments.each:
        if len(world.boards) > MOST_PLACES:
            raise FileProblem(
                arguments.file, f"its {len(world.boards)} boards are over the limit of {MOST_PLACES}"
            )
        return list(world.boards)
    usual_board = world.current_board if source.is_save else 0
    number = usual_board if arguments.board is None else arguments.board
    check_board_number(arguments.file, world, number)
    return [world.boards[number]]


def run(arguments: argparse.Namespace) -> int:
    if not arguments.each:
        guard_output(arguments.output, FileKind.PNG, arguments.force, arguments.file)
    if is_board_file(arguments.file):
        boards, looks = [open_board(arguments.file)], standard_looks()
    else:
        source = open_world(arguments.file)
        looks = looks_of(source, ignore_problem)
        if arguments.atlas:
            write_atlas(arguments.output, source.world, looks, arguments.scale)
            return 0
        boards = _chosen_boards(source, arguments)
    if arguments.each:
        _write_each(boards, looks, arguments)
    else:
        write_board(arguments.output, boards[0], looks, arguments.scale)
    return 0
