"""Keys for help, files and leaving."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.editor.board.commands.keymaps import FILE, HELP, KEYS, SECTIONS
from zztpp.editor.command_list import CommandList
from zztpp.editor.dialogs.saving import ask_to_save, confirm_closing, load, save
from zztpp.editor.dialogs.transfer import file_picker, library_menu, transfer_menu
from zztpp.editor.model.document import NEW_FILE, Document, new_source
from zztpp.editor.state import Editor
from zztpp.storage.sources import SAVE, WORLD
from zztpp.ui.toolkit.dialogs import Menu, Question
from zztpp.ui.toolkit.manual import manual_page

MANUAL_PAGES = {
    "The board editor": "editor",
    "The program editor": "programs",
    "ZZT-OOP reference": "zzt-oop",
}


@HELP("h", "Help")
def show_help(editor: Editor, start: int = 0) -> None:
    """Offer the pages of the manual, and the list of commands with their keys."""
    pages = list(MANUAL_PAGES.values())

    def show(index: int) -> None:
        if index == len(pages):
            show_commands(editor)
        else:
            show_help(editor, index)  # Closing the page leads back to this menu.
            editor.app.push(manual_page(pages[index]))

    editor.app.push(Menu("Help", [*MANUAL_PAGES, "Commands and their keys"], show, start))


@HELP("m f10 ctrl+p", "", hint="Menu")
def show_commands(editor: Editor) -> None:
    editor.app.push(CommandList(editor, KEYS, SECTIONS))


FILE.add("ctrl+s", "Save", save)
FILE.add("s", "Save as", ask_to_save, hint="Save")


@FILE("l", "Load")
def pick_world(editor: Editor) -> None:
    editor.app.push(file_picker(editor, "Load", [WORLD, SAVE], lambda file: load(editor, file)))


FILE.add("t", "Import or export a board", lambda editor: editor.app.push(transfer_menu(editor)))
FILE.add("o", "Object libraries", lambda editor: editor.app.push(library_menu(editor)))


def _confirm(editor: Editor, question: str, then: Callable[[], None]) -> None:
    """Ask about unsaved changes if there are any, and otherwise ask this question."""
    if editor.draft.unsaved:
        confirm_closing(editor, then)
    else:
        editor.app.push(Question(question, {"Yes": then, "No": None}))


@FILE("n", "New world")
def start_new_world(editor: Editor) -> None:
    def start() -> None:
        editor.open(Document(new_source(editor.document.file.with_name(NEW_FILE))))

    _confirm(editor, "Start a new world?", start)


@FILE("q ctrl+q", "Quit")
def leave(editor: Editor) -> None:
    _confirm(editor, "Leave the editor?", editor.finish)
