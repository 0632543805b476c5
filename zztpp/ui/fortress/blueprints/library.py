"""The list of blueprints: those being carried out, the player's own, and those that come with the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from zztpp.fortress.colony.blueprints.copying import copy_area
from zztpp.fortress.colony.blueprints.records import FLOOR, Blueprint, Stamp
from zztpp.fortress.colony.blueprints.stamping import cancel_stamp
from zztpp.fortress.colony.blueprints.turning import size_in_words
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.prospects import READY
from zztpp.fortress.prose import capital
from zztpp.fortress.tools.blueprints.shipped import shipped_blueprint, shipped_files
from zztpp.storage.files import FileProblem, Place, printable, read_file, stem
from zztpp.storage.folders import blueprints_folder
from zztpp.storage.fortress.blueprints import LONGEST_NAME, delete_blueprint, library_files, load_blueprint
from zztpp.storage.sources import BOARD, OUR_WORLDS, WORLD
from zztpp.ui.fortress.colony.fort_map import FortMap
from zztpp.ui.fortress.colony.tools import Tool
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import BAD, DIM, FIGURE, HEADING, LINK

from .editing import ask_to_keep, edit_file
from .stamp_view import Original, StampView
from .wording import contents, hindrances, on_order, progress

NAME_WIDTH, SIZE_WIDTH = 16, 10


class Shelved(NamedTuple):
    """A blueprint on the list."""

    name: str
    read: Blueprint | FileProblem
    original: Original
    file: Path | None = None
    """One that comes with the game has none."""


def _read_own(file: Path) -> tuple[Path, bytes]:
    return file, read_file(file)


def _read_shipped(name: str) -> tuple[Path, bytes]:
    """It is saved in the library, where it takes the place of the game's."""
    file = shipped_files()[name]
    return blueprints_folder() / file.name, file.read_bytes()


def copying_tool(view: FortMap) -> Tool:
    def copy(fort: Fort, cells: list[int]) -> None:
        view.app.push(StampView(view, copy_area(fort, cells, view.cell)))
        view.app.say("Copied. Move it to where it should go, or keep it with K.")

    about = "Copies digging, buildings and rooms. Change level between the corners for several."
    return Tool("Copy", about, copy, foresee=lambda _fort, cells: dict.fromkeys(cells, READY))


class BlueprintList(FullList):
    title, live = "Blueprints", True

    def __init__(self, view: FortMap) -> None:
        super().__init__()
        self.view, self.fort = view, view.fort
        self.rows: dict[int, Stamp | Shelved] = {}
        """By line, what it is about."""
        self._shelve()

    def _shelve(self) -> None:
        raws = self.fort.raws
        self.own: list[Shelved] = []
        for file in library_files():
            try:
                read: Blueprint | FileProblem = load_blueprint(raws, file)
            except FileProblem as problem:
                read = problem
            name = printable(stem(file)).lower()[:LONGEST_NAME]
            self.own.append(Shelved(name, read, partial(_read_own, file), file))
        self.shipped = [
            Shelved(name, shipped_blueprint(raws, name), partial(_read_shipped, name))
            for name in shipped_files()
            if not any(own.name == name for own in self.own)
        ]

    def opened(self) -> None:
        super().opened()
        self.go_to(min(self.rows, default=0))

    def make_lines(self) -> list[Line]:
        lines: list[Line] = []
        self.rows = {}
        if stamps := self.fort.colony.plans.stamps:
            lines.append([Piece("Being carried out", HEADING)])
            for stamp in stamps:
                self.rows[len(lines)] = stamp
                name = self._name(stamp.name, partial(self.view.jump_to, stamp.cell))
                lines.append([*name, Piece(progress(self.fort, stamp), FIGURE)])
                if ordered := on_order(self.fort, stamp):
                    lines += flowed([Piece(f"    On order: {ordered}.")], self.prose_width, indent=6)
                for why in hindrances(self.fort, stamp):
                    lines += flowed([Piece(f"    {why}.", BAD)], self.prose_width, indent=6)
            lines.append([])
        for heading, shelf in (("Yours", self.own), ("The game's", self.shipped)):
            lines.append([Piece(heading, HEADING)])
            for shelved in shelf:
                self.rows[len(lines)] = shelved
                lines.append([*self._name(shelved.name, partial(self.take, shelved)), *self._about(shelved)])
            if not shelf and shelf is self.own:
                lines.append([Piece("  None yet. C copies part of the fortress, and D draws one.", DIM)])
            lines.append([])
        return lines

    def _name(self, name: str, action: Callable[[], object]) -> Line:
        return [Piece("  "), Piece(capital(name), LINK, action), Piece(" " * max(NAME_WIDTH - len(name), 1))]

    def _about(self, shelved: Shelved) -> Line:
        if isinstance(shelved.read, FileProblem):
            return [Piece(printable(shelved.read.cause), BAD)]
        return [Piece(f"{size_in_words(shelved.read):<{SIZE_WIDTH}}", FIGURE), Piece(contents(shelved.read))]

    def _hold(self, blueprint: Blueprint, original: Original | None) -> None:
        self.close()
        self.app.push(StampView(self.view, blueprint, original))

    def take(self, shelved: Shelved) -> None:
        if isinstance(shelved.read, FileProblem):
            raise shelved.read
        self._hold(shelved.read, shelved.original)

    def _take_file(self, file: Path) -> None:
        self._shelve()
        self._hold(load_blueprint(self.fort.raws, file), partial(_read_own, file))

    def copy(self) -> None:
        self.close()
        self.view.pick_up(copying_tool(self.view))

    def draw_new(self) -> None:
        def edit(file: Path) -> None:
            self._shelve()
            edit_file(self.app, self.fort.raws, *_read_own(file), self._take_file)

        ask_to_keep(self.app, self.fort.raws, Blueprint("", {(0, 0, 0): FLOOR}), edit)

    def edit(self) -> None:
        if not isinstance(shelved := self.rows.get(self.index), Shelved):
            raise Refusal("Choose one of your blueprints, or of the game's.")
        edit_file(self.app, self.fort.raws, *shelved.original(), self._take_file)

    def open_any(self) -> None:
        """It is held as a copy, so that editing it leaves the file alone."""

        def opened(file: Place) -> None:
            self._hold(load_blueprint(self.fort.raws, file), None)

        shortcuts: dict[str, Place] = {"zztpp's own worlds": OUR_WORLDS}
        self.app.push(FilePicker("Stamp a board", Path.cwd(), [BOARD, WORLD], opened, shortcuts))

    def remove(self) -> None:
        chosen = self.rows.get(self.index)
        if isinstance(chosen, Stamp):
            text = f'Cancel "{chosen.name}"? What has been dug and built stays.'
            self.app.push(Question(text, {"No": None, "Yes": partial(cancel_stamp, self.fort, chosen)}))
        elif chosen and chosen.file:
            text = f"Delete {printable(str(chosen.file))}?"
            self.app.push(Question(text, {"No": None, "Yes": partial(self._delete, chosen.file)}))
        else:
            raise Refusal("X cancels a blueprint that is being carried out, or deletes one of yours.")

    def _delete(self, file: Path) -> None:
        delete_blueprint(file)
        self._shelve()

    keymap: Keymap[BlueprintList] = Keymap(FullList.keymap)
    keymap.add("enter", "Take it in hand, or go to it", FullList.choose, hint="Take")
    keymap.add("c", "Copy an area", lambda view: view.copy(), hint="Copy area")
    keymap.add("d", "Draw a new one", lambda view: view.draw_new(), hint="Draw")
    keymap.add("e", "Edit it in the board editor", lambda view: view.edit(), hint="Edit")
    keymap.add("o", "Stamp any board", lambda view: view.open_any(), hint="Open")
    keymap.add("x delete", "Cancel or delete it", lambda view: view.remove(), hint="Remove")
    keymap.add("h ? f1", "Help", lambda view: view.app.push(help_page(view, "blueprints")))
