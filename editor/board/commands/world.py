"""Keys that open the dialogs and tools."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.commands.keymaps import BOARD, EDIT, WORLD
from zztpp.editor.board.playtest import PlayTest
from zztpp.editor.dialogs.atlas import Atlas
from zztpp.editor.dialogs.boards import BoardForm, BoardManager
from zztpp.editor.dialogs.stats import StatList, edit_program, stat_form, tile_form
from zztpp.editor.dialogs.world import world_form
from zztpp.editor.model.board_edits import stat_index_at
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.program.view import ProgramView
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.app import Refusal

WORLD.add(
    "alt+t f5", "Play-test from the cursor", lambda editor: editor.app.push(PlayTest(editor)), hint="Test"
)
WORLD.add("b", "Boards", lambda editor: editor.app.push(BoardManager(editor)))
BOARD.add("i", "Board info", lambda editor: editor.app.push(BoardForm(editor.draft)), hint="Info")
WORLD.add("w", "World info", lambda editor: editor.app.push(world_form(editor)), hint="World")
BOARD.add("ctrl+t", "Tile info", lambda editor: editor.app.push(tile_form(editor)))
BOARD.add("alt+s", "Stat list", lambda editor: editor.app.push(StatList(editor)))
WORLD.add("f6", "Atlas", lambda editor: editor.app.push(Atlas(editor)))


@BOARD("enter", "Edit this stat, and pick it up", hint="Edit")
def edit_stat(editor: Editor) -> None:
    def pick_up() -> None:
        editor.brush.pick_up(editor.thing_at(editor.cursor))

    index = stat_index_at(editor.board, editor.cursor)
    if editor.app.repeating:
        return  # A held key would fill the backbuffer with this one tile.
    if index is None:
        pick_up()
    else:
        editor.app.push(stat_form(editor, index, pick_up))


@BOARD("e", "Edit this program", hint="Code")
def edit_program_at_cursor(editor: Editor) -> None:
    index = stat_index_at(editor.board, editor.cursor)
    if index is None:
        raise Refusal("There is no object or scroll here. F2, O places an object.")
    editor.app.push(edit_program(editor, index))


@EDIT("!", "Scratch text")
def edit_scratch_text(editor: Editor) -> None:
    on_change = partial(setattr, editor, "scratch_text")
    folder = editor.document.file.parent
    editor.app.push(
        ProgramView(ProgramEditor(editor.app, "Scratch text", editor.scratch_text, on_change, folder))
    )
