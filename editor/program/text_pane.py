"""The pane that shows a program's text, with its cursor, its selection and marks for its faults."""

from __future__ import annotations

from zztpp.editor.check import ERROR
from zztpp.editor.check.programs import Fault
from zztpp.editor.program.highlighting import line_colours
from zztpp.editor.program.state import ProgramEditor
from zztpp.oop.encoding import to_bytes
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import BLINK_SECONDS, View
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.styles import BAD, CHOSEN, DIALOG_TEXT, DIM

SELECTED, ERROR_COLOUR, WARNING_COLOUR = 0x30, 0x4F, 0x6F
MARK_WIDTH, NUMBER_WIDTH = 2, 5


def fault_colour(fault: Fault) -> int:
    return ERROR_COLOUR if fault.severity == ERROR else WARNING_COLOUR


class TextPane(View):
    """It scrolls so that the cursor is in view. Lines and columns of the text count from 0."""

    def __init__(self, editor: ProgramEditor) -> None:
        self.editor = editor
        self.shows_numbers = False
        self.first_line = self.first_column = 0

    @property
    def text_area(self) -> Rect:
        return self.area.inset(left=NUMBER_WIDTH + MARK_WIDTH if self.shows_numbers else MARK_WIDTH)

    def text_position(self, column: int, row: int) -> tuple[int, int]:
        """Return the line and the column of the text that a cell of the pane shows."""
        return self.first_line + row, max(self.first_column + column - self.text_area.left, 0)

    def cursor_cell(self) -> tuple[int, int]:
        """Return the column and the row of the pane that the cursor is in."""
        script = self.editor.script
        column = script.document.cursor_position_col - self.first_column
        return self.text_area.left + column, script.row - self.first_line

    def _scroll_to_cursor(self) -> None:
        (width, height), document = self.text_area.size, self.editor.script.document
        line, column = document.cursor_position_row, document.cursor_position_col
        last_page = max(document.line_count - height, 0)
        self.first_line = clamp(self.first_line, line - height + 1, min(line, last_page))
        self.first_column = 0 if column < width else clamp(self.first_column, column - width + 1, column)

    def draw(self, screen: CellScreen) -> None:
        self._scroll_to_cursor()
        self.area.fill(screen, DIALOG_TEXT)
        numbers = range(self.first_line, self.editor.script.document.line_count)
        for row, number in enumerate(numbers[: self.area.height]):
            self._draw_margin(screen, row, number)
            self._draw_line(screen, row, number)

    def _draw_margin(self, screen: CellScreen, row: int, number: int) -> None:
        if self.shows_numbers:
            screen.write(0, row, f"{number + 1:>{NUMBER_WIDTH - 1}}", DIM)
        mark_column = self.text_area.left - MARK_WIDTH
        if fault := self.editor.faults.get(number):
            screen.write(mark_column, row, "!", fault_colour(fault))
        elif number == self.editor.script.row:
            screen.write(mark_column, row, "»", BAD)

    def _draw_line(self, screen: CellScreen, row: int, number: int) -> None:
        editor, script = self.editor, self.editor.script
        line, (line_start, _) = script.document.lines[number], script.line_span(number)
        # The extra space shows the cursor or the selection at the line's end.
        glyphs, colours = (
            to_bytes(line) + b" ",
            line_colours(line, editor.language.dialect, editor.game) + bytes([DIALOG_TEXT]),
        )
        selected = range(*script.selection)
        blinks = (editor.app.now - editor.last_input) // (2 * BLINK_SECONDS)
        cursor = script.cursor if blinks % 2 == 0 else None
        for index, column in zip(range(self.first_column, len(glyphs)), self.text_area.columns, strict=False):
            colour = SELECTED if line_start + index in selected else colours[index]
            screen.put(column, row, glyphs[index], CHOSEN if line_start + index == cursor else colour)
