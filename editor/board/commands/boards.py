"""Commands for a whole board: a copy of it, and a picture of it."""

from __future__ import annotations

from pathlib import Path

from zztpp.editor.board.commands.keymaps import BOARD, FILE
from zztpp.editor.model.board_order import import_board
from zztpp.editor.state import Editor
from zztpp.storage.file_kinds import FileKind
from zztpp.ui.toolkit.font_palette import standard_looks
from zztpp.ui.toolkit.forms import file_prompt
from zztpp.zzt.tools.render_board import render_board


@BOARD("", "Duplicate this board")
def duplicate(editor: Editor) -> None:
    import_board(editor.draft, editor.board)
    editor.app.say("This is the copy, which has no exits. I names and links it.")


@FILE("", "Save a picture of this board")
def save_picture(editor: Editor) -> None:
    def write(file: Path) -> None:
        from zztpp.ui.toolkit.image_files import write_png  # Start-up does not need Pillow.

        write_png(file, (editor.looks or standard_looks()).picture(render_board(editor.board)))
        editor.app.say(f"Saved as {file}")

    usual = editor.document.file.with_name(f"BOARD{editor.draft.number}.png")
    editor.app.push(file_prompt("Save the picture as", usual, write, kind=FileKind.PNG))
