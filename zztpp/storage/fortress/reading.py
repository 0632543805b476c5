"""Reading the fortress mode's files: scripts, data files and worlds."""

from __future__ import annotations

import unicodedata
from pathlib import Path

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.people.traits import check_thoughts_of_traits
from zztpp.fortress.content.checks import DataProblem
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.content.raws import TABLES, Raws
from zztpp.fortress.saves import world_file
from zztpp.storage.files import FileProblem, blaming, entries, find, read_file, stem, suffix


def read_text(file: Path) -> str:
    """Read a script or a data file as UTF-8, without the padding that old editors leave at the end."""
    with blaming(file):
        text = read_file(file).decode("utf-8-sig", "replace").rstrip("\x1a\0")
    if "\0" in text:
        raise FileProblem(file, "not UTF-8 text")
    return unicodedata.normalize("NFC", text)  # Code page 437 has ê, but not e with a separate accent.


def _data_files_in(folder: Path) -> dict[str, Path]:
    """Return a mod's files by their tables. A misnamed file is refused, or it would be ignored in silence."""
    for entry in entries(folder):
        if suffix(entry) == ".TOML" and stem(entry).lower() not in TABLES:
            raise FileProblem(entry, f"not the name of a data file ({', '.join(TABLES)})")
    found = {table: folder / file.name for table in TABLES if (file := find(folder, f"{table}.toml"))}
    if not found:
        raise FileProblem(folder, "not a folder of data files; `zztpp fortress data FOLDER` makes one")
    return found


def load_raws(folder: Path | None) -> Raws:
    """Load the game's data. Each data file in the folder takes the place of the standard one."""
    found = _data_files_in(folder) if folder else {}
    try:
        raws = read_raws({table: read_text(file) for table, file in found.items()})
        check_thoughts_of_traits(raws)
        return raws
    except DataProblem as problem:
        raise FileProblem(found.get(problem.table, f"{problem.table}.toml"), problem.cause) from problem


def read_contents(file: Path) -> world_file.WorldFile:
    """Read and check a world, but leave its maps packed."""
    with blaming(file):
        return world_file.contents_of(read_file(file))


def read_campaign(file: Path) -> Campaign:
    """Read a world that is not to be changed. It may be open elsewhere."""
    with blaming(file):
        return world_file.from_bytes(read_file(file))
