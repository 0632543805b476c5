"""The player's settings, which are one JSON file in the data folder.

Nothing in the file is ever lost. A change reads it afresh and alters one value, so that another window's
changes stay. A damaged file is renamed before a new one is written, and a newer zztpp's is never written.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from zztpp.migrations import Format, Plain, VersionError

from .files import FileProblem, blaming, is_file, make_folder, read_file, same_name, write_file
from .fingerprints import Fingerprint
from .folders import data_folder
from .sources import Source

FORMAT = Format("settings file")
FILE_NAME = "settings.json"


class Setting(NamedTuple):
    name: str
    """Its field in the file."""
    default: int
    allowed: Sequence[int] = (False, True)

    def accepts(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.allowed


VOLUME = Setting("volume", 50, range(101))
FOOTSTEPS = Setting("footsteps", True)
BLINKING = Setting("blinking", True)
MOUSE_STEERING = Setting("mouse_steering", False)
PAUSE_WITHOUT_FOCUS = Setting("pause_without_focus", True)
SETTINGS = VOLUME, FOOTSTEPS, BLINKING, MOUSE_STEERING, PAUSE_WITHOUT_FOCUS


class Settings:
    """What the file holds, with the changes of this run. Of a faulty file, all that makes sense is used."""

    def __init__(self) -> None:
        self.file = data_folder() / FILE_NAME
        self.problem = ""
        """What is wrong with the file, for the user."""
        self._stored: Plain = {}
        self._is_newer = self._has_unwritten = False
        self._read()

    def get(self, setting: Setting, world: Source | None = None) -> int:
        """Return a world's own value if it has one, or else the general one."""
        for record in (self._record_of(world) if world else None, self._stored):
            if record and setting.name in record:
                return int(record[setting.name])
        return setting.default

    def change(self, setting: Setting, value: int, world: Source | None = None) -> None:
        """Set a value for all worlds or for one. It holds for this run even if FileProblem is raised."""
        if not self._has_unwritten:
            self._read()
        self._has_unwritten = True
        record = self._stored
        if world:
            record = self._record_of(world) or self._add_record(world)
        record[setting.name] = type(setting.default)(value)
        if self._is_newer:
            raise FileProblem(self.file, "it is from a newer zztpp, so this change lasts only until you quit")
        if self.problem:
            self._set_aside()
        make_folder(self.file.parent)
        write_file(self.file, self._to_json())
        self._has_unwritten = False

    def _read(self) -> None:
        self.problem = ""
        if not is_file(self.file):
            return
        try:
            with blaming(self.file):
                stored = FORMAT.decode_json(read_file(self.file))
        except FileProblem as problem:
            self.problem = f"{problem}. The usual settings are used."
            return
        version = stored.get("version")
        self._stored, self._is_newer = stored, isinstance(version, int) and version > FORMAT.version
        try:
            FORMAT.upgrade(stored, version)
        except VersionError as error:
            self.problem = str(FileProblem(self.file, str(error)))
        if faulty := _remove_faulty_fields(stored):
            self.problem = self.problem or str(FileProblem(self.file, f'"{faulty[0]}" has a bad value'))

    def _set_aside(self) -> None:
        names = (self.file.with_stem(f"{self.file.stem}-damaged-{number}") for number in count(1))
        with blaming(self.file):
            self.file.rename(next(name for name in names if not name.exists()))
        self.problem = ""

    def _to_json(self) -> bytes:
        """Write a line for each field, since a person may edit the file."""
        record = {"version": None, **self._stored} | {"version": FORMAT.version}
        lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in record.items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()

    def _record_of(self, world: Source) -> Plain | None:
        """Find a world's record as its saves are found, so that it survives moving and editing."""
        named = (one for one in self._stored.get("worlds", []) if same_name(one["name"], world.world.name))
        fitting = [record for record in named if _fingerprint_in(record).could_be(world.fingerprint)]
        return max(fitting, key=lambda one: _fingerprint_in(one).likeness(world.fingerprint), default=None)

    def _add_record(self, world: Source) -> Plain:
        titles, contents = map(sorted, world.fingerprint)
        record = {"name": world.world.name, "titles": titles, "contents": contents}
        self._stored.setdefault("worlds", []).append(record)
        return record


def _fingerprint_in(record: Plain) -> Fingerprint:
    return Fingerprint(frozenset(record["titles"]), frozenset(record["contents"]))


def _is_world_record(record: object) -> bool:
    match record:
        case {"name": str(), "titles": list(titles), "contents": list(contents)}:
            return all(isinstance(mark, int) for mark in titles + contents)
    return False


def _remove_faulty_fields(stored: Plain) -> list[str]:
    """Take out the values that cannot be used, and return the names of their fields."""
    faulty = []
    if (listed := stored.get("worlds", [])) != []:
        stored["worlds"] = [*filter(_is_world_record, listed)] if isinstance(listed, list) else []
        faulty += ["worlds"] if stored["worlds"] != listed else []
    for record in (stored, *stored.get("worlds", [])):
        for setting in SETTINGS:
            if not setting.accepts(record.get(setting.name, setting.default)):
                del record[setting.name]
                faulty.append(setting.name)
    return faulty
