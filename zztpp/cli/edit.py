"""`zztpp edit`: open a world in the editor."""

from __future__ import annotations

import argparse
from pathlib import Path

from zztpp.editor.board.view import EditorView
from zztpp.editor.model.document import NEW_FILE, open_or_create

from .common import add_window_options, show


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        default=Path(NEW_FILE),
        help="a world or a .BRD; a missing file starts a new one",
    )
    add_window_options(parser)


def run(arguments: argparse.Namespace) -> int:
    show(EditorView(open_or_create(arguments.file)), arguments)
    return 0
