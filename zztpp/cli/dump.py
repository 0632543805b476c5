"""`zztpp dump`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from zztpp.storage.sources import open_world
from zztpp.zzt.dump import dump


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .ZZT, .SAV or .zip")


def run(arguments: argparse.Namespace) -> int:
    sys.stdout.buffer.write(dump(open_world(arguments.file).world).encode())
    sys.stdout.flush()
    return 0
