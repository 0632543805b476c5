"""What the fortress mode's files are called, and where they are found."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from zztpp.storage.files import entries, make_folder, suffix
from zztpp.storage.folders import fortress_folder

WORLD_SUFFIX, SITE_SUFFIX, RESCUE_SUFFIX = ".world", ".site", ".rescued"


def unused_file(folder: Path, before: str, after: str = WORLD_SUFFIX) -> Path:
    """Return a name that nothing has, with -2, -3 and so on between its two parts if need be."""
    numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    files = (folder / f"{before}{number}{after}" for number in numbers)
    # A dangling link has its name too, though Path.exists says otherwise.
    return next(file for file in files if not os.path.lexists(file))


def new_world_file(name: str) -> Path:
    """Return an unused name in the fortress folder."""
    return unused_file(make_folder(fortress_folder()), "".join(filter(str.isalnum, name)))


def copy_name(file: Path) -> Path:
    """Return an unused name for another world, beside this one."""
    return unused_file(file.parent, file.stem, file.suffix)


def rescue_name(file: Path) -> Path:
    """Return an unused name for play that is rescued from this world."""
    return unused_file(file.parent, file.name + RESCUE_SUFFIX, "")


def rescued_games(file: Path) -> list[Path]:
    """Return the files of play that was rescued from this world, the newest first."""
    pattern = re.compile(re.escape(file.name + RESCUE_SUFFIX) + r"(-\d+)?", re.IGNORECASE)
    beside = (file.parent / entry.name for entry in entries(file.parent))
    return _newest_first(other for other in beside if pattern.fullmatch(other.name))


def latest_world() -> Path | None:
    """Return the world in the fortress folder that was saved last."""
    folder = fortress_folder()
    worlds = (folder / entry.name for entry in entries(folder) if suffix(entry) == WORLD_SUFFIX.upper())
    return next(iter(_newest_first(worlds)), None)


def _newest_first(files: Iterable[Path]) -> list[Path]:
    """Sort by the time of writing, and leave out folders and links that lead nowhere."""
    times = {}
    for file in files:
        with suppress(OSError):
            if file.is_file():
                times[file] = file.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)
