"""Keys that choose what the window shows."""

from __future__ import annotations

from zztpp.editor.board.commands.keymaps import VIEW
from zztpp.editor.state import Editor


@VIEW("shift+f6", lambda editor: "Hide the panels" if editor.shows_panels else "Show the panels")
def toggle_panels(editor: Editor) -> None:
    editor.shows_panels = not editor.shows_panels
