"""Games of ZZT that a signal or an error cut short.

Each is an ordinary saved game among its world's saves. Its name is too long for ZZT's save prompt, so it
never meets a save of the player's own.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zztpp.formats import World
from zztpp.storage.files import FileProblem, Place, blaming, entries, files_in, on_disk
from zztpp.storage.folders import saves_folder
from zztpp.storage.sources import SAVE, open_world

from .store import Store, could_be_save_of, free_name

WAITING, ACCEPTED = "UNSAVED-{}", "RESUMED-{}"
_WAITING_NAME = re.compile(WAITING.format(r"\d+") + re.escape(SAVE))


class InterruptedGame(NamedTuple):
    file: Path
    world: World
    time: float


def keep(store: Store, data: bytes) -> Path:
    """Store an interrupted game under an unused name, and return its file."""
    return store.save(free_name(store.folder, WAITING + SAVE).removesuffix(SAVE), data)


def of(stores: Iterable[Store]) -> list[InterruptedGame]:
    """List the interrupted games of these worlds, the newest first."""
    games = {}
    for store in stores:
        for game in _waiting_in([store.folder]):
            if could_be_save_of(open_world(game.file), store.source):
                games[game.file] = game
    return sorted(games.values(), key=lambda game: -game.time)


def of_any_world(chosen_folder: Path | None) -> list[InterruptedGame]:
    """List the interrupted games in the user's data folder or in a chosen one, the newest first."""
    root = chosen_folder or saves_folder()
    return _waiting_in([root, *entries(root)])


def _waiting_in(folders: Iterable[Place]) -> list[InterruptedGame]:
    games = []
    for folder in folders:
        for file in map(on_disk, files_in(folder, SAVE)):
            if _WAITING_NAME.fullmatch(file.name):
                with suppress(FileProblem, OSError):
                    games.append(InterruptedGame(file, open_world(file).world, file.stat().st_mtime))
    return sorted(games, key=lambda game: -game.time)


def accept(file: Path) -> Path:
    """Rename a game so that it is offered no more. It can still be restored like any save."""
    with blaming(file):
        return file.rename(file.with_name(free_name(file.parent, ACCEPTED + SAVE)))


def discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
