"""What several commands share."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from zztpp.formats import World
from zztpp.storage.files import FileProblem, blaming
from zztpp.ui.app import View

T = TypeVar("T")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least:,} to {most:,}")
        return int(text)

    return number


def with_progress(items: Iterable[T], what: str, total: int | None = None) -> Iterable[T]:
    """A bar on a terminal, once it has taken a moment."""
    from tqdm import tqdm  # Slow to import.

    return tqdm(items, what, total, leave=False, disable=None, delay=0.3)


def spare_inputs(output: Path | None, *inputs: Path) -> None:
    with blaming(output):
        if output and output.exists() and any(file.exists() and output.samefile(file) for file in inputs):
            raise FileProblem(output, "it is being read, so it is not written over")


def check_board_number(file: Path, world: World, number: int | None) -> None:
    if number is not None and not 0 <= number < len(world.boards):
        raise FileProblem(file, f"it has boards 0 to {len(world.boards) - 1}, and no board {number}")


def add_window_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fullscreen", action="store_true", help="start in full screen")
    parser.add_argument("--mute", action="store_true", help="play no sound")
    parser.add_argument("--terminal", action="store_true", help="use the terminal instead of a window")


def show(first: View, arguments: argparse.Namespace) -> None:
    """Only the back end that is used is imported."""
    if arguments.terminal:
        from zztpp.ui.terminal import run_in_terminal

        run_in_terminal(first)
    else:
        from zztpp.ui.desktop import run_in_window

        run_in_window(first, arguments.fullscreen, not arguments.mute)
