"""The commands that open a window."""

from __future__ import annotations

import argparse

from zztpp.cli.common import show
from zztpp.storage.files import FileProblem
from zztpp.storage.fortress_files import load_raws, read_contents
from zztpp.ui.fortress.menu import FortressMenu


def menu(arguments: argparse.Namespace) -> None:
    first = FortressMenu(load_raws(arguments.data), FortressMenu.quick_start if arguments.quick else id)
    first.seed = first.seed if arguments.seed is None else arguments.seed
    show(first, arguments)


def play(arguments: argparse.Namespace) -> None:
    read_contents(arguments.world)  # A bad file is refused before any window opens.
    _open(arguments, "resume")


def adventure(arguments: argparse.Namespace) -> None:
    if read_contents(arguments.world).colony:
        raise FileProblem(
            arguments.world, "its fortress is still in play; it must fall or be abandoned first"
        )
    _open(arguments, "adventure")


def _open(arguments: argparse.Namespace, then: str) -> None:
    show(FortressMenu(load_raws(arguments.data), lambda first: first.open(arguments.world, then)), arguments)
