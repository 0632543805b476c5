"""The help files that links open, and the links in those files."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from zztpp.editor.check.mentions import in_capitals
from zztpp.formats.records import ENCODING
from zztpp.storage.files import FileProblem, Place, entries, is_file, read_file, same_name
from zztpp.zzt.state.window_text import link_of

ReadFile = Callable[[str], bytes | None]
"""This returns the file of this name that lies beside a world, or None if there is none."""
END_OF_FILE = b"\x1a"
SHIPPED_WITH_ZZT = {"ABOUT.HLP", "GAME.HLP"}


def file_named_by(link: str) -> str:
    """Return the name of the file that a link opens, given what follows its "-"."""
    name = link.removeprefix("*").rstrip()
    return name if "." in name else f"{name}.HLP"


def files_in_folder(folder: Place) -> ReadFile:
    """Make a reader for the files of a folder or a zip. It lists the folder once, and only if it is asked."""
    listing: list[Place] = []

    def read(name: str) -> bytes | None:
        listing[:] = listing or entries(folder)
        file = next((entry for entry in listing if same_name(entry.name, name) and is_file(entry)), None)
        try:
            return read_file(file) if file else None
        except FileProblem:
            return None

    return read


def links_of_file(data: bytes) -> list[str]:
    lines = data.partition(END_OF_FILE)[0].splitlines()
    return [link_of(line.decode(ENCODING)) for line in lines if line.startswith(b"!")]


def files_behind(name: str, read: ReadFile) -> Iterator[tuple[str, str, bytes | None]]:
    """Yield a file and all that its links lead on to: each name, the file that links to it, and its bytes."""
    seen, waiting = {name}, [(name, "")]
    while waiting:
        name, linked_from = waiting.pop(0)
        data = read(name)
        yield name, linked_from, data
        for link in links_of_file(data or b""):
            if link.startswith("-") and (other := file_named_by(in_capitals(link[1:]))) not in seen:
                seen.add(other)
                waiting.append((other, name))
