"""`zztpp edit`."""

from __future__ import annotations

import argparse
from pathlib import Path

from zztpp.editor.keeping import NEW_FILE, source_at
from zztpp.editor.view import Editor
from zztpp.ui.desktop import run_in_window


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, default=Path(NEW_FILE), help="a world; a missing file starts a new one")
    add("--fullscreen", action="store_true", help="start in full screen")
    add("--mute", action="store_true", help="play no sound")


def run(arguments: argparse.Namespace) -> int:
    run_in_window(Editor(source_at(arguments.file)), arguments.fullscreen, not arguments.mute)
    return 0
