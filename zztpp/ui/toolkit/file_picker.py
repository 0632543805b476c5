"""A list of files that can change folder, and go into zips."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from zztpp.storage.drives import drives
from zztpp.storage.files import Place, entries, is_file, stem, suffix
from zztpp.storage.sources import ZIP, folder_of, open_zip
from zztpp.tiles import CellScreen

from .dialogs import Menu
from .keymap import Keymap
from .styles import DIALOG_TEXT, LINK

NAME_WIDTH, FULL_NAME_WIDTH = 11, 13
DESCRIPTIONS = {
    "TOWN.ZZT": "The Town of ZZT",
    "DEMO.ZZT": "Demo of the ZZT World Editor",
    "CAVES.ZZT": "The Caves of ZZT",
    "DUNGEONS.ZZT": "The Dungeons of ZZT",
    "CITY.ZZT": "Underground City of ZZT",
    "BEST.ZZT": "The Best of ZZT",
    "TOUR.ZZT": "Guided Tour ZZT's Other Worlds",
    "PROVING.SZT": "ZZT's Proving Grounds",
    "FOREST.SZT": "ZZT's Lost Forest",
    "MONSTER.SZT": "ZZT's Monster Zoo",
    "LANTERN.ZZT": "Our own ZZT world",
    "UNDERTOW.SZT": "Our own Super ZZT world",
}


class FilePicker(Menu):
    """A list of the files in a folder, followed by the ways out of that folder.

    `suffixes` are in upper case, with the dot. `shortcuts` are folders to offer wherever the list is.
    `gathered` are files from several folders, each with a remark. They are listed in place of the first
    folder's own files.
    """

    keymap: Keymap[FilePicker] = Keymap(Menu.keymap)
    keymap.add("backspace", "", lambda picker: picker._enter(folder_of(picker.folder)))

    def __init__(
        self,
        title: str,
        folder: Place,
        suffixes: Collection[str],
        picked: Callable[[Place], object],
        shortcuts: Mapping[str, Place] | None = None,
        gathered: Mapping[Place, str] | None = None,
    ) -> None:
        super().__init__(title, ())
        self.suffixes, self.picked, self.shortcuts = suffixes, picked, shortcuts or {}
        self._first_folder = folder.absolute() if isinstance(folder, Path) else folder
        self._gathered = gathered or {}
        self._enter(self._first_folder)

    def _enter(self, folder: Place) -> None:
        self.folder: Place = folder
        found = entries(folder)
        folders = [e for e in found if not is_file(e) or (isinstance(e, Path) and suffix(e) == ZIP)]
        self._files = [e for e in found if suffix(e) in self.suffixes and is_file(e)]
        if self._gathered and folder == self._first_folder:
            self._files = list(self._gathered)
        self._files_are_alike = len(set(map(suffix, self._files))) == 1
        ways = [("..\\", folder_of(folder)), *((f"{entry.name}\\", entry) for entry in folders)]
        ways += [(f"({name})", place) for name, place in self.shortcuts.items() if str(place) != str(folder)]
        ways += drives().items()
        self._ways = [place for _, place in ways]
        self.show([*map(self._label, self._files), *(label for label, _ in ways), "Exit"])

    def _label(self, file: Place) -> str:
        name = stem(file) if self._files_are_alike else file.name
        remark = self._gathered.get(file) or DESCRIPTIONS.get(file.name.upper(), "")
        return f"{name} ".ljust(NAME_WIDTH if self._files_are_alike else FULL_NAME_WIDTH) + remark

    def choose(self) -> None:
        beyond_files = self.index - len(self._files)
        if beyond_files < 0:
            self.close()
            self.picked(self._files[self.index])
        elif beyond_files < len(self._ways):
            place = self._ways[beyond_files]
            self._enter(open_zip(place) if isinstance(place, Path) and is_file(place) else place)
        else:
            self.close()

    def draw(self, screen: CellScreen) -> None:
        where, room = str(self.folder), self.body.width - 2
        self.footer = where if len(where) <= room else "..." + where[3 - room :]
        super().draw(screen)

    def colour_of(self, index: int) -> int:
        is_folder = 0 <= index - len(self._files) < len(self._ways)
        return LINK if is_folder else DIALOG_TEXT
