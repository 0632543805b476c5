"""The list of boards, and one board's settings."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.editor.model import board_order
from zztpp.editor.model.draft import Draft
from zztpp.editor.state import Editor
from zztpp.formats.blueprint_mark import is_blueprint
from zztpp.formats.board import packed_size
from zztpp.tiles.directions import SIDE_NAMES
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu, Question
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
from zztpp.zzt.state.game_state import TITLE_BOARD

CAMERA = {"Camera X": "camera_x", "Camera Y": "camera_y"}
EXIT_ROWS = range(1, 1 + len(SIDE_NAMES))
"""In a board's settings, the exits follow the title."""


def board_name(draft: Draft, number: int) -> str:
    if not 0 <= number < len(draft.boards):
        return f"{number} (no such board)"
    board = draft.board_at(number)
    return f"{number} (damaged) {board.title}" if board.damage else f"{number} {board.title}"


def new_board_prompt(draft: Draft, added: Callable[[int], object]) -> Prompt:
    """Ask for a title, add a board, and give its number to `added`."""

    def add(title: str) -> None:
        if draft.game.has_blueprints and is_blueprint(draft.board):
            from zztpp.editor.model.blueprints import add_level  # Slow to import.

            added(add_level(draft, title))
        else:
            added(board_order.append_board(draft, board_order.new_board(as_stored(title), draft.game)))

    board_order.check_room_for_board(draft)
    return Prompt("Title of the new board", "Untitled", add, draft.game.layout.title_room)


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
            self.app.push(new_board_prompt(self.draft, self.picked))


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
            self._ask_about_links(self.index)

    def _ask_about_links(self, number: int) -> None:
        """Delete a board. If play starts there, or passages lead there, first ask what takes its place."""
        draft = self.draft

        def delete(heir: int = TITLE_BOARD) -> None:
            if heir == number != TITLE_BOARD:
                raise Refusal("Another board must take its place. Nothing was deleted.")
            board_order.delete_board(draft, number, heir)
            self.relist(number)
            self.app.say("Deleted. Ctrl+Z on the board brings it back.")

        def pick_heir() -> None:
            picker = BoardPicker(draft, delete, number + 1 if number + 1 < len(draft.boards) else number - 1)
            picker.title = "Which board takes its place?"
            self.app.push(picker)

        uses = ["Play starts on it."] if draft.header.current_board == number else []
        if count := board_order.passages_to(draft, number):
            uses.append("A passage leads to it." if count == 1 else f"{count} passages lead to it.")
        if number == TITLE_BOARD or not uses:
            delete()
        else:
            text = (
                f"Delete board {board_name(draft, number)}?\n\n{' '.join(uses)} Which board takes its place?"
            )
            self.app.push(Question(text, {"Pick one": pick_heir, "Title board": delete, "Cancel": None}))

    keymap: Keymap[BoardManager] = Keymap(Menu.keymap)
    keymap.add_each({"left": -1, "right": 1}, "Reorder", _reorder)
    keymap.add("delete backspace", "Delete", _delete)


def offer_neighbour(editor: Editor, side: int) -> None:
    """Offer to link a board to a side that has no exit, both ways, and to go there."""
    draft, push, direction = editor.draft, editor.app.push, SIDE_NAMES[side].lower()
    if draft.number == TITLE_BOARD or editor.draws_blueprint or editor.app.repeating:
        raise Refusal(f"No board lies to the {direction}.")

    def link(other: int) -> None:
        board_order.set_exit(draft.board, side, other)
        if other == board_order.NO_EXIT:
            return
        if board_order.has_exit_facing(draft, other, side) and not board_order.links_back(draft, side):
            editor.app.say("Linked one way: this board's exit back leads elsewhere. I changes that.")
        else:
            board_order.link_back(draft, side)
        draft.go_to(other)

    answers = {
        "New board": lambda: push(new_board_prompt(draft, link)),
        "Link a board": lambda: push(BoardPicker(draft, link, draft.number, "None")),
        "Cancel": None,
    }
    if other := board_order.board_lying_at(draft, side):
        text = f"Board {board_name(draft, other)} lies to the {direction}, but no exit leads there."
        push(Question(text, {"Join": partial(link, other), **answers}))
    else:
        push(Question(f"No board lies to the {direction}.", answers))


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
    layout, exits = draft.game.layout, []
    for side, (name, other) in enumerate(zip(SIDE_NAMES, settings.exits, strict=True)):
        label = f"{name} exit" + (" *" if board_order.links_back(draft, side) else "")
        exits.append(board_row(draft, label, other, partial(board_order.set_exit, board, side), "None"))
    return [
        text_row("Title", *field(board, "title"), layout.title_room),
        *exits,
        *([switch_row("Dark", *field(settings, "dark"))] if layout.stores("dark") else []),
        number_row("Shots at once", *field(settings, "max_shots"), BYTES),
        number_row("Time limit (s)", *field(settings, "time_limit"), range(SIGNED.stop)),
        switch_row("Re-enter if hurt", *field(settings, "reenter")),
        number_row("Re-entry X", *field(settings, "entry_x"), range(board.width + 1)),
        number_row("Re-entry Y", *field(settings, "entry_y"), range(board.height + 1)),
        *(
            number_row(label, *field(settings, name), SIGNED)
            for label, name in CAMERA.items()
            if layout.stores(name)
        ),
        Row(
            "Size",
            f"{size:,} of {layout.largest_safe_board:,} bytes",
            alarming=size > layout.largest_safe_board,
        ),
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
