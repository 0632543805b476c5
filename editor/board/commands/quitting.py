"""The key that leaves the editor."""

from __future__ import annotations

from zztpp.editor.board.commands.keymaps import FILE
from zztpp.editor.dialogs.saving import confirm_closing
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.dialogs import Question


@FILE("q ctrl+q", "Quit")
def leave(editor: Editor) -> None:
    if editor.draft.unsaved:
        confirm_closing(editor, editor.finish)
    else:
        editor.app.push(Question("Leave the editor?", {"Yes": editor.finish, "No": None}))
