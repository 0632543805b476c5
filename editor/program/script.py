"""The text being edited, in a prompt_toolkit Buffer. Every change goes through `replace`."""

from __future__ import annotations

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from zztpp.editor.program.encoding import to_bytes, to_text
from zztpp.ui.toolkit.app import Refusal


class Script:
    def __init__(self, program: bytes, room: int) -> None:
        self._original, self.room = program, room
        self.buffer = Buffer(document=Document(to_text(program), 0))
        self._run: tuple[str, Document] | None = None
        """The sort of the last change and its result, for as long as more of it make one undo step."""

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
        """A changed program gets its last CR, without which ZZT misreads the last line."""
        program = to_bytes(self.buffer.text)
        return program if program == self._original or program[-1:] in (b"", b"\r") else program + b"\r"

    @property
    def selection(self) -> tuple[int, int]:
        """Both ends are the cursor if nothing is selected."""
        return self.document.selection_range()

    @property
    def selected(self) -> str:
        return self.buffer.text[slice(*self.selection)]

    def line_span(self, row: int) -> tuple[int, int]:
        start = self.document.translate_row_col_to_index(row, 0)
        return start, start + len(self.document.lines[row])

    def anchor(self, selecting: bool) -> None:
        """Before a move: the selection grows with it, or is dropped."""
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

    def replace(self, start: int, end: int, new: str, cursor: int | None = None, run: str = "") -> None:
        """Changes of the same `run` that follow each other with no move between are undone together."""
        old = self.buffer.text
        text = old[:start] + new + old[end:]
        if len(text) > len(old) and len(text.removesuffix("\n")) >= self.room:
            raise Refusal(f"This program has room for {self.room:,} bytes at most.")
        if text != old and self._run != (run, self.document):
            self.buffer.save_to_undo_stack()
        self.buffer.exit_selection()
        self.buffer.document = Document(text, start + len(new) if cursor is None else cursor)
        self._run = (run, self.document) if run and text != old else None

    def insert(self, text: str) -> None:
        self.replace(*self.selection, text)

    def undo(self) -> None:
        self._run = None
        self.buffer.undo()

    def redo(self) -> None:
        self._run = None
        self.buffer.redo()
