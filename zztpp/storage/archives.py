"""The files and folders inside a zip, however the program that packed it spelt their paths.

`zipfile.Path` is not used: it misses `./A.ZZT` and `/A.ZZT`, and never returns from `//A.ZZT`.
"""

from __future__ import annotations

import errno
import io
import os
import re
import struct
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import IO

from zztpp.formats import old_zips

MOST_ZIP_MEMBERS = 10_000
_DRIVE = re.compile(r"^[A-Za-z]:")
_SEPARATORS = "/", "\\"
_ENCRYPTED = 1
_LOCAL_MARK, _LOCAL_HEADER = b"PK\3\4", struct.Struct("<26xHH")
"""A member's header ends with the lengths of the name and the extra field that follow it."""
# Starting a game reads its world more than once, and the old methods are slow.
_unpack_old = lru_cache(maxsize=8)(old_zips.unpack)

Parts = tuple[str, ...]


def _parts_of(path: str) -> Parts:
    """Split a member's path at either kind of slash, leaving out a drive, `.` and empty parts."""
    parts = _DRIVE.sub("", path).replace("\\", "/").split("/")
    return tuple(part for part in parts if part not in ("", "."))


@dataclass(frozen=True)
class ZipPlace:
    """A file or folder in a zip. With no `parts` it is the zip's top folder."""

    zip_file: Path
    parts: Parts
    _archive: zipfile.ZipFile = field(compare=False, repr=False)
    _members: dict[Parts, zipfile.ZipInfo] = field(compare=False, repr=False)

    @classmethod
    def top_of(cls, zip_file: Path) -> ZipPlace:
        try:
            archive = zipfile.ZipFile(zip_file)
        except zipfile.BadZipFile as error:
            # A zip's list of files is at its end, so an unfinished download is the usual cause.
            raise zipfile.BadZipFile("its list of files cannot be read; it may be cut short") from error
        if len(archive.infolist()) > MOST_ZIP_MEMBERS:
            raise ValueError(f"more than the limit of {MOST_ZIP_MEMBERS:,} files in a zip")
        members = {}
        for member in archive.infolist():
            parts = _parts_of(member.filename)
            # A leading dot marks a path that climbs out, or the hidden twin that macOS adds to each file.
            is_hidden = any(part.startswith(".") for part in parts)
            if parts and not is_hidden and not member.filename.endswith(_SEPARATORS):
                members[parts] = member
        return cls(zip_file, (), archive, members)

    def __str__(self) -> str:
        return f"{self.zip_file}/{self.member}"

    def __truediv__(self, path: str) -> ZipPlace:
        return replace(self, parts=self.parts + _parts_of(path))

    @property
    def member(self) -> str:
        """Return the path inside the zip."""
        return "/".join(self.parts)

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else self.zip_file.name

    @property
    def parent(self) -> ZipPlace:
        return replace(self, parts=self.parts[:-1])

    def is_file(self) -> bool:
        return self.parts in self._members

    def is_dir(self) -> bool:
        return not self.is_file() and any(self.iterdir())

    def iterdir(self) -> Iterator[ZipPlace]:
        depth = len(self.parts)
        inside = (parts for parts in self._members if len(parts) > depth and parts[:depth] == self.parts)
        return (replace(self, parts=parts) for parts in {parts[: depth + 1] for parts in inside})

    def all_files(self) -> list[ZipPlace]:
        """List every file of the zip, in whatever folder, by path."""
        files = (replace(self, parts=parts) for parts in self._members)
        return sorted(files, key=lambda file: file.member.lower())

    def size(self) -> int:
        return self._info().file_size

    def open(self) -> IO[bytes]:
        member = self._info()
        if member.flag_bits & _ENCRYPTED:
            raise ValueError("it is locked with a password; unpack the zip first")
        if member.compress_type in old_zips.OLD_METHODS:
            fields = member.compress_type, member.flag_bits, member.file_size, member.CRC
            return io.BytesIO(_unpack_old(self._packed_bytes(member), *fields))
        # zipfile cannot stop the other methods part-way, so a small zip could fill the memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("packed by a method newer than deflate; unpack the zip first")
        return self._archive.open(member)

    def _packed_bytes(self, member: zipfile.ZipInfo) -> bytes:
        old_zips.check_size(member.compress_size)
        with self.zip_file.open("rb") as stream:
            stream.seek(max(member.header_offset, 0))
            header = stream.read(_LOCAL_HEADER.size)
            if len(header) < _LOCAL_HEADER.size or not header.startswith(_LOCAL_MARK):
                raise zipfile.BadZipFile("this file is not where the zip's index says")
            stream.seek(sum(_LOCAL_HEADER.unpack(header)), os.SEEK_CUR)
            return stream.read(member.compress_size)

    def _info(self) -> zipfile.ZipInfo:
        if not self.is_file():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return self._members[self.parts]
