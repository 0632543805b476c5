"""`zztpp build`: make a world or a board from a JSON dump."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from zztpp.formats.world import LARGEST_FILE
from zztpp.storage.file_kinds import kind_of
from zztpp.storage.files import blaming, read_file, write_file
from zztpp.zzt.tools.dump import build

from .common import add_force_option, guard_output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="JSON", help="from `zztpp dump`; - for standard input")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add_force_option(parser)


def run(arguments: argparse.Namespace) -> int:
    dumped = sys.stdin.buffer.read(LARGEST_FILE) if str(arguments.file) == "-" else read_file(arguments.file)
    with blaming(arguments.file):
        data = build(dumped)
    guard_output(arguments.output, kind_of(data), arguments.force, arguments.file)
    write_file(arguments.output, data)
    return 0
