"""The editor's copies of unsaved work, which it offers at its next start after it was killed.

Each is a file in the data folder: one line of JSON, {"version": 1, "file": PATH}, and then the world's
bytes. The editor that keeps it holds a lock beside it, which the system drops when that editor dies.
"""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from zztpp.formats import World, parse_world
from zztpp.migrations import Format
from zztpp.storage.files import FileProblem, blaming, files_in, make_folder, on_disk, read_file, write_file
from zztpp.storage.folders import recovery_folder

FORMAT = Format("recovery file")
SUFFIX = ".recovery"


class RecoveredWork(NamedTuple):
    """A world that was not saved, and the file that it was meant for."""

    file: Path
    world: World


class RecoveryFile:
    """One recovery file and its lock. With no `place`, it gets a new name."""

    def __init__(self, place: Path | None = None) -> None:
        self.place = place or recovery_folder() / (secrets.token_hex(8) + SUFFIX)
        self._lock = FileLock(self.place.with_suffix(".lock"), timeout=0)

    def write(self, file: Path, data: bytes) -> None:
        """Store the bytes of a world that is meant to be saved as `file`."""
        make_folder(self.place.parent)
        with blaming(self.place):
            self.claim()
        header = json.dumps({"version": FORMAT.version, "file": str(file)})
        write_file(self.place, header.encode() + b"\n" + data)

    def claim(self) -> None:
        """Take the lock, or raise Timeout if another editor holds it."""
        if not self._lock.is_locked:
            self._lock.acquire()

    def release(self) -> None:
        self._lock.release(force=True)

    def discard(self) -> None:
        with suppress(OSError):
            self.place.unlink(missing_ok=True)
        self.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()

    def read(self) -> RecoveredWork:
        header, _, data = read_file(self.place).partition(b"\n")
        with blaming(self.place):
            stored = FORMAT.decode_json(header) | {"world": data}
            match FORMAT.upgrade(stored, stored.get("version")):
                case {"file": str(file), "world": bytes(world)}:
                    return RecoveredWork(Path(file), parse_world(world))
        raise FileProblem(self.place, "the recovery file is damaged: it does not name the world's file")


def abandoned_recovery_files() -> Iterator[RecoveryFile]:
    """Yield the recovery files whose editor is gone, the newest first. Each is claimed for the caller."""
    with suppress(OSError):
        places = map(on_disk, files_in(recovery_folder(), SUFFIX.upper()))
        for place in sorted(places, key=lambda place: -place.stat().st_mtime):
            recovery = RecoveryFile(place)
            with suppress(Timeout):
                recovery.claim()
                yield recovery
