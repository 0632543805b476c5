"""The library: load a world, step a game, read its state, take snapshots. docs/library.md shows how."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import Literal

from zztpp.formats import Board, World
from zztpp.storage.files import FileProblem
from zztpp.storage.sources import OUR_WORLD, open_world
from zztpp.zzt.replay.cases import STARTS, Case, parse_keys
from zztpp.zzt.state.snapshots import Snapshot
from zztpp.zzt.tools.differences import Difference, compare

__all__ = ["OUR_WORLD", "Difference", "FileProblem", "Game", "Snapshot", "compare", "load_world"]


def load_world(path: str | PathLike[str]) -> World:
    """A .ZZT, a .SZT, a .SAV, or the likeliest world in a zip. Raises FileProblem."""
    return open_world(Path(path)).world


class Game:
    """The same world, seed and keys always give the same game. The world passed in is not changed."""

    def __init__(
        self,
        world: World,
        *,
        seed: int = 0,
        board: int | None = None,
        mode: Literal["play", "restore", "title"] = "play",
    ) -> None:
        if mode not in STARTS:
            raise ValueError(f"mode must be one of {', '.join(STARTS)}")
        if board is not None and not 0 <= board < len(world.boards):
            raise ValueError(f"the world has boards 0 to {len(world.boards) - 1}")
        self._game = Case(seed=seed, board=board, mode=mode).begin(world)

    def step(self, keys: str = ".") -> None:
        """One step for each key. Spaces part them, and "." is none. Raises ValueError for a bad one."""
        for key in parse_keys(keys):
            self._game.step(key)

    @property
    def waiting_in(self) -> str:
        """What will read the next key: "tick", "pause", "window" or "prompt"."""
        return self._game.at.value

    @property
    def window(self) -> list[str]:
        """The lines of the open text window; none if there is none."""
        return list(self._game.window.lines) if self._game.window else []

    def board(self) -> Board:
        """A copy of the board in play."""
        return self._game.board.record()

    def world(self) -> World:
        """A copy of the whole game, as a save would hold it."""
        return self._game.as_world()

    def screen(self) -> str:
        """25 lines of 80 characters, or of 40 in Super ZZT."""
        return self._game.screen.text()

    def snapshot(self) -> Snapshot:
        """Raises RuntimeError in a window or a prompt."""
        return self._game.snapshot()

    def resume(self, snapshot: Snapshot) -> None:
        """Go on from a snapshot of this or any other game."""
        self._game.resume(snapshot)
