"""The play-test that starts from chosen flags and counters."""

from __future__ import annotations

from zztpp.editor.board.commands.keymaps import WORLD
from zztpp.editor.board.playtest import PlayTest
from zztpp.editor.state import Editor
from zztpp.ui.zzt.debugger.changes import ChangesForm


@WORLD("shift+f5", "Play-test with flags set...")
def play_test_as_set(editor: Editor) -> None:
    test = PlayTest(editor, as_last_set=True)
    editor.app.push(test)
    editor.app.push(ChangesForm(test))
