"""Where saved games and high scores are kept, and how a saved game finds its world again."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from zztpp.formats import FormatError, HighScore, build_high_scores, parse_high_scores

from .files import (
    FileProblem,
    Place,
    blaming,
    entries,
    find,
    make_folder,
    read_file,
    stem,
    suffix,
    write_file,
)
from .sources import OUR_WORLDS, SAVE, WORLD, Source, open_world, open_zip

ORIGIN_VERSION = 1


def data_folder() -> Path:
    return user_data_path("zztpp", appauthor=False)


def fortress_folder() -> Path:
    return data_folder() / "fortress"


class Store:
    """One world's share of the user's data folder, or of a folder that the user chose."""

    def __init__(self, source: Source, chosen_folder: Path | None = None) -> None:
        self.source = source
        # The name comes from the world's author, and must not lead out of the folder.
        self.name = re.sub(r"[^A-Z0-9-]", "_", (source.world.name or stem(source.file)).upper())
        self.folder = chosen_folder or data_folder() / "saves" / self.name

    def _write(self, name: str, data: bytes) -> Path:
        existing = find(self.folder, name)
        file = make_folder(self.folder) / (existing.name if existing else name)
        write_file(file, data)
        return file

    def save(self, name: str, data: bytes) -> Path:
        file = self.source.file
        if not self.source.is_save:
            outer, member = (file, "") if isinstance(file, Path) else (file.zip_file, file.member)
            origin = {"version": ORIGIN_VERSION, "file": str(outer.absolute()), "member": member}
            self._write(self._origin_name, json.dumps(origin).encode() + b"\n")
        return self._write(name + SAVE, data)

    @property
    def _origin_name(self) -> str:
        return f"{self.name}.origin.json"

    def high_scores(self) -> list[HighScore]:
        """Ours, or else those that came with the world."""
        file = find(self.folder, f"{self.name}.HI") or self.source.beside(f"{self.source.world.name}.HI")
        # As in the original, a table that is missing or cut short is an empty one.
        with suppress(FileProblem, FormatError):
            if file:
                return parse_high_scores(read_file(file))
        return parse_high_scores(build_high_scores([]))

    def keep_high_scores(self, scores: list[HighScore]) -> None:
        self._write(f"{self.name}.HI", build_high_scores(scores))

    def world_of_save(self) -> Source | None:
        """The world that this saved game was begun in, if it can be found."""
        for file in self._likely_worlds():
            with suppress(FileProblem):
                found = open_world(file)
                if found.world.name.upper() == self.source.world.name.upper():
                    return found
        return None

    def _likely_worlds(self) -> Iterator[Place]:
        if named := self.source.beside(self.source.world.name + WORLD):
            yield named
        for folder in (self.source.folder, self.folder):
            if record := find(folder, self._origin_name):
                with suppress(FileProblem):
                    yield _read_origin(record)
        for folder in (self.source.folder, OUR_WORLDS):
            yield from (entry for entry in entries(folder) if suffix(entry) == WORLD)


def _read_origin(record: Place) -> Place:
    with blaming(record):
        match json.loads(read_file(record)):
            case {"version": version, "file": str(file), "member": str(member)} if version == ORIGIN_VERSION:
                return open_zip(Path(file)) / member if member else Path(file)
    raise FileProblem(record, "not a record of where a world is")
