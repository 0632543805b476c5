"""The origin record, which says whose saves a folder holds and where that world was last seen."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from zztpp.migrations import Format, Plain
from zztpp.storage.files import FileProblem, Place, blaming, on_disk, read_file
from zztpp.storage.fingerprints import Fingerprint
from zztpp.storage.sources import Source, open_world, open_zip

ENDING = ".origin.json"


def _add_fingerprint(record: Plain) -> None:
    """Version 2 identifies the world by its content too. An older record gets that from its world later."""
    record.update(sha256="", titles=None, contents=None)


FORMAT = Format("save origin record", [_add_fingerprint])


def _member_of(file: Place) -> str:
    return "" if isinstance(file, Path) else file.member


@dataclass(frozen=True)
class Origin:
    """Where a world was last seen, and how to know it again."""

    file: Path
    member: str
    """The world's path inside `file`, if that is a zip."""
    sha256: str = ""
    fingerprint: Fingerprint | None = None
    """It is None, and the hash is empty, if the record was written in version 1."""

    @classmethod
    def of(cls, source: Source) -> Origin:
        return cls(on_disk(source.file), _member_of(source.file), source.sha256, source.fingerprint)

    def place(self) -> Place:
        """Return the world's file, on disk or in its zip."""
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
        record: Plain = {
            "version": FORMAT.version,
            "file": str(self.file),
            "member": self.member,
            "sha256": self.sha256,
            "titles": sorted(self.fingerprint.titles) if self.fingerprint else None,
            "contents": sorted(self.fingerprint.contents) if self.fingerprint else None,
        }
        return json.dumps(record).encode() + b"\n"


def read_origin(record: Place) -> Origin:
    with blaming(record):
        stored = FORMAT.decode_json(read_file(record))
        # This is checked by hand because importing msgspec would slow the start of every game.
        match FORMAT.upgrade(stored, stored.get("version")):
            case {"file": str(file), "member": str(member), "sha256": str(sha256)}:
                return Origin(Path(file), member, sha256, _fingerprint_in(stored))
    raise FileProblem(record, "the origin record is damaged: it does not say where its world is")


def _fingerprint_in(record: Plain) -> Fingerprint | None:
    match record:
        case {"titles": None, "contents": None}:
            return None
        case {"titles": list(titles), "contents": list(contents)}:
            if all(isinstance(checksum, int) for checksum in titles + contents):
                return Fingerprint(frozenset(titles), frozenset(contents))
    raise ValueError("the origin record is damaged: its titles and contents are not lists of checksums")
