"""`zztpp check`: list the mistakes in worlds, saves and boards."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from zztpp.editor.check import ERROR, Finding, check_lone_board, check_source
from zztpp.editor.check.rules import RULES
from zztpp.editor.check.source_lines import SourceLine, SourceLines
from zztpp.storage.files import FileProblem, Place, printable, suffix
from zztpp.storage.source_folders import manifest_of
from zztpp.storage.sources import BOARD, ZIP, open_board, open_world, worlds_in

from . import TROUBLE
from .common import expand_wildcards


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a world, .SAV, .BRD, .zip or folder",
    )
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


class Report(NamedTuple):
    """A finding in a file. In a folder of source, that is the manifest, and `source` is the very line."""

    file: Place
    finding: Finding
    source: SourceLine | None = None

    def as_json(self) -> dict[str, object]:
        fields = {"file": str(self.file), **asdict(self.finding)}
        del fields["other_boards"]  # Only the editor needs them, and the message names them.
        if self.source:
            fields |= {"source_file": str(self.source.file), "source_line": self.source.line}
        return fields

    def as_text(self) -> str:
        finding, where = self.finding, f"{self.source.file}:{self.source.line}" if self.source else self.file
        return printable(f"{where}: {finding.place}: {finding.severity}: {finding.message} [{finding.rule}]")


def run(arguments: argparse.Namespace) -> int:
    found: list[Report] = []
    status = 0
    for named in expand_wildcards(arguments.files):
        try:
            reports = _reports(named, arguments.all)
            found += (report for report in reports if report.finding.rule not in arguments.ignore)
        except FileProblem as problem:
            print(f"zztpp: {problem}", file=sys.stderr)
            status = TROUBLE
    errors = sum(report.finding.severity == ERROR for report in found)
    if arguments.json:
        print(json.dumps([report.as_json() for report in found], indent=1))
    elif found or not status:
        for report in found:
            print(report.as_text())
        print(f"errors: {errors}, warnings: {len(found) - errors}")
    return status or (1 if errors else 0)


def _reports(file: Path, with_idioms: bool) -> Iterator[Report]:
    """Check a file, a folder of source, or every world in a zip."""
    for member in worlds_in(file) if suffix(file) == ZIP else [file]:
        if suffix(member) == BOARD:
            found = check_lone_board(open_board(member), with_idioms=with_idioms)
        else:
            found = check_source(open_world(member), with_idioms=with_idioms)
        if manifest := manifest_of(member):
            lines = SourceLines(manifest)
            yield from (Report(manifest, finding, lines.line_of(finding)) for finding in found)
        else:
            yield from (Report(member, finding) for finding in found)
