"""A folder of downloads: what is in it, the text that came with each world, and its latest saved game."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zztpp.formats import World

from .files import (
    FileProblem,
    Place,
    entries,
    files_in,
    is_file,
    is_folder,
    names_in,
    on_disk,
    read_file,
    same_name,
    stem,
    suffix,
)
from .saves.store import Store, could_be_save_of
from .source_folders import manifest_of
from .sources import SAVE, WORLDS, ZIP, Source, open_each

PLAYABLE = (*WORLDS, ZIP)
TEXT_SUFFIXES = ".TXT", ".DOC", ".NFO", ".ME", ".1ST", ".MD", ".DIZ"
"""The likeliest to be a game's own text comes first."""
MOST_TEXT_BYTES, END_OF_FILE = 100_000, b"\x1a"
MOST_WORLDS_SEARCHED = 24
"""A zip's worlds have to be unpacked to find their saves, so only this many are."""


class Shelf(NamedTuple):
    """What a folder holds, by name. Making one opens no file, so it is quick however many there are."""

    games: list[str]
    folders: list[str]

    @classmethod
    def of(cls, folder: Path) -> Shelf:
        files, folders = names_in(folder)
        games = (name for name in files if name.upper().endswith(PLAYABLE))
        return cls(sorted(games, key=str.casefold), sorted(folders, key=str.casefold))


def only_game(place: Path) -> Path | None:
    """Return what to play for a file or a folder, or None if there is a choice to make on a shelf.

    A folder with nothing to play comes back as it is, so that opening it says what is wrong.
    """
    if not is_folder(place) or manifest_of(place):
        return place
    games, folders = Shelf.of(place)
    if not games:
        return (
            None
            if any(manifest_of(place / name) or Shelf.of(place / name).games for name in folders)
            else place
        )
    return place / games[0] if len(games) == 1 else None


def text_files(source: Source) -> list[Place]:
    """List the text files that came with a world, the likeliest to describe it first."""
    world, names = source.file, (stem(source.file), on_disk(source.file).stem)
    beside: list[Place] = entries(source.folder) if isinstance(world, Path) else [*world.all_files()]
    # Among other games, only its name tells whose a text is.
    alone = not isinstance(world, Path) or sum(suffix(file) in PLAYABLE for file in beside) <= 1

    def is_named(file: Place) -> bool:
        return any(same_name(stem(file), name) for name in names)

    def is_readme(file: Place) -> bool:
        return file.name.upper().startswith("READ")

    def kind_of(file: Place) -> str:
        return suffix(file) or (TEXT_SUFFIXES[0] if is_readme(file) else "")

    texts = (file for file in beside if kind_of(file) in TEXT_SUFFIXES and is_file(file))
    return sorted(
        (file for file in texts if alone or is_named(file)),
        key=lambda file: (not is_named(file), not is_readme(file), TEXT_SUFFIXES.index(kind_of(file))),
    )


def read_text(file: Place) -> list[str]:
    """Read the lines of a DOS text file, or of the start of a very long one."""
    data = read_file(file)[:MOST_TEXT_BYTES].partition(END_OF_FILE)[0].rstrip(b"\0")
    if b"\0" in data:
        raise FileProblem(file, "not plain text")
    return [line.decode("cp437").expandtabs().rstrip() for line in data.strip(b"\r\n").splitlines()]


class LatestSave(NamedTuple):
    file: Path
    time: float
    game: World
    store: Store
    """The store of the world that it was begun in."""


def latest_save(source: Source, chosen_folder: Path | None) -> LatestSave | None:
    """Find the newest saved game of a world or of the others in its zip. One beside the world counts too."""
    found = []
    for world in [source, *open_each(source.choices[1:MOST_WORLDS_SEARCHED])]:
        store = Store(world, chosen_folder)
        beside = files_in(world.folder, SAVE) if isinstance(world.file, Path) else []
        for time, file in _newest_first([*store.own_saves(), *store.earlier_saves(), *beside]):
            if (save := next(open_each([file]), None)) and could_be_save_of(save, world):
                found.append(LatestSave(file, time, save.world, store))
                break
    return max(found, key=lambda save: save.time, default=None)


def _newest_first(files: Iterable[Place]) -> list[tuple[float, Path]]:
    dated = []
    for file in map(on_disk, files):
        with suppress(OSError):
            dated.append((file.stat().st_mtime, file))
    return sorted(dated, reverse=True)
