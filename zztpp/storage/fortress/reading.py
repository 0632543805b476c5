"""Reading the fortress mode's files: scripts, data files and worlds."""

from __future__ import annotations

from pathlib import Path

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.content.checks import DataProblem
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.content.raws import TABLES, Raws
from zztpp.fortress.saves import world_file
from zztpp.storage.files import FileProblem, blaming, entries, find, read_file, stem, suffix


def read_text(file: Path) -> str:
    with blaming(file):
        text = read_file(file).decode("utf-8-sig", "replace").rstrip("\x1a\0")
    if "\0" in text:
        raise FileProblem(file, "not UTF-8 text")
    return text


def load_raws(folder: Path | None) -> Raws:
    """Each table that the folder has takes the place of ours."""
    found = {
        table: folder / file.name for table in TABLES if folder and (file := find(folder, f"{table}.toml"))
    }
    for stray in entries(folder) if folder else ():
        if suffix(stray) == ".TOML" and stem(stray).lower() not in TABLES:
            raise FileProblem(stray, f"not the name of a data file ({', '.join(TABLES)})")
    if folder and not found:
        raise FileProblem(folder, "not a folder of data files; `zztpp fortress data FOLDER` makes one")
    try:
        return read_raws({table: read_text(file) for table, file in found.items()})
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
