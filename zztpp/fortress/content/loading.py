"""Making the raws, from data files or from the copy that a world has stored."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec

from zztpp.migrations import Plain

from .checks import DataProblem, find_mistakes
from .merging import EntryName, is_new_entry, merge_table, merge_tuning, standard_table
from .raws import ENTRY_TABLES, TABLES, Raws, Tuning

MOST_ENTRIES = 500
NEEDS_IN_TUNING = {
    "thirsty_days": ("thirst", "days"),
    "parched_days": ("thirst", "fatal_days"),
    "hungry_days": ("hunger", "days"),
    "starved_days": ("hunger", "fatal_days"),
    "waking_days": ("sleep", "days"),
}
"""The first release had these in tuning.toml, and mods that were made for it still do."""


def read_raws(changed: Mapping[str, str] | None = None) -> Raws:
    """Read our data files. `changed` has the text of each file that is to take the place of ours."""
    changed = changed or {}
    tables = {
        table: _parse(table, changed[table]) if table in changed else dict(standard_table(table))
        for table in TABLES
    }
    turned_down = {}
    for table in ENTRY_TABLES:
        if names := [name for name, entry in tables[table].items() if entry is False]:
            turned_down[table] = names
            tables[table] = {name: entry for name, entry in tables[table].items() if name not in names}
    return build_raws(tables | {"turned_down": turned_down, "material_numbers": []})[0]


def _parse(table: str, text: str) -> Plain:
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise DataProblem(table, "", str(error)) from error
    if len(entries) > MOST_ENTRIES:
        raise DataProblem(table, "", f"it has more than {MOST_ENTRIES} entries")
    return entries


def build_raws(plain: Plain) -> tuple[Raws, list[EntryName]]:
    """Make checked raws from plain data, with all the new content that fits it. Also returns what it gained.

    A new entry does not fit if, say, it is made from something that a mod has done away with.
    """
    plain["tuning"] = merge_tuning(plain["tuning"])
    gained = [
        entry
        for table in ENTRY_TABLES
        for entry in merge_table(table, plain.setdefault(table, {}), plain["turned_down"].get(table, []))
    ]
    for setting, (need, field) in NEEDS_IN_TUNING.items():
        if setting in plain["tuning"] and isinstance(plain["needs"].get(need), dict):
            plain["needs"][need] = plain["needs"][need] | {field: plain["tuning"].pop(setting)}
    while True:
        raws = _convert(plain)
        mistake = next(find_mistakes(raws), None)
        if mistake is None:
            return raws, gained
        table, name, _ = mistake
        if (table, name) not in gained:
            raise DataProblem(*mistake)
        gained.remove((table, name))
        del plain[table][name]


@cache
def _entry_type(table: str) -> Any:
    return get_args(get_type_hints(Raws)[table])[1]


def _convert(plain: Plain) -> Raws:
    tables = {
        table: {name: _record(table, name, entry, _entry_type(table)) for name, entry in plain[table].items()}
        for table in ENTRY_TABLES
    }
    return Raws(
        **tables,
        tuning=_record("tuning", "", plain["tuning"], Tuning),
        material_numbers=_number_materials(plain),
        turned_down=plain["turned_down"],
    )


def _record(table: str, name: str, entry: object, shape: Any) -> Any:
    try:
        return msgspec.convert(entry, shape)
    except msgspec.ValidationError as error:
        raise DataProblem(table, name, str(error).replace("`$.", "`")) from error


def _number_materials(plain: Plain) -> list[str]:
    """Maps hold materials by number, so the list only grows: what is new goes last."""
    entries = [(table, name) for table in ("materials", "plants") for name in plain[table]]

    def is_new(table: str, name: str) -> bool:
        """A mod may have had a material of that name before we did."""
        return is_new_entry(table, name) and plain[table][name] == standard_table(table)[name]

    new_last = sorted(entries, key=lambda entry: is_new(*entry))
    return list(dict.fromkeys([*plain["material_numbers"], *(name for _, name in new_last)]))
