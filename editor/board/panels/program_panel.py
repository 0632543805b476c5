"""The panel that shows the program under the cursor, or a stat's settings, or else the board's objects."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.panels.panel import Panel
from zztpp.editor.canvas import glyph_and_colour
from zztpp.editor.dialogs.stats import edit_program, setting_rows, stat_form
from zztpp.editor.model.board_edits import (
    Thing,
    element_of,
    name_of,
    program_holder,
    program_of,
    stat_index_at,
)
from zztpp.editor.model.catalogue import PROGRAMMED
from zztpp.editor.program.highlighting import line_colours
from zztpp.oop.encoding import to_text
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.styles import DIALOG_HEADING, DIALOG_TEXT, DIM, SCROLL_ARROW

LONGEST_COLOURED = 200
"""No more of a line than this is read for its colours."""
LABEL_WIDTH = 18


class ProgramPanel(Panel):
    _shown: object = None

    def draw_lines(self, screen: CellScreen) -> None:
        editor, board = self.editor, self.editor.board
        index = stat_index_at(board, editor.cursor)
        if self._shown != (editor.draft.number, index):
            self._shown, self.first = (editor.draft.number, index), 0
        if index is None:
            self._draw_objects(screen)
        elif self._has_program(index):
            self._draw_program(screen, index)
        elif board[editor.cursor].element in editor.game.settings:
            self._draw_settings(screen, index)
        else:
            self._draw_objects(screen)

    def _has_program(self, index: int) -> bool:
        board = self.editor.board
        return bool(board.stats[index].program) or element_of(board, board.stats[index]) in PROGRAMMED

    def _draw_program(self, screen: CellScreen, index: int) -> None:
        editor, holder = self.editor, program_holder(self.editor.board, index)
        program = editor.board.stats[holder].program
        lines = program.removesuffix(b"\r").split(b"\r")
        about = f"{len(program):,} bytes" if holder == index else f"bound to stat {holder}"
        title = f"{name_of(editor.board, index)}, {about}"
        for row, number in self.begin(screen, title, "E edits", len(lines)):
            line = lines[number][:LONGEST_COLOURED]
            colours = line_colours(to_text(line), editor.game.language.dialect, editor.game)
            for column, (glyph, colour) in enumerate(
                zip(line[: self.text_width], colours, strict=False), start=1
            ):
                screen.put(column, row, glyph, colour)
            if len(line) > self.text_width:
                screen.write(self.text_width + 1, row, "►", SCROLL_ARROW)
            self.on_click(row, partial(self._edit, index, number + 1))
        self.on_click(0, partial(self._edit, index, self.first + 1))

    def _edit(self, index: int, line: int) -> None:
        self.editor.app.push(edit_program(self.editor, index, line))

    def _draw_settings(self, screen: CellScreen, index: int) -> None:
        editor, rows = self.editor, setting_rows(self.editor, index)
        for row, number in self.begin(screen, name_of(editor.board, index), "Enter edits", len(rows)):
            screen.write(1, row, rows[number].label, DIALOG_TEXT)
            screen.write(
                1 + LABEL_WIDTH, row, rows[number].value[: self.text_width - LABEL_WIDTH], DIALOG_HEADING
            )
        for row in range(self.place.height):
            self.on_click(row, lambda: editor.app.push(stat_form(editor, index)))

    def _draw_objects(self, screen: CellScreen) -> None:
        editor, board = self.editor, self.editor.board
        programmed = [
            index
            for index, stat in enumerate(board.stats)
            if board.has_place(stat.x, stat.y) and self._has_program(index)
        ]
        programmed.sort(key=lambda index: not program_of(board, index).startswith(b"@"))
        for row, number in self.begin(
            screen, f"Programs on this board: {len(programmed)}", "", len(programmed)
        ):
            stat = board.stats[programmed[number]]
            spot = stat.x, stat.y
            screen.put(1, row, *glyph_and_colour(editor.game, Thing(board[spot], stat)))
            screen.write(3, row, f"{stat.x},{stat.y}", DIM)
            first_line = to_text(program_of(board, programmed[number])[: self.text_width - 8]).partition(
                "\n"
            )[0]
            screen.write(9, row, first_line, DIALOG_TEXT if first_line.startswith("@") else DIM)
            self.on_click(row, partial(setattr, editor.draft, "cursor", spot))
        if not programmed:
            screen.write(1, 1, "F2, O places an object.", DIM)
