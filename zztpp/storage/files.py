"""Reading and writing users' files. Every failure becomes one line that names the file and the cause."""

from __future__ import annotations

import os
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

from zztpp.formats.world import LARGEST_FILE, TOO_LARGE
from zztpp.tiles.cp437 import pictures

from .archives import ZipPlace
from .atomic import write_atomically

Place = Path | ZipPlace
"""A file or folder, on disk or in a zip."""


def printable(text: str) -> str:
    """Return a user's text with everything replaced that could act as a control code in a terminal."""
    shown = pictures(text).replace("\N{NO-BREAK SPACE}", " ")
    return "".join(character if character.isprintable() else "?" for character in shown)


class FileProblem(Exception):
    """A file could not be read or written. The message names the file and the cause, and is for the user."""

    def __init__(self, file: object, cause: str) -> None:
        self.file, self.cause = file, cause
        super().__init__(printable(f"{file}: {cause}"))


@contextmanager
def blaming(file: object) -> Iterator[None]:
    """Turn errors of the system, a zip or a parser in this block into a FileProblem that names the file."""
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


def read_file(file: Place) -> bytes:
    """Return a file's bytes. A file over the limit of size is refused before it is read."""
    with blaming(file):
        size = file.stat().st_size if isinstance(file, Path) else file.size()
        if size <= LARGEST_FILE:
            with file.open("rb") if isinstance(file, Path) else file.open() as stream:
                # A device or a pipe claims no size.
                data = stream.read(size or LARGEST_FILE + 1)
            if len(data) <= LARGEST_FILE:
                return data
    raise FileProblem(file, TOO_LARGE)


def write_file(file: Path, data: bytes) -> None:
    """Write a file atomically: whatever happens, it is afterwards either as it was or complete."""
    with blaming(file):
        write_atomically(file, data)


def make_folder(folder: Path) -> Path:
    with blaming(folder):
        if folder.is_file():
            raise FileProblem(folder, "it is a file, not a folder")
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def on_disk(place: Place) -> Path:
    """Return the absolute path of a file, or of the zip that holds it."""
    return (place if isinstance(place, Path) else place.zip_file).absolute()


def is_file(place: Place) -> bool:
    # Unlike the methods of Path, os.path does not raise for an entry that may not be looked at.
    return os.path.isfile(place) if isinstance(place, Path) else place.is_file()  # noqa: PTH113


def is_folder(place: Place) -> bool:
    return os.path.isdir(place) if isinstance(place, Path) else place.is_dir()  # noqa: PTH112


HIDDEN = ".", "__pycache__", "__MACOSX"
"""The starts of names that are not listed. Python makes the second beside our worlds, and macOS the third."""


def names_in(folder: Path) -> tuple[list[str], list[str]]:
    """List the names of a folder's files, and of its folders. A folder that cannot be read is empty.

    Hidden entries are left out, and so are dangling links, pipes and devices, which cannot be read as files.
    """
    files: list[str] = []
    folders: list[str] = []
    # A scan knows most entries' kinds without asking the disk about each.
    with suppress(OSError, ValueError), os.scandir(folder) as scan:
        for entry in scan:
            with suppress(OSError):
                if not entry.name.startswith(HIDDEN) and (entry.is_file() or entry.is_dir()):
                    (files if entry.is_file() else folders).append(entry.name)
    return files, folders


def entries(folder: Place) -> list[Place]:
    """List by name the files and folders in a zip's folder, or those on disk that `names_in` gives."""
    if isinstance(folder, ZipPlace):
        return sorted(folder.iterdir(), key=lambda entry: _in_order(entry.name))
    return [folder / name for name in sorted(chain(*names_in(folder)), key=_in_order)]


def _in_order(name: str) -> tuple[str, str]:
    return name.lower(), name


def files_in(folder: Place, wanted_suffix: str) -> list[Place]:
    """List a folder's files that have this extension, which is given in upper case with its dot."""
    return [entry for entry in entries(folder) if suffix(entry) == wanted_suffix and is_file(entry)]


def suffix(file: Place) -> str:
    """Return the file's extension in upper case, with its dot."""
    return (file if isinstance(file, Path) else Path(file.name)).suffix.upper()


def stem(file: Place) -> str:
    return Path(file.name).stem


def same_name(one: str, other: str) -> bool:
    """Compare names in any letter case, whether their accents are composed, decomposed or DOS bytes."""
    first, second = (unicodedata.normalize("NFC", pictures(name)).upper() for name in (one, other))
    return first == second


def find(folder: Place, name: str) -> Place | None:
    """Find the file of this name, in any letter case.

    Only the folder's own entries count, so a name with `..` or a slash in it finds nothing.
    """
    return next((entry for entry in entries(folder) if same_name(entry.name, name) and is_file(entry)), None)
