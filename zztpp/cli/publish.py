"""`zztpp publish`: check a world, and pack it with its files into a zip for players."""

from __future__ import annotations

import argparse
from pathlib import Path

from zztpp.editor.publishing import finding_line, package_of
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, on_disk, printable, write_file
from zztpp.storage.sources import open_world

from .common import add_force_option, expand_wildcards, guard_output, is_board_file


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="WORLD", help="a .ZZT, a .SZT or a folder of source")
    add("-o", "--output", type=Path, required=True, metavar="ZIP")
    add("--add", type=Path, nargs="+", action="extend", default=[], metavar="FILE", help="pack these too")
    add_force_option(parser)


def run(arguments: argparse.Namespace) -> int:
    file, output = arguments.file, arguments.output
    if is_board_file(file):
        raise FileProblem(file, "it is one board, and players need a world")
    package = package_of(open_world(file), expand_wildcards(arguments.add))
    guard_output(output, FileKind.ZIP, arguments.force, *(on_disk(member.file) for member in package.members))
    write_file(output, package.zipped())
    for member in package.members:
        print(printable(f"{member.name:<12} {len(member.data):>9,}  {member.role}"))
    for name, finding in package.findings:
        print(printable(finding_line(name, finding)))
    print(printable(f"Wrote {output}; {package.totals}"))
    return 1 if package.errors else 0
