"""Where the editor saves a world, and the backup that it leaves."""

from __future__ import annotations

import os
from pathlib import Path

from zztpp.storage.files import FileProblem, Place, blaming, make_folder, on_disk, read_file, write_file
from zztpp.storage.folders import worlds_folder
from zztpp.storage.sources import OUR_WORLDS, WORLD, locate

BACKUP = ".bak"


def with_world_suffix(file: Path) -> Path:
    """Add .ZZT to a name that has no extension, unless a file has that very name."""
    with blaming(file):
        return file if file.exists() or file.suffix else file.with_suffix(WORLD)


def is_missing(file: Path) -> bool:
    """Say whether the path names nothing on disk, and does not lead into a zip either."""
    with blaming(file):
        return not file.exists() and locate(file) == file


def save_path_for(file: Place) -> Path:
    """Return where a world is saved by default. A zip and the folder of our own worlds are not written to."""
    if not isinstance(file, Path):
        return on_disk(file).with_name(file.name)
    return worlds_folder() / file.name if file.absolute().parent == OUR_WORLDS else file.absolute()


def read_if_possible(file: Path) -> bytes | None:
    """Return the file's bytes, or None if it is missing or cannot be read."""
    try:
        return read_file(file)
    except FileProblem:
        return None


def save_with_backup(file: Path, data: bytes) -> None:
    """Write a world. If that changes the file, its old bytes are first copied to a .bak file."""
    with blaming(file):
        exists = file.exists()
    if exists:
        if not os.access(file, os.W_OK):
            raise FileProblem(file, "the file is read-only")
        if (old := read_file(file)) != data:
            write_file(file.with_name(file.name + BACKUP), old)
    elif file.parent == worlds_folder():
        make_folder(file.parent)
    write_file(file, data)
