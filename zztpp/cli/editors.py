"""Lending the editors to the games' screens. Start-up does not need them, so each is imported late."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from zztpp.ui.lent_editors import BOARD, LENT, PROGRAM, PROGRAM_LINE
from zztpp.ui.toolkit.app import App, View

if TYPE_CHECKING:
    from zztpp.storage.sources import Source
    from zztpp.ui.debugger.editing import ProgramLine, ProgramToEdit


def _board_editor(*arguments: Any) -> View:
    from zztpp.editor.board.view import EditorView

    return EditorView(*arguments)


def _program_editor(app: App, wanted: ProgramToEdit) -> View:
    from zztpp.editor.program.context import ProgramContext
    from zztpp.editor.program.state import ProgramEditor
    from zztpp.editor.program.view import ProgramView

    context = ProgramContext(wanted.neighbours, wanted.flags, language=wanted.language)
    editor = ProgramEditor(
        app, wanted.title, wanted.text, wanted.on_change, wanted.folder, wanted.room, context
    )
    editor.save_world, editor.fills_window = wanted.save_world, True
    editor.script.go_to(wanted.line)
    return ProgramView(editor)


def _program_line_editor(
    app: App, source: Source, line: ProgramLine, saved: Callable[[Source], object]
) -> View:
    """Open the board editor, and make the program editor that is to go over it."""
    from zztpp.editor.board.program_lines import edit_line
    from zztpp.editor.board.view import EditorView

    view = EditorView(source, lambda document: document.was_saved and saved(document.source))
    app.push(view)
    return edit_line(view.editor, line)


def lend_editors() -> None:
    LENT[BOARD] = _board_editor
    LENT[PROGRAM] = _program_editor
    LENT[PROGRAM_LINE] = _program_line_editor
