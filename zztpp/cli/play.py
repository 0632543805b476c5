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


def edit(player: Player) -> None:
    """E on the title screen. What was saved there is the world in play afterwards."""
    from zztpp.editor.view import Editor  # Start-up does not need it.

    def left(editor: Editor) -> None:
        if editor.keeper.has_saved:
            player.load(editor.keeper.source)

    player.app.push(Editor(player.source, left))


def run(arguments: argparse.Namespace) -> int:
    player = Player(open_world(arguments.path), arguments.saves, arguments.seed)
    player.on_edit = edit
    run_in_window(player, arguments.fullscreen, not arguments.mute)
    return 0
