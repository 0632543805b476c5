"""Options and checks that several commands share."""

from __future__ import annotations

import argparse
import glob
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from zztpp.formats import World
from zztpp.storage.file_kinds import FileKind, check_output, kind_of, kind_of_file
from zztpp.storage.files import FileProblem, blaming, suffix
from zztpp.storage.sources import BOARD

if TYPE_CHECKING:
    from zztpp.ui.toolkit.app import View

T = TypeVar("T")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Return an argparse type that takes a whole number from `least` to `most`."""

    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least:,} to {most:,}")
        return int(text)

    return number


def with_progress(items: Iterable[T], what: str, total: int | None = None) -> Iterable[T]:
    """Yield the items, and show a progress bar on a terminal if they take more than a moment."""
    from tqdm import tqdm  # Slow to import.

    return tqdm(items, what, total, leave=False, disable=None, delay=0.3)


def add_force_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="let the output replace a file of another kind")


def guard_output(output: Path | None, kind: FileKind, force: bool, *inputs: Path | None) -> None:
    """Refuse an output that would replace a file of another kind or, even when forced, one of the inputs."""
    if output is None:
        return
    with blaming(output):
        existing_inputs = (file for file in inputs if file and file.exists())
        if output.is_file() and any(map(output.samefile, existing_inputs)):
            raise FileProblem(output, "it is being read, so it is not written over")
    if kind_of_file(output) is FileKind.FORTRESS_WORLD:
        from zztpp.storage.locks import Lock  # Slow to import.

        Lock(output).release()  # Not even --force replaces a world that is open.
    check_output(output, kind, force)


@contextmanager
def reading_json(file: object, data: bytes, kind: FileKind) -> Iterator[None]:
    """Like `blaming`, but if the data is another kind of file, say so instead of what the parser met."""
    try:
        with blaming(file):
            yield
    except FileProblem as problem:
        if not data:
            raise FileProblem(file, "the file is empty") from problem
        if (found := kind_of(data)) not in (kind, FileKind.TEXT, FileKind.UNKNOWN):
            raise FileProblem(file, f"it is {found.value}, not {kind.value}") from problem
        raise


def is_board_file(file: Path) -> bool:
    """Tell whether to open the file as one board. A damaged board is known only by its name."""
    kind = kind_of_file(file)
    is_world = kind in (FileKind.WORLD, FileKind.SUPER_ZZT, FileKind.SAVE)
    return kind is FileKind.BOARD or (suffix(file) == BOARD and not is_world)


def expand_wildcards(files: Iterable[Path]) -> list[Path]:
    """Expand * and ? on Windows, whose shells leave that to the program. A pattern with no match stays."""
    if sys.platform != "win32":
        return list(files)
    expanded: list[Path] = []
    for file in files:
        # A bracket is an ordinary character in a Windows name.
        matches = sorted(glob.glob(str(file).replace("[", "[[]")))  # noqa: PTH207 (it may be absolute)
        expanded += map(Path, matches) if matches else [file]
    return expanded


def check_board_number(file: Path, world: World, number: int | None) -> None:
    if number is not None and not 0 <= number < len(world.boards):
        raise FileProblem(file, f"it has boards 0 to {len(world.boards) - 1}, and no board {number}")


def add_window_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fullscreen", action="store_true", help="start in full screen")
    parser.add_argument("--mute", action="store_true", help="play no sound")
    parser.add_argument("--terminal", action="store_true", help="use the terminal instead of a window")


def show(first: View, arguments: argparse.Namespace) -> None:
    """Run a view in a window or in the terminal. Only the back end that is used is imported."""
    from .editors import lend_editors

    lend_editors()
    if arguments.terminal:
        from zztpp.ui.backends.terminal import run_in_terminal

        run_in_terminal(first)
    else:
        from zztpp.ui.backends.desktop import run_in_window

        run_in_window(first, arguments.fullscreen, not arguments.mute)


def ignore_problem(_message: str) -> None:
    """Say nothing of a font or a palette that cannot be used. A picture then has the standard one."""
