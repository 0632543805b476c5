"""`zztpp check`: list the mistakes in worlds, saves and boards."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from zztpp.editor.check import ERROR, Finding, check_lone_board, check_source
from zztpp.editor.check.rules import RULES
from zztpp.storage.files import FileProblem, Place, printable, suffix
from zztpp.storage.sources import BOARD, ZIP, open_board, open_world, worlds_in

from . import TROUBLE
from .common import expand_wildcards


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .ZZT, .SAV, .BRD or .zip")
    parser.add_argument("--json", action="store_true", help="print one JSON list of the findings")
    parser.add_argument("--all", action="store_true", help="also report idioms, such as one-way passages")
    parser.add_argument(
        "--ignore",
        action="append",
        default=[],
        choices=RULES,
        metavar="RULE",
        help="leave out a rule's findings",
    )


def run(arguments: argparse.Namespace) -> int:
    found: list[tuple[Place, Finding]] = []
    status = 0
    for named in expand_wildcards(arguments.files):
        try:
            found += (
                pair for pair in _findings(named, arguments.all) if pair[1].rule not in arguments.ignore
            )
        except FileProblem as problem:
            print(f"zztpp: {problem}", file=sys.stderr)
            status = TROUBLE
    errors = sum(finding.severity == ERROR for _, finding in found)
    if arguments.json:
        print(json.dumps([{"file": str(file), **asdict(finding)} for file, finding in found], indent=1))
    elif found or not status:
        for file, finding in found:
            print(
                printable(f"{file}: {finding.place}: {finding.severity}: {finding.message} [{finding.rule}]")
            )
        print(f"errors: {errors}, warnings: {len(found) - errors}")
    return status or (1 if errors else 0)


def _findings(file: Path, with_idioms: bool) -> Iterator[tuple[Place, Finding]]:
    """Check a file, or every world in it if it is a zip."""
    for member in worlds_in(file) if suffix(file) == ZIP else [file]:
        if suffix(member) == BOARD:
            found = check_lone_board(open_board(member), with_idioms=with_idioms)
        else:
            found = check_source(open_world(member), with_idioms=with_idioms)
        yield from ((member, finding) for finding in found)
