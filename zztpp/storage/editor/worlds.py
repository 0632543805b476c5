"""Where the editor saves a world, and the backup that it leaves."""

from __future__ import annotations

import os
from pathlib import Path

from zztpp.storage.files import FileProblem, Place, blaming, make_folder, on_disk, read_file, write_file
from zztpp.storage.folders import worlds_folder
from zztpp.storage.source_folders import build_folder, is_manifest, own_files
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
    """Return the bytes of a file, or of a manifest's world, or None if they cannot be read."""
    try:
        return build_folder(file).data if is_manifest(file) else read_file(file)
    except FileProblem:
        return None


def stamp_of(file: Path) -> object:
    """Return a value that changes when a world is written, or None if it is missing. This is quick."""
    try:
        parts = own_files(file).values() if is_manifest(file) else [file]
        return [(found.st_mtime_ns, found.st_size, found.st_ino) for found in map(Path.stat, parts)] or None
    except (OSError, ValueError, FileProblem):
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
