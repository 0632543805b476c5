"""Keys for help and files."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.commands.keymaps import FILE, HELP, KEYS, SECTIONS
from zztpp.editor.command_list import CommandList
from zztpp.editor.dialogs.publishing import ask_to_publish
from zztpp.editor.dialogs.saving import ask_for_folder, ask_to_save, confirm_closing, load, save
from zztpp.editor.dialogs.transfer import WORLD_FILES, file_picker, library_menu, transfer_menu
from zztpp.editor.model.document import NEW_FILE, Document, new_source
from zztpp.editor.model.games import GAMES, GameFacts
from zztpp.editor.state import Editor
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
FILE.add("", "Save as a folder of source", ask_for_folder)
FILE.add("alt+u", "Publish as a zip", ask_to_publish)


@FILE("l", "Load")
def pick_world(editor: Editor) -> None:
    editor.app.push(file_picker(editor, "Load", WORLD_FILES, lambda file: load(editor, file)))


FILE.add("t", "Import or export a board", lambda editor: editor.app.push(transfer_menu(editor)))
FILE.add("o", "Object libraries", lambda editor: editor.app.push(library_menu(editor)))


@FILE("n", "New world, of ZZT or Super ZZT")
def start_new_world(editor: Editor) -> None:
    def start(game: GameFacts) -> None:
        file = editor.document.file.with_name(NEW_FILE).with_suffix(game.layout.world_suffix)
        confirm_closing(editor, lambda: editor.open(Document(new_source(file))))

    games = sorted(GAMES.values(), key=lambda game: game is not editor.game)
    answers = {game.name: partial(start, game) for game in games}
    editor.app.push(Question("Start a new world, for which game?", {**answers, "Cancel": None}))
