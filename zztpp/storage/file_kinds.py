"""Telling what a file is from what it holds, and keeping an output from replacing a file of another kind."""

from __future__ import annotations

import errno
import io
import json
import os
import re
import zipfile
from contextlib import suppress
from enum import Enum
from pathlib import Path

from zztpp.formats import SUPER_ZZT, FormatError, World, layout_of, parse_world
from zztpp.formats.board import SIZE_BYTES, stated_size, unpack_either
from zztpp.formats.world import LARGEST_FILE

from .files import FileProblem, blaming

MOST_PADDING = 1024
"""Old file transfers padded a file to a whole block, of up to this size."""
STORY_MARK = b"<!DOCTYPE html>\n<!-- A fortress's story, written by zztpp. -->\n"
_EVENT_LOG = re.compile(rb'\{"id": \d+, "tick": \d+, "kind": ')


class FileKind(Enum):
    """The kinds of file that zztpp tells apart. Each value is how a message names the kind."""

    WORLD = "a ZZT world"
    SAVE = "a saved game"
    BOARD = "a ZZT board"
    SUPER_ZZT = "a Super ZZT world"
    LIBRARY = "an object library"
    DUMP = "a dump"
    RECORDING = "a recording"
    FORTRESS_WORLD = "a fortress world"
    FORTRESS_SITE = "an exported ruin"
    EVENT_LOG = "a log of events"
    STORY = "a fortress's story"
    PNG = "a PNG picture"
    GIF = "a GIF animation"
    ARRAYS = "a NumPy archive"
    ZIP = "a zip"
    TEXT = "a text file"
    UNKNOWN = "a file of another kind"


def check_output(
    file: Path, kind: FileKind, force: bool = False, advice: str = "--force replaces it"
) -> None:
    """Raise FileProblem unless a file of this kind may be written there. Call it before any slow work.

    A new file, an empty one, one of the same kind, a pipe and a device such as /dev/null may be written.
    `force` allows any other file too, but never a folder or a disk.
    """
    with blaming(file):
        if file.is_dir() or file.is_block_device():
            raise FileProblem(file, f"it is a {'folder' if file.is_dir() else 'disk'}, not a file")
        if file.exists() and not file.resolve().is_file():
            return
        folder = file.resolve().parent
        if not folder.is_dir():
            raise FileProblem(file, os.strerror(errno.ENOENT))
        if not os.access(folder, os.W_OK):
            raise FileProblem(file, os.strerror(errno.EACCES))
    found = None if force else kind_of_file(file)
    if found not in (None, kind):
        raise FileProblem(file, f"it is {found.value}, not {kind.value}; {advice}")


def kind_of_file(file: Path) -> FileKind | None:
    """Return the kind of an ordinary file, or None if it is missing, empty or not an ordinary file."""
    with blaming(file):
        if not file.is_file():
            return None
        # Unlike read_file, this takes the start of a file that is too large: a GIF may well be.
        with file.open("rb") as stream:
            data = stream.read(min(file.stat().st_size, LARGEST_FILE))
    return kind_of(data) if data else None


def kind_of(data: bytes) -> FileKind:
    """Return the kind of a file that holds these bytes."""
    from zztpp.fortress.saves.container import SITE_MARK, WORLD_MARK  # Starting a ZZT game does not need it.

    marks = {
        WORLD_MARK: FileKind.FORTRESS_WORLD,
        SITE_MARK: FileKind.FORTRESS_SITE,
        STORY_MARK: FileKind.STORY,
        b"\x89PNG\r\n\x1a\n": FileKind.PNG,
        b"GIF87a": FileKind.GIF,
        b"GIF89a": FileKind.GIF,
    }
    marked = next((kind for mark, kind in marks.items() if data.startswith(mark)), None)
    if _EVENT_LOG.match(data):
        return FileKind.EVENT_LOG
    # JSON comes before ZZT's formats, because one byte order mark of UTF-16 is also Super ZZT's mark.
    return marked or _json_kind(data) or _zip_kind(data) or _zzt_kind(data) or _text_kind(data)


def _json_kind(data: bytes) -> FileKind | None:
    try:
        values = json.loads(data)
    except (ValueError, RecursionError):
        return None
    fields = values.keys() if isinstance(values, dict) else set()
    if fields >= {"world", "keys", "states"}:
        return FileKind.RECORDING
    is_dump = "version" in fields and ("boards" in fields or "board" in fields)
    return FileKind.DUMP if is_dump else FileKind.TEXT


def kind_of_world(world: World) -> FileKind:
    """Return the kind of the file that this world would make."""
    if world.saved_game:
        return FileKind.SAVE
    return FileKind.SUPER_ZZT if layout_of(world) is SUPER_ZZT else FileKind.WORLD


def _zzt_kind(data: bytes) -> FileKind | None:
    with suppress(FormatError):
        return kind_of_world(parse_world(data))
    if data.startswith(SUPER_ZZT.mark):
        return FileKind.SUPER_ZZT
    return FileKind.BOARD if _is_board(data) else None


def _is_board(data: bytes) -> bool:
    """Say whether the data is likely a board. Boards have no signature, and other files can parse as one."""
    if not 0 <= len(data) - stated_size(data) <= MOST_PADDING:
        return False
    board = unpack_either(data)
    if board.damage:
        return False
    title_length, player = data[SIZE_BYTES], board.stats[0]
    return title_length <= layout_of(board).title_room and board.has_place(player.x, player.y)


def _zip_kind(data: bytes) -> FileKind | None:
    if not data.startswith(b"PK"):
        return None
    try:
        names = zipfile.ZipFile(io.BytesIO(data)).namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return None
    return FileKind.ARRAYS if names and all(name.endswith(".npy") for name in names) else FileKind.ZIP


def _text_kind(data: bytes) -> FileKind:
    from zztpp.formats.library import parse_library  # Starting a game does not need it.

    with suppress(FormatError):
        if parse_library(data):
            return FileKind.LIBRARY
    return FileKind.UNKNOWN if b"\0" in data else FileKind.TEXT
