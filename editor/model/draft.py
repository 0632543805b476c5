"""The world being edited, and every earlier version of it."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from zztpp.editor.model.board_edits import Spot, ensure_player
from zztpp.editor.model.games import game_of
from zztpp.formats import Board, BoardList, FormatError, World, build_world, layout_of
from zztpp.formats.board import pack, unpack
from zztpp.formats.world import MOST_BOARDS
from zztpp.refusal import Refusal

cached_board = lru_cache(maxsize=2 * MOST_BOARDS)(unpack)
"""This unpacks a board through a cache. The result is shared, so copy it before changing it."""


class Version(NamedTuple):
    """A whole world at one moment: its header, and its boards as bytes."""

    header: World
    boards: tuple[bytes, ...]

    def to_bytes(self) -> bytes:
        return build_world(
            replace(self.header, boards=BoardList.in_layout(self.boards, layout_of(self.header)))
        )


class UndoStep(NamedTuple):
    """An entry in the undo history: a version, and the board and spot where the author was."""

    version: Version
    number: int
    cursor: Spot


def _header_of(world: World) -> World:
    """Copy a world without its boards."""
    return replace(
        world,
        keys=list(world.keys),
        flags=list(world.flags),
        boards=BoardList.in_layout((), layout_of(world)),
    )


class Draft:
    """The world as the author has it now.

    Change `header`, `board` or `boards` freely: `commit` finds what has changed, and makes it an undo step.
    """

    board: Board
    board_as_stored: Board
    """This is a copy of `board` as it was last stored. It is replaced, and never changed."""

    def __init__(self, world: World) -> None:
        self.game = game_of(world)
        self.header = _header_of(world)
        self.boards = world.boards.packed()
        """They stay packed, so an unedited board keeps its bytes. `board` may be newer than its entry."""
        self.cursor = self.game.centre
        self.number = world.current_board if 0 <= world.current_board < len(self.boards) else 0
        self.version = Version(_header_of(world), tuple(self.boards))
        self.saved: Version | None = self.version
        self._undo_steps: list[UndoStep] = []
        self._redo_steps: list[UndoStep] = []
        self._number_before = self.number
        self._group: object = None
        self.reopen(self.number)

    @property
    def unsaved(self) -> bool:
        return self.version != self.saved

    def reopen(self, number: int) -> None:
        """Unpack a board from `boards` as the current one. Any changes that were not stored are lost."""
        self.number = max(0, min(number, len(self.boards) - 1))
        self.board = self.stored_board(self.number).copy()
        ensure_player(self.board)
        self.board_as_stored = self.board.copy()

    def store(self) -> None:
        """Pack the current board into `boards`. If it cannot be packed, its changes are taken back."""
        if self.board != self.board_as_stored:
            try:
                self.boards[self.number] = pack(self.board)
            except FormatError as error:
                self.reopen(self.number)
                raise Refusal(f"That change was not made: {error}.") from error
            self.board.damage = ""
            self.board_as_stored = self.board.copy()

    def go_to(self, number: int) -> None:
        self.store()
        self.reopen(number)

    def stored_board(self, number: int) -> Board:
        """Return a board as it was last stored, for reading only. Until an edit, it is the same record."""
        return cached_board(self.boards[number], self.game.layout)

    def board_at(self, number: int) -> Board:
        """Return any board, for reading only."""
        return self.board if number == self.number else self.stored_board(number)

    def title(self, number: int) -> str:
        return self.board_at(number).title

    def titles(self) -> list[str]:
        return [self.title(number) for number in range(len(self.boards))]

    def commit(self, group: object = None) -> None:
        """Make an undo step of any changes. Successive changes of the same `group` are undone together."""
        self.store()
        boards = tuple(self.boards)
        if (self.header, boards) != self.version:
            if group is None or group is not self._group:
                self._undo_steps.append(UndoStep(self.version, self._number_before, self.cursor))
            self.version, self._group = Version(_header_of(self.header), boards), group
            self._redo_steps.clear()
        self._number_before = self.number

    def undo(self) -> None:
        self._restore(self._undo_steps, self._redo_steps, "undo")

    def redo(self) -> None:
        self._restore(self._redo_steps, self._undo_steps, "redo")

    def _restore(self, source: list[UndoStep], back: list[UndoStep], verb: str) -> None:
        """Go to the last step of one history, and add the present version to the other."""
        if not source:
            raise Refusal(f"There is nothing to {verb}.")
        step = source.pop()
        back.append(step._replace(version=self.version))
        self.version, self.cursor, self._group = step.version, step.cursor, None
        self.header, self.boards = _header_of(step.version.header), list(step.version.boards)
        self.reopen(step.number)

    def world(self) -> World:
        """Return a copy of the world as it is now."""
        self.store()
        return replace(_header_of(self.header), boards=BoardList.in_layout(self.boards, self.game.layout))

    def to_bytes(self) -> bytes:
        return build_world(self.world())
