"""The commands that open a window."""

from __future__ import annotations

import argparse

from zztpp.cli.common import show
from zztpp.storage.files import FileProblem
from zztpp.storage.fortress.reading import load_raws
from zztpp.storage.fortress.save_files import PackedWorld
from zztpp.ui.fortress.title_view import FortressMenu


def menu(arguments: argparse.Namespace) -> None:
    on_open = FortressMenu.quick_start if arguments.quick else lambda _menu: None
    first = FortressMenu(load_raws(arguments.data), on_open)
    if arguments.seed is not None:
        first.seed = arguments.seed
    show(first, arguments)


def play(arguments: argparse.Namespace) -> None:
    # A world that is bad or already open is refused before any window opens.
    _open(PackedWorld.read(arguments.world), arguments, "resume")


def adventure(arguments: argparse.Namespace) -> None:
    packed = PackedWorld.read(arguments.world)
    if packed.contents.colony:
        packed.lock.release()
        raise FileProblem(
            arguments.world, "its fortress is still in play; it must fall or be abandoned first"
        )
    _open(packed, arguments, "adventure")


def _open(packed: PackedWorld, arguments: argparse.Namespace, then: str) -> None:
    with packed.lock:
        show(FortressMenu(load_raws(arguments.data), lambda first: first.enter(packed, then)), arguments)
