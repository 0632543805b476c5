"""The list of boards, and one board's settings."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.editor.model import board_order
from zztpp.editor.model.draft import Draft
from zztpp.editor.state import Editor
from zztpp.formats.blueprint_mark import is_blueprint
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
from zztpp.ui.toolkit.keymap import Keymap

EXIT_ROWS = range(1, 1 + len(SIDE_NAMES))
"""In a board's settings, the exits follow the title."""


def board_name(draft: Draft, number: int) -> str:
    if not 0 <= number < len(draft.boards):
        return f"{number} (no such board)"
    board = draft.board_at(number)
    return f"{number} (damaged) {board.title}" if board.damage else f"{number} {board.title}"


class BoardPicker(Menu):
    """A list of the boards, whose last row adds one. A `none_label` stands in for the title board."""

    def __init__(
        self, draft: Draft, picked: Callable[[int], object], start: int, none_label: str = ""
    ) -> None:
        super().__init__("Boards", ())
        self.draft, self.picked, self.none_label = draft, picked, none_label
        self.relist(start)

    def relist(self, start: int) -> None:
        names = [board_name(self.draft, number) for number in range(len(self.draft.boards))]
        self.show([self.none_label or names[0], *names[1:], "Add a new board"], start)

    def choose(self) -> None:
        self.close()
        if self.index < len(self.draft.boards):
            self.picked(self.index)
        else:
            self.app.push(Prompt("Title of the new board", "Untitled", self._add, TITLE_ROOM))

    def _add(self, title: str) -> None:
        if is_blueprint(self.draft.board):
            from zztpp.editor.model.blueprints import add_level  # Slow to import.

            self.picked(add_level(self.draft, title))
        else:
            self.picked(board_order.append_board(self.draft, board_order.new_board(as_stored(title))))


class BoardManager(BoardPicker):
    """The list of boards, in which they can also be reordered and deleted."""

    footer = "Enter opens, ← → reorder, Del deletes"

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.draft, editor.draft.go_to, editor.draft.number)

    def _reorder(self, by: int) -> None:
        to = self.index + by
        if max(self.index, to) < len(self.draft.boards):
            board_order.move_board(self.draft, self.index, to)
            self.relist(to)

    def _delete(self) -> None:
        if self.index < len(self.draft.boards) and not self.app.repeating:
            board_order.delete_board(self.draft, self.index)
            self.relist(self.index)
            self.app.say("Deleted. Ctrl+Z on the board brings it back.")

    keymap: Keymap[BoardManager] = Keymap(Menu.keymap)
    keymap.add_each({"left": -1, "right": 1}, "Reorder", _reorder)
    keymap.add("delete backspace", "Delete", _delete)


def board_row(
    draft: Draft, label: str, number: int, put: Callable[[int], object], none_label: str = ""
) -> Row:
    """Make a row of a form that holds a board's number."""
    return Row(
        label,
        none_label if none_label and not number else board_name(draft, number),
        lambda: BoardPicker(draft, put, number, none_label),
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
    """The settings of the current board."""

    footer = "Enter edits, * makes an exit lead back"

    def __init__(self, draft: Draft) -> None:
        super().__init__(f"Board {draft.number}", partial(_rows, draft))
        self.draft = draft

    def _link_back(self) -> None:
        if self.index in EXIT_ROWS:
            board_order.link_back(self.draft, EXIT_ROWS.index(self.index))

    keymap: Keymap[BoardForm] = Keymap(Form.keymap)
    keymap.add("*", "Make this exit lead back", _link_back)
