"""Reading and writing users' files. Every failure becomes one line that names the file and the cause."""

from __future__ import annotations

import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from zztpp.formats.world import LARGEST_FILE, TOO_LARGE
from zztpp.tiles.cp437 import pictures

Place = Path | zipfile.Path
"""A file or folder, on disk or in a zip."""


def printable(text: str) -> str:
    """Users' text, safe to show: nothing in it can act as a control code."""
    return "".join(c if c.isprintable() else " " if c == "\xa0" else "?" for c in pictures(text))


class FileProblem(Exception):
    def __init__(self, file: object, cause: str) -> None:
        self.file, self.cause = file, cause
        super().__init__(printable(f"{file}: {cause}"))


@contextmanager
def blaming(file: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileProblem(file, error.strerror or str(error)) from error
    except RecursionError as error:
        raise FileProblem(file, "nested too deeply") from error
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise FileProblem(file, f"a damaged zip: {error or 'it ends early'}") from error
    # zipfile raises RuntimeError for a password or an unknown compression method.
    except (ValueError, RuntimeError) as error:
        raise FileProblem(file, str(error)) from error


def _size_in_zip(file: zipfile.Path) -> int:
    member = file.root.getinfo(file.at)
    # zipfile cannot stop the other methods part-way, so a small zip could fill the memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FileProblem(file, "packed by a method other than deflate; unpack the zip first")
    return member.file_size


def read_file(file: Place) -> bytes:
    with blaming(file):
        size = file.stat().st_size if isinstance(file, Path) else _size_in_zip(file)
        if size <= LARGEST_FILE:
            with file.open("rb") as stream:
                # A device or a pipe claims no size.
                data = stream.read(size or LARGEST_FILE + 1)
            if len(data) <= LARGEST_FILE:
                return data
    raise FileProblem(file, TOO_LARGE)


def write_file(file: Path, data: bytes) -> None:
    """Whatever happens, the file is afterwards either as it was or complete."""
    with blaming(file):
        target = file.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def make_folder(folder: Path) -> Path:
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def entries(folder: Place) -> list[Place]:
    """What a folder holds, by name; nothing if it cannot be read."""
    try:
        found: list[Place] = list(folder.iterdir())
    except (OSError, ValueError):
        return []
    return sorted((entry for entry in found if not entry.name.startswith(".")), key=lambda e: e.name.lower())


def suffix(file: Place) -> str:
    return Path(file.name).suffix.upper()


def stem(file: Place) -> str:
    return Path(file.name).stem


def find(folder: Place, name: str) -> Place | None:
    """The file of this name in any letter case. Only the folder's own entries count, so a name with
    `..` or a slash in it finds nothing.
    """
    return next((e for e in entries(folder) if e.name.upper() == name.upper() and e.is_file()), None)
