"""Where a world comes from: a file, or a zip as downloaded, with whatever lies beside it."""

from __future__ import annotations

import zipfile
from dataclasses import dataclass
from pathlib import Path

from zztpp import worlds as our_worlds
from zztpp.formats import Board, World, parse_board, parse_world

from .files import FileProblem, Place, blaming, entries, find, read_file, stem, suffix

WORLD, SAVE, BOARD, ZIP = ".ZZT", ".SAV", ".BRD", ".ZIP"
ZIP_MARK = b"PK"
MOST_ZIP_MEMBERS = 10_000
OUR_WORLDS = Path(our_worlds.__file__).parent
OUR_WORLD = OUR_WORLDS / "LANTERN.ZZT"


@dataclass
class Source:
    file: Place
    data: bytes
    world: World

    @property
    def folder(self) -> Place:
        return folder_of(self.file)

    @property
    def is_save(self) -> bool:
        """A world may carry the saved-game mark as a lock, so the extension has the first word."""
        return suffix(self.file) == SAVE or (suffix(self.file) != WORLD and bool(self.world.saved_game))

    def beside(self, name: str) -> Place | None:
        return find(self.folder, name)


def folder_of(file: Place) -> Place:
    """From the top of a zip, this leads back to the folder that holds it."""
    if isinstance(file, Path):
        return file.absolute().parent
    if not file.at:
        return Path(str(file.root.filename)).absolute().parent
    above, slash, _ = file.at.rstrip("/").rpartition("/")
    return zipfile.Path(file.root, above + slash)


def open_zip(file: Path) -> zipfile.Path:
    with blaming(file):
        archive = zipfile.ZipFile(file)
    if len(archive.infolist()) > MOST_ZIP_MEMBERS:
        raise FileProblem(file, f"more than the limit of {MOST_ZIP_MEMBERS:,} files in a zip")
    return zipfile.Path(archive)


def worlds_in(file: Path) -> list[Place]:
    """The worlds in a zip, the likeliest first; failing any, its saved games."""
    top = open_zip(file)
    members = [top / name for name in sorted(top.root.namelist(), key=str.lower) if _is_ordinary(name)]
    for wanted in (WORLD, SAVE):
        if found := [member for member in members if suffix(member) == wanted]:
            return sorted(found, key=lambda member: stem(member).upper() != file.stem.upper())
    if any(suffix(member) == ".SZT" for member in members):
        raise FileProblem(file, "holds a Super ZZT world, which ZZT 3.2 cannot load")
    raise FileProblem(file, "no .ZZT or .SAV file in this zip")


def _is_ordinary(member: str) -> bool:
    """Not a folder, a path that climbs out, or the hidden twin that macOS adds to each file."""
    return all(part and not part.startswith(".") for part in member.split("/"))


def open_world(file: Place) -> Source:
    """Open a world or a saved game, or the likeliest one in a zip or a folder."""
    with blaming(file):
        is_folder = file.is_dir()
    if is_folder:
        worlds = [entry for entry in entries(file) if suffix(entry) == WORLD and entry.is_file()]
        if not worlds:
            raise FileProblem(file, "a folder with no .ZZT file in it")
        file = worlds[0]
    data = read_file(file)
    if isinstance(file, Path) and data.startswith(ZIP_MARK):
        file = worlds_in(file)[0]
        data = read_file(file)
    with blaming(file):
        return Source(file, data, parse_world(data))


def open_board(file: Place) -> Board:
    with blaming(file):
        return parse_board(read_file(file))
