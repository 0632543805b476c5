"""How a stored world or a mod gains the content that was added after it was made.

Both hold whole copies of the data files. What they have is never changed. They gain each of our entries that
is newer than the first release, unless they turned it down by name. That release's entries gain new fields.
"""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files
from typing import get_type_hints

from zztpp.migrations import Plain

from .raws import Tuning

EntryName = tuple[str, str]
"""A table, and the name of an entry in it."""
ONCE_BY_NAME = {"items": ("meets", "appeal", "taste")}
"""The rules once knew these facts by an entry's name, so any entry of that name gains them."""


def standard_text(table: str) -> str:
    """Return one of our data files, with the entries that each part of the game adds to it."""
    data = files("zztpp.fortress") / "data"
    folders = [data, *sorted((data / "parts").iterdir(), key=lambda part: part.name)]
    pieces = (folder / f"{table}.toml" for folder in folders)
    return "\n".join(piece.read_text("utf-8") for piece in pieces if piece.is_file())


@cache
def standard_table(table: str) -> Plain:
    """Return one of our data files as plain data. It is shared, and must not be changed."""
    return tomllib.loads(standard_text(table))


def _in_first_release(table: str, part: str) -> list[str]:
    names: list[str] = standard_table("first-release").get(table, {}).get(part, [])
    return names


def is_new_entry(table: str, name: str) -> bool:
    return name in standard_table(table) and name not in _in_first_release(table, "entries")


def merge_table(table: str, theirs: Plain, turned_down: list[str]) -> list[EntryName]:
    """Add our new entries and fields to a table, in place. Returns the entries that it gained."""
    gained, old_fields = [], _in_first_release(table, "fields")
    for name, ours in standard_table(table).items():
        # What has the name of a newer entry may be the mod's own, and something else entirely.
        if isinstance(theirs.get(name), dict) and not is_new_entry(table, name):
            new_fields = {field: value for field, value in ours.items() if field not in old_fields}
            theirs[name] = new_fields | theirs[name]
        elif isinstance(theirs.get(name), dict):
            known = {field: ours[field] for field in ONCE_BY_NAME.get(table, ()) if field in ours}
            theirs[name] = known | theirs[name]
        elif name not in theirs and name not in turned_down and is_new_entry(table, name):
            theirs[name] = ours
            gained.append((table, name))
    return gained


def merge_tuning(theirs: Plain) -> Plain:
    """Return their settings with ours that they lack, in each section too. Their supplies stay whole."""
    ours = standard_table("tuning")
    sections = {
        name: _merge_section(section, theirs[name], get_type_hints(Tuning).get(name))
        for name, section in ours.items()
        if name != "supplies" and isinstance(section, dict) and isinstance(theirs.get(name), dict)
    }
    return ours | theirs | sections


def _merge_section(ours: Plain, theirs: Plain, record: object) -> Plain:
    """Merge the sections inside a section too. A table whose keys are the mod's to choose stays whole."""
    merged = ours | theirs
    for name, inner in get_type_hints(record).items() if record else ():
        is_record = hasattr(inner, "__struct_fields__")
        if is_record and isinstance(ours.get(name), dict) and isinstance(theirs.get(name), dict):
            merged[name] = _merge_section(ours[name], theirs[name], inner)
    return merged
