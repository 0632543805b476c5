"""`zztpp play`."""

from __future__ import annotations

import argparse
from pathlib import Path

from zztpp.ui.desktop import run_in_window
from zztpp.ui.player import Player
from zztpp.ui.sources import OUR_WORLD, open_world


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "path",
        nargs="?",
        type=Path,
        default=OUR_WORLD,
        help="a .ZZT, .SAV or .zip; our own world if left out",
    )
    add("--saves", type=Path, metavar="FOLDER", help="keep saved games and high scores here")
    add("--seed", type=int, help="for the random numbers, to get the same game again")
    add("--fullscreen", action="store_true", help="start in full screen")
    add("--mute", action="store_true", help="play no sound")


def run(arguments: argparse.Namespace) -> int:
    player = Player(open_world(arguments.path), arguments.saves, arguments.seed)
    run_in_window(player, arguments.fullscreen, not arguments.mute)
    return 0
