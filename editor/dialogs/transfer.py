"""Importing and exporting boards, and taking objects from libraries and adding them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

from zztpp.editor.dialogs.placing import place
from zztpp.editor.model.board_edits import Thing, element_of, name_of, sharers, stat_index_at, thing_at
from zztpp.editor.model.board_order import import_board, passages_of
from zztpp.editor.model.catalogue import PROGRAMMED
from zztpp.editor.model.conversion import converted_board, converted_things
from zztpp.editor.model.games import GAMES, GameFacts, game_of
from zztpp.editor.state import Editor
from zztpp.formats import Board, Tile
from zztpp.formats.library import Entry
from zztpp.storage.editor.libraries import LIBRARY, add_to_library, create_library, read_library
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, Place, suffix, write_file
from zztpp.storage.source_folders import MANIFEST
from zztpp.storage.sources import BOARD, OUR_WORLDS, SAVE, open_board, open_world
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import file_prompt
from zztpp.zzt.state.kinds import Kind

WORLD_FILES = *(layout.world_suffix for layout in GAMES), SAVE, suffix(Path(MANIFEST))


def file_picker(
    editor: Editor, title: str, suffixes: Collection[str], picked: Callable[[Place], object]
) -> Menu:
    """Make a file picker that starts in the folder of the world that is being edited."""
    folder = editor.document.file.parent
    shortcuts: dict[str, Place] = {"current folder": Path.cwd(), "zztpp's own worlds": OUR_WORLDS}
    return FilePicker(title, folder if folder.is_dir() else Path.cwd(), suffixes, picked, shortcuts)


def _action_menu(title: str, actions: Mapping[str, Callable[[], object]]) -> Menu:
    return Menu(title, [*actions], lambda index: [*actions.values()][index]())


def transfer_menu(editor: Editor) -> Menu:
    draft, push = editor.draft, editor.app.push

    def import_this(board: Board, titles: Sequence[str] = ()) -> None:
        import_board(draft, converted := converted_board(board, draft.game))
        for stat in passages_of(converted):
            title = titles[stat.p3] if stat.p3 < len(titles) else f"board {stat.p3}"
            editor.stray_passages[stat.x, stat.y] = title
        if board.damage:
            editor.app.say(f"Imported what could be read. The board is damaged: {board.damage}.")
        elif (source := game_of(board)) is draft.game:
            editor.app.say("Imported, with no exits.")
        else:
            editor.app.say(
                f"Converted from {source.name}, without what {draft.game.name} lacks or has no room for."
            )

    def choose(file: Place) -> None:
        if suffix(file) == BOARD:
            import_this(open_board(file))
        else:
            boards = open_world(file).world.boards
            titles = boards.titles()
            labels = [f"{number:>3} {title}" for number, title in enumerate(titles)]
            push(Menu("Import which board?", labels, lambda number: import_this(boards[number], titles)))

    def export(file: Path) -> None:
        write_file(file, draft.boards[draft.number])
        editor.app.say(f"Exported as {file}")

    usual = editor.document.file.with_name(f"BOARD{draft.number}{BOARD}")
    actions = {
        "Import a board, after this one": lambda: push(
            file_picker(editor, "Import", [BOARD, *WORLD_FILES], choose)
        ),
        "Export this board": lambda: push(file_prompt("Export as", usual, export, kind=FileKind.BOARD)),
    }
    return _action_menu("Transfer", actions)


def _objects_in(file: Place, game: GameFacts) -> list[tuple[str, Thing]]:
    """List the objects in a library, a world or a board, each with its label for a menu."""
    if suffix(file) == LIBRARY:
        entries = read_library(file)
        return [(name, Thing(Tile(Kind.OBJECT, colour), stat)) for name, colour, stat in entries]
    boards = [open_board(file)] if suffix(file) == BOARD else open_world(file).world.boards
    return [
        (
            f"{name_of(board, index)[:20]:<21}{board.title}",
            converted_things([thing_at(board, (stat.x, stat.y))], game_of(board), game)[0],
        )
        for board in boards
        for index, stat in enumerate(board.stats)
        if stat.program and element_of(board, stat) in PROGRAMMED
    ]


def library_menu(editor: Editor) -> Menu:
    push, brush = editor.app.push, editor.brush

    def take_from(file: Place) -> None:
        if not (objects := _objects_in(file, editor.game)):
            raise FileProblem(file, "it holds no objects")

        def take(index: int) -> None:
            tile, stat = objects[index][1]
            place(
                editor,
                Thing(tile if brush.default_colours else editor.game.recoloured(tile, brush.colour), stat),
            )

        push(Menu(file.name, [name for name, _ in objects], take))

    def object_at_cursor() -> Entry:
        index, (tile, stat) = (
            stat_index_at(editor.board, editor.cursor),
            thing_at(editor.board, editor.cursor),
        )
        if index is None or stat is None or tile.element != Kind.OBJECT:
            raise Refusal("Put the cursor on an object first.")
        return Entry(name_of(editor.board, index).removeprefix("@"), tile.colour, stat)

    def tell_of_adding(file: Place) -> None:
        is_bound = sharers(editor.board, stat_index_at(editor.board, editor.cursor) or 0)
        more = ". A library has no bindings, so there it has its own program." if is_bound else ""
        editor.app.say(f"Added to {file}{more}")

    def add_to(file: Place) -> None:
        add_to_library(file, object_at_cursor())
        tell_of_adding(file)

    def append() -> None:
        object_at_cursor()  # This refuses before a file is asked for.
        push(file_picker(editor, "Add to", [LIBRARY], add_to))

    def create(file: Path) -> None:
        create_library(file, object_at_cursor())
        tell_of_adding(file)

    def start() -> None:
        object_at_cursor()
        usual = editor.document.file.with_name(f"OBJECTS{LIBRARY}")
        push(file_prompt("New library", usual, create, kind=FileKind.LIBRARY))

    actions = {
        "Place an object from a file": lambda: push(
            file_picker(editor, "Objects", [LIBRARY, BOARD, *WORLD_FILES], take_from)
        ),
        "Add this object to a library": append,
        "Start a library with this object": start,
    }
    return _action_menu("Object libraries", actions)
