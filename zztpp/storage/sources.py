"""Where a world comes from: a file, or a zip as downloaded, with whatever lies beside it."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from zztpp import worlds as our_worlds
from zztpp.formats import Board, World, layout_of, parse_board, parse_world
from zztpp.formats.world import parse_board_or_world

from .archives import ZipPlace
from .files import (
    FileProblem,
    Place,
    blaming,
    files_in,
    find,
    is_file,
    is_folder,
    on_disk,
    read_file,
    same_name,
    stem,
    suffix,
)
from .fingerprints import Fingerprint, fingerprint_of
from .source_folders import build_folder, manifest_of

WORLD, SAVE, BOARD, ZIP = ".ZZT", ".SAV", ".BRD", ".ZIP"
SUPER_WORLD = ".SZT"
WORLDS = WORLD, SUPER_WORLD
"""The extensions of both games' worlds."""
ZIP_MARK = b"PK"
OUR_WORLDS = Path(our_worlds.__file__).parent
OUR_WORLD = OUR_WORLDS / "LANTERN.ZZT"
OUR_SUPER_WORLD = OUR_WORLDS / "UNDERTOW.SZT"


@dataclass
class Source:
    """A world or a saved game that has been opened: where it was found, its bytes, and what they hold."""

    file: Place
    data: bytes
    world: World
    choices: list[Place] = field(default_factory=list)
    """If a zip was opened rather than one of its files, these are all the worlds in it."""

    @property
    def folder(self) -> Place:
        return folder_of(self.file)

    @property
    def name(self) -> str:
        """What its user calls it."""
        return self.file.name

    @property
    def is_save(self) -> bool:
        """Say whether it is a saved game. The extension decides first, as worlds use that mark as a lock."""
        return suffix(self.file) == SAVE or (suffix(self.file) not in WORLDS and bool(self.world.saved_game))

    @property
    def world_suffix(self) -> str:
        """The extension that its game gives to worlds."""
        return layout_of(self.world).world_suffix

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @cached_property
    def fingerprint(self) -> Fingerprint:
        return fingerprint_of(self.world)

    def beside(self, name: str) -> Place | None:
        """Find a file of this name in the world's folder, in any letter case."""
        return find(self.folder, name)


@dataclass
class FolderSource(Source):
    """A world that was built from a folder of source. Its `file` is the manifest."""

    holds_save: bool = False

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_save(self) -> bool:
        return self.holds_save


def folder_of(file: Place) -> Place:
    """Return the folder that holds a file. For the top of a zip, that is the folder that holds the zip."""
    return file.parent if isinstance(file, ZipPlace) and file.parts else on_disk(file).parent


def open_zip(file: Path) -> ZipPlace:
    with blaming(file):
        return ZipPlace.top_of(file)


def worlds_in(file: Path) -> list[Place]:
    """List the worlds in a zip, with the one named like the zip first; failing any, its saved games."""
    members: list[Place] = [*open_zip(file).all_files()]
    for wanted in (WORLDS, [SAVE]):
        if found := [member for member in members if suffix(member) in wanted]:
            return sorted(found, key=lambda member: not same_name(stem(member), file.stem))
    raise FileProblem(file, "no .ZZT, .SZT or .SAV file in this zip")


def zipped_with(file: Place, *suffixes: str) -> list[Place]:
    """List the files of some kinds in the zip that holds this file. A file on disk has none."""
    members = file.all_files() if isinstance(file, ZipPlace) else []
    return [member for member in members if suffix(member) in suffixes]


def locate(file: Place) -> Place:
    """Follow a path such as `pack.zip/PART2.ZZT` into its zip. Any other path comes back as it is."""
    if isinstance(file, Path):
        for outer in file.parents:
            if suffix(outer) == ZIP and is_file(outer):
                named = open_zip(outer) / file.relative_to(outer).as_posix()
                in_any_case = (other for other in named.all_files() if same_name(other.member, named.member))
                return named if named.is_file() else next(in_any_case, named)
    return file


def open_world(file: Place) -> Source:
    """Open a world or a saved game, a folder of source, or the likeliest world in a zip or another folder."""
    file = locate(file)
    if manifest := manifest_of(file):
        built = build_folder(manifest)
        with blaming(manifest):
            return FolderSource(manifest, built.data, parse_world(built.data), holds_save=built.is_save)
    if is_folder(file):
        worlds = files_in(file, WORLD) or files_in(file, SUPER_WORLD)
        if not worlds:
            raise FileProblem(file, "a folder with no .ZZT or .SZT file in it")
        file = worlds[0]
    data, choices = read_file(file), []
    if isinstance(file, Path) and data.startswith(ZIP_MARK):
        choices = worlds_in(file)
        file = choices[0]
        data = read_file(file)
    with blaming(file):
        return Source(file, data, parse_world(data), choices)


def open_each(files: Iterable[Place]) -> Iterator[Source]:
    """Open these worlds or saved games in turn, passing over any that cannot be read."""
    for file in files:
        with suppress(FileProblem):
            yield open_world(file)


def sequel_of(source: Source) -> Source | None:
    """Open the other world that this one's stored name points to, which ZZT loads for a new game.

    In a folder, a mere copy of a world also points to the file that it was copied from. That is no sequel.
    Nor is the file that was built from a folder of source.
    """
    file = source.beside(source.world.name + source.world_suffix)
    if file is None or same_name(file.name, source.file.name) or isinstance(source, FolderSource):
        return None
    sequel = next(open_each([file]), None)
    is_copy = sequel and isinstance(file, Path) and sequel.fingerprint.resembles(source.fingerprint)
    return None if is_copy else sequel


def related_worlds(source: Source) -> list[Source]:
    """Return a world, then its sequel and the other worlds of its zip."""
    known = [source, sequel] if (sequel := sequel_of(source)) else [source]
    files = [world.file for world in known]
    return [*known, *open_each(file for file in zipped_with(source.file, *WORLDS) if file not in files)]


def board_or_world(file: Place, data: bytes) -> Source:
    """Take the bytes of a file for a world, which may be of one lone board."""
    with blaming(file):
        return Source(file, data, parse_board_or_world(data))


def open_board(file: Place) -> Board:
    with blaming(file):
        return parse_board(read_file(locate(file)))
