"""Where saved games and high scores are kept, and how a saved game finds its world again."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from zztpp.formats import FormatError, HighScore, build_high_scores, layout_of, parse_high_scores
from zztpp.storage.files import (
    FileProblem,
    Place,
    blaming,
    entries,
    files_in,
    find,
    is_folder,
    make_folder,
    on_disk,
    read_file,
    same_name,
    stem,
    write_file,
)
from zztpp.storage.folders import saves_folder
from zztpp.storage.sources import OUR_WORLDS, SAVE, Source, open_each, zipped_with

from . import origins
from .origins import Origin, read_origin

NO_CLAIM, UNCLAIMED, SAME_PLACE, SAME_BYTES = 0.0, 0.1, 2.0, 3.0
"""These rate a world's claim to a folder. A claim by likeness lies between 0.5 and 1."""


def folder_name(source: Source) -> str:
    """Return the world's stored name in safe characters, so that it cannot lead out of the saves folder."""
    return re.sub(r"[^A-Z0-9-]", "_", (source.world.name or stem(source.file)).upper())


def could_be_save_of(save: Source, world: Source) -> bool:
    """Say whether a saved game may come from this world, judging by its game, its name and its boards."""
    is_namesake = save.world_suffix == world.world_suffix and same_name(save.world.name, world.world.name)
    return is_namesake and save.fingerprint.could_be(world.fingerprint)


def free_name(folder: Path, pattern: str) -> str:
    """Fill the pattern's `{}` with the first number that gives a name not yet in the folder."""
    taken = {entry.name.upper() for entry in entries(folder)}
    return next(name for number in count(1) if (name := pattern.format(number)).upper() not in taken)


class Store:
    """One world's saves and scores, in the user's data folder or in a folder that the user chose.

    The first world with a stored name gets `saves/NAME`, or the chosen folder itself. Other worlds with that
    name get `NAME.2`, `NAME.3` and so on. A Store settles on its folder once, so make a new one for each use:
    another window may claim a free folder in the meantime.
    """

    def __init__(self, source: Source, chosen_folder: Path | None = None) -> None:
        self.source, self.name = source, folder_name(source)
        self._root = chosen_folder.absolute() if chosen_folder else saves_folder()
        self._first_folder = self._root if chosen_folder else self._root / self.name
        self._layout = layout_of(source.world)
        self._origin_name, self._scores_name = (
            self.name + origins.ENDING,
            self.name + self._layout.scores_suffix,
        )

    @cached_property
    def _namesakes(self) -> list[Path]:
        """List the folders of all the worlds with this stored name."""
        numbered = re.compile(rf"{self.name}\.\d+")
        later = [
            entry for entry in entries(self._root) if numbered.fullmatch(entry.name) and is_folder(entry)
        ]
        return [self._first_folder, *map(on_disk, later)]

    @cached_property
    def folder(self) -> Path:
        """Return the folder to which this world has the best claim, or else an unused one."""
        claims = {folder: self._claim_to(folder) for folder in self._namesakes}
        best = max(claims, key=claims.__getitem__)
        if claims[best] > NO_CLAIM:
            return best
        later = (self._root / f"{self.name}.{number}" for number in count(2))
        return next(folder for folder in later if folder not in claims)

    def _claim_to(self, folder: Path) -> float:
        """Rate this world's claim to a folder, from NO_CLAIM to SAME_BYTES."""
        source, origin = self.source, self._origin_in(folder)
        if source.is_save and source.folder == folder:
            return SAME_PLACE
        if origin is None or origin.fingerprint is None:
            return self._claim_by_saves(folder)
        if origin.sha256 == source.sha256:
            return SAME_BYTES
        if origin.is_at(source.file) and source.fingerprint.could_be(origin.fingerprint):
            return SAME_PLACE
        # While both versions exist each has a folder, and `earlier_saves` lets the new one see the old saves.
        if source.fingerprint.resembles(origin.fingerprint) and not origin.is_unchanged():
            return source.fingerprint.likeness(origin.fingerprint)
        return NO_CLAIM

    def _origin_in(self, folder: Path) -> Origin | None:
        """Read a folder's origin record. One of version 1 is completed from its world, if that exists."""
        with suppress(FileProblem):
            if record := find(folder, self._origin_name):
                origin = read_origin(record)
                if origin.fingerprint:
                    return origin
                for world in open_each([origin.place()]):
                    # The file may have been replaced since, so it has to fit the saves too.
                    saves = self._same_named_saves(folder)
                    if not saves or any(could_be_save_of(save, world) for save in saves):
                        return Origin.of(world)
        return None

    def _same_named_saves(self, folder: Path) -> list[Source]:
        saves = open_each(files_in(folder, SAVE))
        return [save for save in saves if same_name(save.world.name, self.source.world.name)]

    def _claim_by_saves(self, folder: Path) -> float:
        """Rate the claim to a folder that has no usable origin record, by the saves in it."""
        saves = self._same_named_saves(folder)
        fits = not saves or any(could_be_save_of(save, self.source) for save in saves)
        return UNCLAIMED if fits else NO_CLAIM

    def own_saves(self) -> list[Place]:
        return files_in(self.folder, SAVE)

    def earlier_saves(self) -> list[Place]:
        """List this world's saves in other folders: another version's, or one that it used to share."""
        return [save for folder in self._other_folders() for save in self._our_saves_in(folder)]

    def _other_folders(self) -> list[Path]:
        return [folder for folder in self._namesakes if folder != self.folder]

    def _is_of_another_version(self, folder: Path) -> bool:
        origin = self._origin_in(folder)
        return bool(origin and origin.fingerprint and origin.fingerprint.resembles(self.source.fingerprint))

    def _our_saves_in(self, folder: Path) -> list[Place]:
        """List the saves in another world's folder that are likelier to be this world's."""
        saves, origin = self._same_named_saves(folder), self._origin_in(folder)
        if origin and origin.fingerprint and not self._is_of_another_version(folder):
            ours, owners = self.source.fingerprint, origin.fingerprint
            saves = [
                save for save in saves if save.fingerprint.likeness(ours) > save.fingerprint.likeness(owners)
            ]
        return [save.file for save in saves if could_be_save_of(save, self.source)]

    def _write(self, name: str, data: bytes) -> Path:
        self._write_origin()
        existing = find(self.folder, name)
        file = make_folder(self.folder) / (existing.name if existing else name)
        write_file(file, data)
        return file

    def _write_origin(self) -> None:
        if self.source.is_save:
            return
        record = find(self.folder, self._origin_name)
        with suppress(FileProblem):
            origin = read_origin(record) if record else None
            if origin and origin.is_at(self.source.file) and origin.sha256 == self.source.sha256:
                return
        file = make_folder(self.folder) / (record.name if record else self._origin_name)
        write_file(file, Origin.of(self.source).to_json())

    def follow_world(self) -> None:
        """Bring an origin record up to date with a world that has been moved or edited."""
        with suppress(FileProblem):
            if find(self.folder, self._origin_name):
                self._write_origin()

    def save(self, name: str, data: bytes) -> Path:
        """Write a saved game. Another world's save of that name is renamed, never replaced."""
        existing = find(self.folder, name + SAVE)
        for old in open_each([existing] if existing else []):
            if not could_be_save_of(old, self.source):
                aside = free_name(self.folder, f"{name}-{folder_name(old)}-{{}}{SAVE}")
                with blaming(old.file):
                    on_disk(old.file).rename(self.folder / aside)
        return self._write(name + SAVE, data)

    def high_scores(self) -> list[HighScore]:
        """Read this world's scores, or else those of its earlier saves, or else those that it came with."""
        file = find(self.folder, self._scores_name)
        for folder in self._other_folders():
            if not file and (self._is_of_another_version(folder) or self._our_saves_in(folder)):
                file = find(folder, self._scores_name)
        file = file or self.source.beside(self.source.world.name + self._layout.scores_suffix)
        # As in the original, a table that is missing or cut short is an empty one.
        with suppress(FileProblem, FormatError):
            if file:
                return parse_high_scores(read_file(file), self._layout)
        return parse_high_scores(build_high_scores([], self._layout), self._layout)

    def keep_high_scores(self, scores: list[HighScore]) -> None:
        self._write(self._scores_name, build_high_scores(scores, self._layout))

    def world_of_save(self, in_play: Source | None = None) -> Source | None:
        """Find the world that this saved game was begun in. `in_play` is one of the candidates."""
        save = self.source
        # The order settles a tie, as between two versions of a world.
        likely = list(open_each(self._recorded_in([save.folder])))
        likely += [in_play] if in_play and not in_play.is_save else []
        likely += open_each(self._likely_worlds())
        folders = save.folder, OUR_WORLDS
        others = open_each(file for folder in folders for file in files_in(folder, save.world_suffix))
        for worlds in (likely, others):
            if fitting := [world for world in worlds if could_be_save_of(save, world)]:
                return max(fitting, key=lambda world: save.fingerprint.likeness(world.fingerprint))
        return None

    def _likely_worlds(self) -> Iterator[Place]:
        if named := self.source.beside(self.source.world.name + self.source.world_suffix):
            yield named
        yield from self._recorded_in(self._namesakes)
        yield from zipped_with(self.source.file, self.source.world_suffix)

    def _recorded_in(self, folders: Iterable[Place]) -> Iterator[Place]:
        """Yield the worlds that the origin records of these folders point to."""
        for folder in folders:
            for record in entries(folder):
                # A world with no stored name has its record under its file's name, which the save lacks.
                nameless = not self.source.world.name and record.name.endswith(origins.ENDING)
                if nameless or same_name(record.name, self._origin_name):
                    with suppress(FileProblem):
                        yield read_origin(record).place()
