"""The list of boards, and one board's settings."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.editor.model import board_order
from zztpp.editor.model.draft import Draft
from zztpp.editor.state import Editor
from zztpp.formats.board import LARGEST_SAFE_BOARD, packed_size
from zztpp.formats.records import HEIGHT, TITLE_ROOM, WIDTH
from zztpp.tiles.directions import SIDE_NAMES
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.forms import (
    BYTES,
    SIGNED,
    Form,
    Prompt,
    Row,
    as_stored,
    field,
    number_row,
    switch_row,
    text_row,
)


def board_name(draft: Draft, number: int) -> str:
    if not 0 <= number < len(draft.boards):
        return f"{number} (no such board)"
    board = draft.look_at(number)
    return f"{number} {'(damaged) ' if board.damage else ''}{board.title}"


class BoardPicker(Menu):
    """Its last row adds a board."""

    def __init__(self, draft: Draft, picked: Callable[[int], object], start: int, zero: str = "") -> None:
        super().__init__("Boards", ())
        self.draft, self.picked, self.zero = draft, picked, zero
        self.relist(start)

    def relist(self, start: int) -> None:
        names = [board_name(self.draft, number) for number in range(len(self.draft.boards))]
        self.show([self.zero or names[0], *names[1:], "Add a new board"], start)

    def choose(self) -> None:
        self.close()
        if self.index < len(self.draft.boards):
            self.picked(self.index)
        else:
            self.app.push(Prompt("Title of the new board", "Untitled", self._add, TITLE_ROOM))

    def _add(self, title: str) -> None:
        self.picked(board_order.append_board(self.draft, board_order.new_board(as_stored(title))))


class BoardManager(BoardPicker):
    footer = "Enter opens, ← → reorder, Del deletes"

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.draft, editor.draft.go_to, editor.draft.number)

    def key(self, key: str) -> None:
        number, count = self.index, len(self.draft.boards)
        to = number + {"left": -1, "right": 1}.get(key, 0)
        if to != number and max(number, to) < count:
            board_order.move_board(self.draft, number, to)
            self.relist(to)
        elif key in ("backspace", "delete") and number < count and not self.app.repeating:
            board_order.delete_board(self.draft, number)
            self.relist(number)
            self.app.say("Deleted. Ctrl+Z on the board brings it back.")
        else:
            super().key(key)


def board_row(draft: Draft, label: str, number: int, put: Callable[[int], object], zero: str = "") -> Row:
    return Row(
        label,
        zero if zero and not number else board_name(draft, number),
        lambda: BoardPicker(draft, put, number, zero),
        lambda by: put((number + by) % min(len(draft.boards), len(BYTES))),
    )


def _rows(draft: Draft) -> list[Row]:
    board, settings, size = draft.board, draft.board.settings, packed_size(draft.board)
    exits = []
    for side, (name, other) in enumerate(zip(SIDE_NAMES, settings.exits, strict=True)):
        label = f"{name} exit" + (" *" if board_order.links_back(draft, side) else "")
        exits.append(board_row(draft, label, other, partial(board_order.set_exit, board, side), "None"))
    return [
        text_row("Title", *field(board, "title"), TITLE_ROOM),
        *exits,
        switch_row("Dark", *field(settings, "dark")),
        number_row("Shots at once", *field(settings, "max_shots"), BYTES),
        number_row("Time limit (s)", *field(settings, "time_limit"), range(SIGNED.stop)),
        switch_row("Re-enter if hurt", *field(settings, "reenter")),
        number_row("Re-entry X", *field(settings, "entry_x"), range(WIDTH + 1)),
        number_row("Re-entry Y", *field(settings, "entry_y"), range(HEIGHT + 1)),
        Row("Size", f"{size:,} of {LARGEST_SAFE_BOARD:,} bytes", alarming=size > LARGEST_SAFE_BOARD),
    ]


class BoardForm(Form):
    footer = "Enter edits, * makes an exit lead back"

    def __init__(self, draft: Draft) -> None:
        super().__init__(f"Board {draft.number}", partial(_rows, draft))
        self.draft = draft

    def key(self, key: str) -> None:
        if key == "*" and 1 <= self.index <= len(SIDE_NAMES):
            board_order.link_back(self.draft, self.index - 1)
        else:
            super().key(key)
