"""Reading object libraries (.ZZL), and adding objects to them."""

from __future__ import annotations

from pathlib import Path

from zztpp.formats.library import Entry, empty_library, parse_library, with_entry
from zztpp.storage.files import FileProblem, Place, blaming, read_file, write_file

LIBRARY = ".ZZL"


def read_library(file: Place) -> list[Entry]:
    with blaming(file):
        return parse_library(read_file(file))


def create_library(file: Path, entry: Entry) -> None:
    """Write a library that holds one object, and is titled after its file."""
    with blaming(file):
        write_file(file, with_entry(empty_library(file.stem), entry))


def add_to_library(file: Place, entry: Entry) -> None:
    if not isinstance(file, Path):
        raise FileProblem(file, "it is inside a zip, which cannot be changed; unpack the zip first")
    with blaming(file):
        write_file(file, with_entry(read_file(file), entry))
