"""`zztpp dump`: write a world or a board as JSON."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import write_file
from zztpp.storage.sources import open_board, open_world
from zztpp.zzt.tools.dump import dump, dump_board

from .common import add_force_option, guard_output, is_board_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .ZZT, .SAV, .BRD or .zip")
    parser.add_argument("-o", "--output", type=Path, metavar="JSON", help="write it here instead of printing")
    add_force_option(parser)


def run(arguments: argparse.Namespace) -> int:
    file = arguments.file
    guard_output(arguments.output, FileKind.DUMP, arguments.force, file)
    text = dump_board(open_board(file)) if is_board_file(file) else dump(open_world(file).world)
    if arguments.output:
        write_file(arguments.output, text.encode())
    elif sys.stdout:
        # With PYTHONUNBUFFERED, a write that fills the disk is cut short in silence, and only the next fails.
        sys.stdout.buffer.writelines(text.encode().splitlines(keepends=True))
    return 0
