"""The origin record, which says whose saves a folder holds and where that world was last seen."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from zztpp.storage.files import FileProblem, Place, blaming, on_disk, read_file
from zztpp.storage.fingerprints import Marks
from zztpp.storage.sources import Source, open_world, open_zip

VERSION = 2
ENDING = ".origin.json"


def _member_of(file: Place) -> str:
    return "" if isinstance(file, Path) else file.member


@dataclass(frozen=True)
class Origin:
    file: Path
    member: str
    """The world's path inside `file`, if that is a zip."""
    sha256: str = ""
    marks: Marks | None = None
    """Version 1 has neither a hash nor marks."""

    @classmethod
    def of(cls, source: Source) -> Origin:
        return cls(on_disk(source.file), _member_of(source.file), source.sha256, source.marks)

    def place(self) -> Place:
        return open_zip(self.file) / self.member if self.member else self.file

    def is_at(self, file: Place) -> bool:
        return (self.file, self.member) == (on_disk(file), _member_of(file))

    def is_unchanged(self) -> bool:
        """Say whether the world is still where it was seen, byte for byte."""
        try:
            return open_world(self.place()).sha256 == self.sha256
        except FileProblem:
            return False

    def to_json(self) -> bytes:
        marks = {name: sorted(sums) for name, sums in self.marks._asdict().items()} if self.marks else {}
        values = {"version": VERSION, "file": str(self.file), "member": self.member, "sha256": self.sha256}
        return json.dumps(values | marks).encode() + b"\n"


def read_origin(record: Place) -> Origin:
    with blaming(record):
        match json.loads(read_file(record)):
            case {"version": 1, "file": str(file), "member": str(member)}:
                return Origin(Path(file), member)
            case {
                "version": 2,
                "file": str(file),
                "member": str(member),
                "sha256": str(sha256),
                "titles": list(titles),
                "contents": list(contents),
            } if all(isinstance(mark, int) for mark in titles + contents):
                return Origin(Path(file), member, sha256, Marks(frozenset(titles), frozenset(contents)))
    raise FileProblem(record, "not a record of where a world is")
