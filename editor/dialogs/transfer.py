"""Boards and objects, to and from other files."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from zztpp.editor.dialogs.placing import place
from zztpp.editor.model.board_edits import Thing, element_of, index_at, name_of, thing_at
from zztpp.editor.model.board_order import import_board
from zztpp.editor.model.brush import recoloured
from zztpp.editor.model.catalogue import PROGRAMMED
from zztpp.editor.state import Editor
from zztpp.formats import Board, Tile
from zztpp.formats.library import Entry
from zztpp.storage.editor.libraries import LIBRARY, add_to_library, create_library, read_library
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, Place, suffix, write_file
from zztpp.storage.sources import BOARD, OUR_WORLDS, SAVE, WORLD, open_board, open_world
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import file_prompt
from zztpp.zzt.state.kinds import Kind


def picker(editor: Editor, title: str, suffixes: Collection[str], picked: Callable[[Place], object]) -> Menu:
    folder = editor.document.file.parent
    shortcuts: dict[str, Place] = {"current folder": Path.cwd(), "zztpp's own worlds": OUR_WORLDS}
    return FilePicker(title, folder if folder.is_dir() else Path.cwd(), suffixes, picked, shortcuts)


def _actions(title: str, actions: Mapping[str, Callable[[], object]]) -> Menu:
    return Menu(title, [*actions], lambda index: [*actions.values()][index]())


def transfer_menu(editor: Editor) -> Menu:
    draft, push = editor.draft, editor.app.push

    def bring(board: Board) -> None:
        import_board(draft, board)
        editor.app.say("Imported, with no exits. Its passages still need to be told where to lead.")

    def choose(file: Place) -> None:
        if suffix(file) == BOARD:
            bring(open_board(file))
        else:
            boards = open_world(file).world.boards
            push(Menu("Import which board?", boards.titles(), lambda number: bring(boards[number])))

    def export(file: Path) -> None:
        write_file(file, draft.boards[draft.number])
        editor.app.say(f"Exported as {file}")

    usual = editor.document.file.with_name(f"BOARD{draft.number}{BOARD}")
    actions = {
        "Import a board, after this one": lambda: push(
            picker(editor, "Import", [BOARD, WORLD, SAVE], choose)
        ),
        "Export this board": lambda: push(file_prompt("Export as", usual, export, kind=FileKind.BOARD)),
    }
    return _actions("Transfer", actions)


def _offered(file: Place) -> list[tuple[str, Thing]]:
    """A world or a board serves as a library too."""
    if suffix(file) == LIBRARY:
        entries = read_library(file)
        return [(name, Thing(Tile(Kind.OBJECT, colour), stat)) for name, colour, stat in entries]
    boards = [open_board(file)] if suffix(file) == BOARD else open_world(file).world.boards
    return [
        (f"{name_of(board, index)[:20]:<21}{board.title}", thing_at(board, (stat.x, stat.y)))
        for board in boards
        for index, stat in enumerate(board.stats)
        if stat.program and element_of(board, stat) in PROGRAMMED
    ]


def library_menu(editor: Editor) -> Menu:
    push, brush = editor.app.push, editor.brush

    def take_from(file: Place) -> None:
        if not (offered := _offered(file)):
            raise FileProblem(file, "it holds no objects")

        def take(index: int) -> None:
            tile, stat = offered[index][1]
            place(editor, Thing(tile if brush.default_colours else recoloured(tile, brush.colour), stat))

        push(Menu(file.name, [name for name, _ in offered], take))

    def entry() -> Entry:
        index, (tile, stat) = index_at(editor.board, editor.cursor), thing_at(editor.board, editor.cursor)
        if index is None or stat is None or tile.element != Kind.OBJECT:
            raise Refusal("Put the cursor on an object first.")
        return Entry(name_of(editor.board, index).removeprefix("@"), tile.colour, stat)

    def add_to(file: Place) -> None:
        add_to_library(file, entry())
        editor.app.say(f"Added to {file}")

    def append() -> None:
        entry()  # This refuses before a file is asked for.
        push(picker(editor, "Add to", [LIBRARY], add_to))

    def create(file: Path) -> None:
        create_library(file, entry())
        editor.app.say(f"Added to {file}")

    def start() -> None:
        entry()
        usual = editor.document.file.with_name(f"OBJECTS{LIBRARY}")
        push(file_prompt("New library", usual, create, kind=FileKind.LIBRARY))

    actions = {
        "Place an object from a file": lambda: push(
            picker(editor, "Objects", [LIBRARY, WORLD, BOARD], take_from)
        ),
        "Add this object to a library": append,
        "Start a library with this object": start,
    }
    return _actions("Object libraries", actions)
