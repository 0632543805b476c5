"""The command line. Each command is a module with `configure(parser)` and `run(arguments)`."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from zztpp.interruption import Interrupted
from zztpp.storage.files import FileProblem

COMMANDS = {
    "play": "play a world, a saved game or a zip (the default)",
    "edit": "edit a world's boards and programs",
    "check": "look for mistakes in worlds and their programs",
    "diff": "compare two worlds or saves, or see whether play reaches a save",
    "replay": "show or check a recording, or make a GIF of it",
    "info": "list a world's counters and boards",
    "render": "draw a board or a whole world as a PNG",
    "dump": "print a world as JSON",
    "build": "make a world from that JSON",
    "fortress": "generate a world, govern a fortress in it, and explore its ruin",
    "trace": "run recorded cases without a display and print their digests",
}
TROUBLE, INTERRUPTED = 2, 130


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # Slow to import, and start-up does not need it.

        print("zztpp", version("zztpp"))
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0] not in (*COMMANDS, "-h", "--help", "--version") and _is_for_play(words[0])):
        words.insert(0, "play")
    parser = argparse.ArgumentParser(prog="zztpp", description="A remake of ZZT 3.2.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        # Only the command that runs is imported, so that none pays for another's libraries.
        if name == words[0]:
            module = import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console has ☺.
    try:
        return int(arguments.run(arguments))
    except FileProblem as problem:
        print(f"zztpp: {problem}", file=sys.stderr)
        return TROUBLE
    except BrokenPipeError:
        # Whoever read our output has had enough. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return TROUBLE
    except Interrupted as interrupted:
        return interrupted.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED


def _is_for_play(word: str) -> bool:
    """An option or a file name, rather than a misspelt command."""
    return word.startswith("-") or "." in word
