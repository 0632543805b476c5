"""`zztpp play`: play a world in a window or in the terminal."""

from __future__ import annotations

import argparse
from pathlib import Path

from zztpp.storage.file_kinds import FileKind
from zztpp.storage.shelves import only_game
from zztpp.storage.sources import OUR_WORLD, Source, open_world
from zztpp.ui.zzt.player import Player

from .common import add_force_option, add_window_options, guard_output, show


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "path",
        nargs="?",
        type=Path,
        default=OUR_WORLD,
        help="a .ZZT, .SZT, .SAV or .zip, or a folder to choose from; our own world if left out",
    )
    add("--saves", type=Path, metavar="FOLDER", help="keep saved games and high scores here")
    add("--seed", type=int, help="for the random numbers, to get the same game again")
    add("--record", type=Path, metavar="FILE", help="start playing at once, and write a recording")
    add_force_option(parser)
    add_window_options(parser)
    # Scripts older than --force may have cut --fullscreen this short.
    add("--f", dest="fullscreen", action="store_true", help=argparse.SUPPRESS)


def edit(player: Player) -> None:
    """Open the editor from the title screen. If a world is saved there, it is played afterwards."""
    # Start-up does not need the editor.
    from zztpp.editor.board.view import EditorView
    from zztpp.editor.model.document import Document

    def load_if_saved(document: Document) -> None:
        if document.was_saved:
            player.load(document.source)

    player.app.push(EditorView(player.source, load_if_saved))


def record(arguments: argparse.Namespace, path: Path) -> None:
    from zztpp.ui.zzt.recorder import Recorder  # Only a recorded game needs it.

    recorder = Recorder(open_world(path), arguments.saves, arguments.seed, arguments.record)
    recorder.on_edit = edit
    try:
        show(recorder, arguments)
    finally:
        recorder.write()


def run(arguments: argparse.Namespace) -> int:
    guard_output(arguments.record, FileKind.RECORDING, arguments.force, arguments.path)
    game = only_game(arguments.path)

    def player_for(source: Source) -> Player:
        player = Player(source, arguments.saves, arguments.seed)
        player.on_edit = edit
        return player

    if arguments.record:
        # A recording starts at once, so it takes a folder's first world, as the other commands do.
        record(arguments, game or arguments.path)
    elif game:
        show(player_for(open_world(game)), arguments)
    else:
        from zztpp.ui.zzt.shelf.view import ShelfView  # Playing one world does not need it.

        show(ShelfView(arguments.path, arguments.saves, player_for), arguments)
    return 0
