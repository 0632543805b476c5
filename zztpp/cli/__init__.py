"""The command line. Each command is a module with `configure(parser)` and `run(arguments)`."""

from __future__ import annotations

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TextIO

from zztpp.interruption import Interrupted

COMMANDS = {
    "play": "play a world, a saved game or a zip (the default)",
    "edit": "edit a world's boards and programs",
    "check": "look for mistakes in worlds and their programs",
    "diff": "compare two worlds or saves, or see whether play reaches a save",
    "replay": "show or check a recording, or make a GIF of it",
    "info": "list a world's counters and boards",
    "render": "draw a board, each board or a whole world as a PNG",
    "dump": "write a world or a board as JSON, or a world as a folder of source",
    "build": "make a world or a board from that JSON or folder",
    "publish": "check a world, and pack it with its files into a zip for players",
    "fortress": "generate a world, govern a fortress in it, and explore its ruin",
    "trace": "run recorded cases without a display and print their digests",
}
TROUBLE, INTERRUPTED = 2, 130
ALLOCATIONS_A_COLLECTION = 10_000
DISK_FULL = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # Slow to import, and start-up does not need it.

        print("zztpp", version("zztpp"))
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code. Trouble with a file or with the output gives one line."""
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or _is_for_play(words[0]):
        words.insert(0, "play")
    try:
        if argv is None and words[0] in COMMANDS:
            _import_for_good(f"{__name__}.{words[0]}")
        return _run_and_report(words)
    except Interrupted as interrupted:
        return interrupted.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED


def _run_and_report(words: list[str]) -> int:
    # This brings in numpy, which must not come before _import_for_good has prepared for it.
    from zztpp.storage.files import FileProblem

    try:
        try:
            return _run(words)
        finally:
            # Left to Python's own flush on exit, a failure would be reported as an exception.
            if sys.stdout:
                sys.stdout.flush()
    except FileProblem as problem:
        return _complain(str(problem))
    except BrokenPipeError:
        _discard(sys.stdout)  # Whoever read our output has had enough.
        return TROUBLE
    except OSError as error:
        if error.errno not in DISK_FULL:
            raise
        _discard(sys.stdout)
        return _complain(f"the output could not be written: {error.strerror}")


def _complain(message: str) -> int:
    try:
        print(f"zztpp: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    return TROUBLE


def _discard(stream: TextIO) -> None:
    """Send what the stream still holds to nowhere, or Python would fail on it again when it exits."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _import_for_good(name: str) -> None:
    """Import a command's module as quickly as can be, in a process that is there only to run it."""
    # We do no linear algebra, so numpy need not start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # What importing makes is never garbage, so the collector need not search it, now or later.
    gc.disable()
    try:
        import_module(name)
    finally:
        gc.freeze()
        gc.set_threshold(ALLOCATIONS_A_COLLECTION)
        gc.enable()


def _run(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="zztpp", description="A remake of ZZT and Super ZZT, with an editor and a fortress mode."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    # Only the command that runs is set up and imported, so that none pays for another's libraries.
    for name in [words[0]] if words[0] in COMMANDS else COMMANDS:
        summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == words[0]:
            module = import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console has ☺.
    return int(arguments.run(arguments))


def _is_for_play(word: str) -> bool:
    """Say whether the first word is an option or a file for `play`, rather than a command."""
    is_general_option = word in ("-h", "--help", "--version")
    return not is_general_option and (word.startswith("-") or "." in word)
