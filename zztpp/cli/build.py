"""`zztpp build`: make a world or a board from a JSON dump, or a world from a folder of source."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from zztpp.formats.world import LARGEST_FILE
from zztpp.storage.file_kinds import FileKind, kind_of
from zztpp.storage.files import FileProblem, is_folder, printable, read_file, write_file
from zztpp.storage.source_folders import MANIFEST, build_folder, manifest_of, own_files, unlisted_boards
from zztpp.zzt.tools.dump import build

from .common import add_force_option, guard_output, reading_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="SOURCE", help="JSON or a folder from `zztpp dump`; - for standard input"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add_force_option(parser)


def run(arguments: argparse.Namespace) -> int:
    file = arguments.file
    if manifest := manifest_of(file):
        data, inputs = build_folder(manifest).data, list(own_files(manifest).values())
    elif is_folder(file):
        raise FileProblem(file, f"not a folder of source: it has no {MANIFEST}")
    else:
        dumped = sys.stdin.buffer.read(LARGEST_FILE) if str(file) == "-" else read_file(file)
        with reading_json(file, dumped, FileKind.DUMP):
            data, inputs = build(dumped), [file]
    guard_output(arguments.output, kind_of(data), arguments.force, *inputs)
    write_file(arguments.output, data)
    for unlisted in unlisted_boards(manifest) if manifest else []:
        print(printable(f"zztpp: {unlisted}: left out, as the list of boards lacks it"), file=sys.stderr)
    return 0
