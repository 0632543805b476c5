"""Keys for help, files and leaving."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.editor.board.commands.keymaps import ANY_TIME
from zztpp.editor.board.commands.keymaps import BETWEEN_MODES as KEYS
from zztpp.editor.dialogs.saving import ask_to_save, confirm_closing, load
from zztpp.editor.dialogs.transfer import library_menu, picker, transfer_menu
from zztpp.editor.model.document import NEW_FILE, Document, new_source
from zztpp.editor.state import Editor
from zztpp.storage.sources import SAVE, WORLD
from zztpp.ui.toolkit.dialogs import Menu, Question, command_menu
from zztpp.ui.toolkit.manual import manual_page

PAGES = {"The board editor": "editor", "The program editor": "programs", "ZZT-OOP reference": "zzt-oop"}


@KEYS("h", "Help")
def show_help(editor: Editor) -> None:
    def show(index: int) -> None:
        editor.app.push(Menu("Help", [*PAGES], show, index))
        editor.app.push(manual_page([*PAGES.values()][index]))

    editor.app.push(Menu("Help", [*PAGES], show))


KEYS.add("m f10", "", lambda editor: editor.app.push(command_menu(editor, KEYS, ANY_TIME)))
KEYS.add("s", "Save", ask_to_save)


@KEYS("l", "Load")
def pick_world(editor: Editor) -> None:
    editor.app.push(picker(editor, "Load", [WORLD, SAVE], lambda file: load(editor, file)))


KEYS.add("t", "Import or export a board", lambda editor: editor.app.push(transfer_menu(editor)))
KEYS.add("o", "Object libraries", lambda editor: editor.app.push(library_menu(editor)))


def _confirm(editor: Editor, question: str, then: Callable[[], None]) -> None:
    """Ask about unsaved changes if there are any, and otherwise ask this question."""
    if editor.draft.unsaved:
        confirm_closing(editor, then)
    else:
        editor.app.push(Question(question, {"Yes": then, "No": None}))


@KEYS("n", "New world")
def start_new_world(editor: Editor) -> None:
    def start() -> None:
        editor.open(Document(new_source(editor.document.file.with_name(NEW_FILE))))

    _confirm(editor, "Start a new world?", start)


@KEYS("q ctrl+q", "Quit")
def leave(editor: Editor) -> None:
    _confirm(editor, "Leave the editor?", editor.finish)
