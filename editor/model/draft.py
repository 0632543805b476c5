"""The world being edited, and every earlier version of it."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from zztpp.editor.model.board_edits import Spot, ensure_player
from zztpp.formats import Board, BoardList, FormatError, World, build_world
from zztpp.formats.board import pack, title_of, unpack
from zztpp.formats.world import MOST_BOARDS
from zztpp.refusal import Refusal
from zztpp.zzt.classic.ruleset import CENTRE

peek = lru_cache(maxsize=2 * MOST_BOARDS)(unpack)
"""A board to look at. It is shared, so it must be copied before it is changed."""


class Version(NamedTuple):
    header: World
    boards: tuple[bytes, ...]

    def to_bytes(self) -> bytes:
        return build_world(replace(self.header, boards=BoardList(self.boards)))


class Step(NamedTuple):
    """A version, and where the author was in it."""

    version: Version
    number: int
    cursor: Spot


def _header_of(world: World) -> World:
    return replace(world, keys=list(world.keys), flags=list(world.flags), boards=BoardList())


class Draft:
    """Change `header`, `board` or `boards` freely: `commit` finds what changed, and makes it an undo step."""

    board: Board

    def __init__(self, world: World) -> None:
        self.header = _header_of(world)
        self.boards = world.boards.packed()
        """Packed, so that one that is not edited keeps its bytes. `board` may be ahead of its entry."""
        self.cursor = CENTRE
        self.number = world.current_board if 0 <= world.current_board < len(self.boards) else 0
        self.version = Version(_header_of(world), tuple(self.boards))
        self.saved: Version | None = self.version
        self._earlier: list[Step] = []
        self._later: list[Step] = []
        self._number_before = self.number
        self._run: object = None
        self.reopen(self.number)

    @property
    def unsaved(self) -> bool:
        return self.version != self.saved

    def reopen(self, number: int) -> None:
        """Take the live board afresh from `boards`."""
        self.number = max(0, min(number, len(self.boards) - 1))
        self.board = peek(self.boards[self.number]).copy()
        ensure_player(self.board)
        self._stored = self.board.copy()

    def store(self) -> None:
        """Bring `boards` up to date with the live board."""
        if self.board != self._stored:
            try:
                self.boards[self.number] = pack(self.board)
            except FormatError as error:
                self.reopen(self.number)
                raise Refusal(f"That change was not made: {error}.") from error
            self.board.damage = ""
            self._stored = self.board.copy()

    def go_to(self, number: int) -> None:
        self.store()
        self.reopen(number)

    def look_at(self, number: int) -> Board:
        """Not to be changed."""
        return self.board if number == self.number else peek(self.boards[number])

    def title(self, number: int) -> str:
        return self.board.title if number == self.number else title_of(self.boards[number])

    def commit(self, run: object = None) -> None:
        """Changes that come with the same `run`, one after another, are undone together."""
        self.store()
        boards = tuple(self.boards)
        if (self.header, boards) != self.version:
            if run is None or run is not self._run:
                self._earlier.append(Step(self.version, self._number_before, self.cursor))
            self.version, self._run = Version(_header_of(self.header), boards), run
            self._later.clear()
        self._number_before = self.number

    def undo(self) -> None:
        self._travel(self._earlier, self._later, "undo")

    def redo(self) -> None:
        self._travel(self._later, self._earlier, "redo")

    def _travel(self, source: list[Step], back: list[Step], verb: str) -> None:
        if not source:
            raise Refusal(f"There is nothing to {verb}.")
        step = source.pop()
        back.append(step._replace(version=self.version))
        self.version, self.cursor, self._run = step.version, step.cursor, None
        self.header, self.boards = _header_of(step.version.header), list(step.version.boards)
        self.reopen(step.number)

    def world(self) -> World:
        """A copy."""
        self.store()
        return replace(_header_of(self.header), boards=BoardList(self.boards))

    def to_bytes(self) -> bytes:
        return build_world(self.world())
