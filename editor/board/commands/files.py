"""Keys for help, files and leaving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.editor.board.commands.keymaps import ANY_TIME
from zztpp.editor.board.commands.keymaps import BETWEEN_MODES as KEYS
from zztpp.editor.dialogs.transfer import library_menu, picker, transfer_menu
from zztpp.storage.sources import SAVE, WORLD
from zztpp.ui.toolkit.dialogs import Menu, Question
from zztpp.ui.toolkit.keymap import command_menu
from zztpp.ui.toolkit.manual import manual_page

if TYPE_CHECKING:
    from zztpp.editor.board.view import Editor

PAGES = {"The board editor": "editor", "The program editor": "programs", "ZZT-OOP reference": "zzt-oop"}


@KEYS("h", "Help")
def show_help(editor: Editor) -> None:
    def show(index: int) -> None:
        editor.app.push(Menu("Help", [*PAGES], show, index))
        editor.app.push(manual_page([*PAGES.values()][index]))

    editor.app.push(Menu("Help", [*PAGES], show))


KEYS.add("m f10", "", lambda editor: editor.app.push(command_menu(editor, KEYS, ANY_TIME)))
KEYS.add("s", "Save", lambda editor: editor.keeper.save())
KEYS.add("l", "Load", lambda editor: editor.app.push(picker(editor, "Load", [WORLD, SAVE], editor.drop)))
KEYS.add("t", "Import or export a board", lambda editor: editor.app.push(transfer_menu(editor)))
KEYS.add("o", "Object libraries", lambda editor: editor.app.push(library_menu(editor)))


@KEYS("n", "New world")
def new(editor: Editor) -> None:
    if editor.draft.unsaved:
        editor.keeper.before_leaving(editor.keeper.open_new)
    else:
        editor.app.push(Question("Start a new world?", {"Yes": editor.keeper.open_new, "No": None}))


@KEYS("q ctrl+q", "Quit")
def leave(editor: Editor) -> None:
    if editor.draft.unsaved:
        editor.keeper.before_leaving(editor.leave)
    else:
        editor.app.push(Question("Leave the editor?", {"Yes": editor.leave, "No": None}))
