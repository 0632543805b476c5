"""The text being edited, in a prompt_toolkit Buffer. Every change goes through `replace`."""

from __future__ import annotations

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from zztpp.oop.encoding import to_bytes, to_text
from zztpp.ui.toolkit.app import Refusal


class Script:
    """A program's text, with its cursor, selection and undo history. It may grow to `room` bytes."""

    def __init__(self, program: bytes, room: int) -> None:
        self._original, self.room = program, room
        self.buffer = Buffer(document=Document(to_text(program), 0))
        self._last_change: tuple[str, Document] | None = None
        """The last change's group and result, as long as further changes may join its undo step."""

    @property
    def document(self) -> Document:
        return self.buffer.document

    @property
    def cursor(self) -> int:
        return self.buffer.cursor_position

    @property
    def row(self) -> int:
        return self.document.cursor_position_row

    @property
    def program(self) -> bytes:
        """Return the text as bytes. A changed program gets a final CR, or ZZT would misread its last line."""
        program = to_bytes(self.buffer.text)
        lacks_final_cr = program and not program.endswith(b"\r")
        return program + b"\r" if lacks_final_cr and program != self._original else program

    @property
    def selection(self) -> tuple[int, int]:
        """Return the start and end of the selection. Both are the cursor if nothing is selected."""
        return self.document.selection_range()

    @property
    def selected(self) -> str:
        return self.buffer.text[slice(*self.selection)]

    def line_span(self, row: int) -> tuple[int, int]:
        """Return where a line starts and ends in the text, without its line feed."""
        start = self.document.translate_row_col_to_index(row, 0)
        return start, start + len(self.document.lines[row])

    def anchor(self, selecting: bool) -> None:
        """Prepare for a move of the cursor, which either extends the selection or drops it."""
        if not selecting:
            self.buffer.exit_selection()
        elif not self.buffer.selection_state:
            self.buffer.start_selection()

    def move_to(self, index: int, selecting: bool = False) -> None:
        self.anchor(selecting)
        self.buffer.cursor_position = index

    def go_to(self, row: int, column: int = 0, selecting: bool = False) -> None:
        row = max(0, min(row, self.document.line_count - 1))
        self.move_to(self.document.translate_row_col_to_index(row, column), selecting)

    def select(self, start: int, end: int) -> None:
        self.move_to(start)
        self.move_to(end, selecting=True)

    def replace(self, start: int, end: int, new: str, cursor: int | None = None, group: str = "") -> None:
        """Replace a span of the text.

        Successive changes of the same `group`, with no move between them, are undone together.
        """
        old = self.buffer.text
        text = old[:start] + new + old[end:]
        if len(text) > len(old) and len(text.removesuffix("\n")) >= self.room:
            raise Refusal(f"This program has room for {self.room:,} bytes at most.")
        if text != old and self._last_change != (group, self.document):
            self.buffer.save_to_undo_stack()
        self.buffer.exit_selection()
        self.buffer.document = Document(text, start + len(new) if cursor is None else cursor)
        self._last_change = (group, self.document) if group and text != old else None

    def insert(self, text: str) -> None:
        self.replace(*self.selection, text)

    def undo(self) -> None:
        self._last_change = None
        self.buffer.undo()

    def redo(self) -> None:
        self._last_change = None
        self.buffer.redo()
