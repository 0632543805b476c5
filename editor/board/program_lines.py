"""Opening the line of a program at which a running game was stopped in the debugger."""

from __future__ import annotations

from zztpp.editor.dialogs.stats import edit_program
from zztpp.editor.model.board_edits import program_of
from zztpp.editor.state import Editor
from zztpp.oop.program import with_labels_restored
from zztpp.ui.debugger.editing import ProgramLine
from zztpp.ui.toolkit.app import Refusal, View


def find_stat(editor: Editor, wanted: ProgramLine) -> int:
    """Return the index of the stat that has this program. Of several copies, it is the nearest."""
    text, (x, y) = with_labels_restored(wanted.text), wanted.place
    if wanted.board < len(editor.draft.boards):
        board = editor.draft.board_at(wanted.board)
        distances = [
            (abs(stat.x - x) + abs(stat.y - y), abs(index - wanted.stat), index)
            for index, stat in enumerate(board.stats)
            if with_labels_restored(program_of(board, index)) == text
        ]
        if distances:
            return min(distances)[-1]
    raise Refusal("The world has no such program on this board. It may have been edited since play began.")


def edit_line(editor: Editor, wanted: ProgramLine) -> View:
    """Go to the program's board and stat, and make the editor for it."""
    index = find_stat(editor, wanted)
    editor.draft.go_to(wanted.board)
    stat = editor.board.stats[index]
    editor.draft.cursor = editor.clamped(stat.x, stat.y)
    return edit_program(editor, index, wanted.line + 1)
