"""The player's library of blueprints, which is a folder of ZZT boards and worlds."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from zztpp.fortress.colony.blueprints.records import Blueprint
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.problems import Refused
from zztpp.fortress.tools.blueprints.drawing import blueprint_bytes
from zztpp.fortress.tools.blueprints.reading import read_blueprint
from zztpp.storage.files import (
    FileProblem,
    Place,
    blaming,
    entries,
    find,
    is_file,
    make_folder,
    printable,
    read_file,
    same_name,
    stem,
    suffix,
    write_file,
)
from zztpp.storage.folders import blueprints_folder
from zztpp.storage.sources import BOARD, WORLD

LONGEST_NAME = 24


def library_files() -> list[Path]:
    folder = blueprints_folder()
    found = (entry for entry in entries(folder) if suffix(entry) in (BOARD, WORLD) and is_file(entry))
    return [folder / entry.name for entry in found]


def load_blueprint(raws: Raws, file: Place) -> Blueprint:
    with blaming(file):
        return read_blueprint(raws, printable(stem(file)).lower()[:LONGEST_NAME], read_file(file))


def new_library_file(name: str, several_levels: bool) -> Path:
    """Return the file for a new blueprint, or refuse a name that is taken or that a file cannot have."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not all(letter.isalnum() or letter in " -_" for letter in name):
        raise Refused(f"A blueprint's name has 1 to {LONGEST_NAME} letters, digits, spaces, - or _.")
    if any(same_name(stem(file), name) for file in library_files()):
        raise Refused(f'There is a blueprint called "{name}" already.')
    return make_folder(blueprints_folder()) / (name.upper() + (WORLD if several_levels else BOARD))


def keep_blueprint(raws: Raws, blueprint: Blueprint) -> Path:
    """Add a blueprint to the library, under its own name."""
    data, several_levels = blueprint_bytes(raws, blueprint)
    file = new_library_file(blueprint.name, several_levels)
    write_file(file, data)
    return file


def delete_blueprint(file: Path) -> None:
    with blaming(file):
        file.unlink()


def files_beside(script: Path) -> Callable[[str], bytes]:
    """Return how a script reads the files in its own folder, and no others."""

    def read(name: str) -> bytes:
        if not (file := find(script.parent, name)):
            raise Refused(f"there is no file {name[:60]!r} beside the script")
        try:
            return read_file(file)
        except FileProblem as problem:
            raise Refused(str(problem)) from problem

    return read
