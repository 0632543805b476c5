"""`zztpp check`."""

from __future__ import annotations

import argparse
from pathlib import Path

from zztpp.editor.check import ERROR, check_world
from zztpp.ui.sources import open_world


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .ZZT, .SAV, .BRD or .zip")


def run(arguments: argparse.Namespace) -> int:
    findings = [(file, f) for file in arguments.files for f in check_world(open_world(file).world)]
    for file, finding in findings:
        print(f"{file}: {finding.place}: {finding.severity}: {finding.message}")
    return int(any(finding.severity == ERROR for _, finding in findings))
