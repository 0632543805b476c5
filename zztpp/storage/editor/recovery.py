"""A copy of unsaved work, for the next start after a kill.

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
from zztpp.storage.files import FileProblem, blaming, files_in, make_folder, on_disk, read_file, write_file
from zztpp.storage.folders import data_folder

VERSION = 1
SUFFIX = ".recovery"


class Rescued(NamedTuple):
    file: Path
    world: World


class Recovery:
    def __init__(self, place: Path | None = None) -> None:
        self.place = place or data_folder() / "recovery" / (secrets.token_hex(8) + SUFFIX)
        self._lock = FileLock(self.place.with_suffix(".lock"), timeout=0)

    def keep(self, file: Path, data: bytes) -> None:
        make_folder(self.place.parent)
        with blaming(self.place):
            self.claim()
        write_file(self.place, json.dumps({"version": VERSION, "file": str(file)}).encode() + b"\n" + data)

    def claim(self) -> None:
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

    def read(self) -> Rescued:
        head, _, data = read_file(self.place).partition(b"\n")
        with blaming(self.place):
            match json.loads(head):
                case {"version": version, "file": str(file)} if version == VERSION:
                    return Rescued(Path(file), parse_world(data))
        raise FileProblem(self.place, "unsaved work in a form that this version cannot read")


def orphans() -> Iterator[Recovery]:
    """Those whose editor is gone, the newest first. Each comes claimed."""
    with suppress(OSError):
        places = map(on_disk, files_in(data_folder() / "recovery", SUFFIX.upper()))
        for place in sorted(places, key=lambda place: -place.stat().st_mtime):
            recovery = Recovery(place)
            with suppress(Timeout):
                recovery.claim()
                yield recovery
