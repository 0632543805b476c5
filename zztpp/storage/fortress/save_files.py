"""A fortress world that is open for change: locking it, saving it, and rescuing its play after an error."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.saves import world_file
from zztpp.fortress.saves.container import WORLD_MARK, seal
from zztpp.fortress.saves.world_file import WorldFile
from zztpp.storage.files import FileProblem, blaming, read_file, write_file
from zztpp.storage.locks import Lock

from .file_names import copy_name, new_world_file, rescue_name

T = TypeVar("T")


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


@dataclass
class PackedWorld:
    """A world that is locked, read and checked. Reading is quick, but unpacking needs the kernels."""

    file: Path
    contents: WorldFile
    lock: Lock
    digest: bytes

    @classmethod
    def read(cls, file: Path) -> PackedWorld:
        lock = Lock(file)
        try:
            with blaming(file):
                data = read_file(file)
                return cls(file, world_file.contents_of(data), lock, _digest(data))
        except BaseException:
            lock.release()
            raise

    def unpack(self) -> OpenWorld:
        """Return the live world, which takes over the lock."""
        try:
            with blaming(self.file):
                return OpenWorld(self.file, world_file.unpack(self.contents), self.lock, self.digest)
        except BaseException:
            self.lock.release()
            raise


@dataclass
class OpenWorld:
    """A campaign and its file, which no other zztpp changes until it is closed."""

    file: Path
    campaign: Campaign
    _lock: Lock
    _digest: bytes = b""
    """The digest of the file as it was last read or written."""
    unsaved: bool = False
    """A save is overdue: the last attempt failed, or a game has just ended."""

    @classmethod
    def open(cls, file: Path) -> OpenWorld:
        return PackedWorld.read(file).unpack()

    @classmethod
    def create(cls, file: Path, campaign: Campaign) -> OpenWorld:
        """Save a campaign as a new file, and keep it open."""
        opened = cls(file, campaign, Lock(file))
        opened.save()
        return opened

    def close(self) -> None:
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def save(self) -> WorldFile:
        """Save, unless another program has changed the file's content. Return what was written."""
        self.unsaved = True
        with blaming(self.file):
            if self.file.exists() and _digest(read_file(self.file)) != self._digest:
                raise FileProblem(self.file, "another program has written it, so it is not written over")
        return self._write(self.file)

    def save_as(self, file: Path) -> WorldFile:
        """Save over whatever has this name, and make that the world's file from now on."""
        with blaming(file):
            is_same_file = file.resolve() == self.file.resolve()
        if is_same_file:
            return self._write(file)
        new_lock = Lock(file)
        try:
            contents = self._write(file)
        except BaseException:
            new_lock.release()
            raise
        self._lock.release()
        self._lock = new_lock
        return contents

    def save_as_copy(self) -> WorldFile:
        """Save under an unused name, and make that the world's file from now on."""
        return self._write_aside(copy_name(self.file), self.save_as)

    def rescue(self) -> Path | None:
        """Store the campaign without touching its save. Return where, or None if the save holds it all."""
        with blaming(self.file):
            data = world_file.to_bytes(self.campaign)
        if _digest(data) == self._digest and not self.unsaved:
            return None

        def write(file: Path) -> Path:
            write_file(file, data)
            return file

        file = self._write_aside(rescue_name(self.file), write)
        self.unsaved = False
        return file

    def _write_aside(self, beside: Path, write: Callable[[Path], T]) -> T:
        """Write beside the world's file, or in the fortress folder if that folder is gone or read-only."""
        try:
            return write(beside)
        except FileProblem:
            return write(new_world_file(self.file.stem))

    def _write(self, file: Path) -> WorldFile:
        with blaming(file):
            contents = world_file.pack(self.campaign)
            data = seal(WORLD_MARK, contents)
        write_file(file, data)
        self.file, self._digest, self.unsaved = file, _digest(data), False
        return contents


def adopt_rescued_game(rescued: Path, original: Path) -> OpenWorld:
    """Open rescued play as a world of its own, beside the one that it came from."""
    opened = OpenWorld.open(rescued)
    opened.save_as(copy_name(original))
    discard_rescued_game(rescued)
    return opened


def discard_rescued_game(rescued: Path) -> None:
    with Lock(rescued), blaming(rescued):
        rescued.unlink(missing_ok=True)
