"""`zztpp dump`: write a world or a board as JSON, or a world as a folder of source."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, write_file
from zztpp.storage.source_folders import manifest_of, write_folder
from zztpp.storage.sources import open_board, open_world
from zztpp.zzt.tools.dump import dump, dump_board

from .common import add_force_option, guard_output, is_board_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a world, a save, a board, a zip or a folder")
    add = parser.add_mutually_exclusive_group().add_argument
    add("-o", "--output", type=Path, metavar="JSON", help="write it here instead of printing")
    add(
        "--folder", type=Path, metavar="DIR", help="write a folder of source, with a text file for each board"
    )
    add_force_option(parser)


def _dump_to_folder(file: Path, folder: Path, force: bool) -> None:
    if is_board_file(file):
        raise FileProblem(file, "it is one board, and a folder of source holds a world or a save")
    from zztpp.editor.publishing.contents import copy_side_files  # A JSON dump does not need the check.

    source, is_new = open_world(file), not manifest_of(folder)
    write_folder(folder, source.world, source.is_save, force)
    if is_new:
        copy_side_files(source, folder)


def run(arguments: argparse.Namespace) -> int:
    file = arguments.file
    if arguments.folder:
        _dump_to_folder(file, arguments.folder, arguments.force)
        return 0
    guard_output(arguments.output, FileKind.DUMP, arguments.force, file)
    text = dump_board(open_board(file)) if is_board_file(file) else dump(open_world(file).world)
    if arguments.output:
        write_file(arguments.output, text.encode())
    elif sys.stdout:
        # With PYTHONUNBUFFERED, a write that fills the disk is cut short in silence, and only the next fails.
        sys.stdout.buffer.writelines(text.encode().splitlines(keepends=True))
    return 0
