"""The manifest: the file that marks a folder as a world, and holds what is in the world's header."""

from __future__ import annotations

import re
from typing import NamedTuple

from zztpp.formats.layout import layout_named
from zztpp.migrations import Format
from zztpp.zzt.state.kinds import COLOUR_NAMES
from zztpp.zzt.tools.dump.records import WorldRecord, is_stored

from .names import Links
from .syntax import Form, Line, hex_of, junk_key, junk_name, number_of, once, quoted, scan, text_of

FORMAT = Format("source folder")
COUNTERS = "health", "ammo", "gems", "torches", "stones", "score"
SELDOM_SET = "torch_ticks", "energizer_ticks", "time_passed", "time_mark", "saved_game", "old_header"
KEY_NAMES = [name.lower() for name in COLOUR_NAMES]
HOLDS = "world", "save"
MOST_BOARDS = 0x8000
"""A header cannot count more."""
_VERSION = re.compile(r"^\s*version\s*:\s*([0-9]{1,9})\s*$", re.MULTILINE | re.IGNORECASE)


class Manifest(NamedTuple):
    header: WorldRecord
    is_save: bool
    """A locked world has the saved-game mark too, so that does not tell."""
    missing_boards: int
    """A file that was cut short counts this many more boards than it has."""


def check_version(text: str) -> None:
    """Raise VersionError unless the text is a manifest of a version that can be read."""
    found = _VERSION.search(text.replace("\r", "\n"))
    FORMAT.check_version(found and int(found[1]))


def manifest_text(manifest: Manifest, links: Links) -> str:
    header = manifest.header
    layout = layout_named(header.game)
    held = ((name, value) for name, value in zip(KEY_NAMES, header.keys, strict=True) if value)
    keys = " ".join(name if value == 1 else f"{name}={value}" for name, value in held)
    fields = [
        ("version", FORMAT.version),
        ("game", header.game),
        ("holds", HOLDS[manifest.is_save]),
        ("name", quoted(header.name)),
        ("start", links.name(header.current_board)),
        *((name, getattr(header, name)) for name in COUNTERS if is_stored(name, layout)),
        ("keys", keys or "none"),
        *(("flag", quoted(flag)) for flag in header.flags),
        *((name, int(value)) for name in SELDOM_SET if (value := getattr(header, name))),
        *([("missing_boards", manifest.missing_boards)] if manifest.missing_boards else []),
        *((junk_key(name), data) for name, data in header.junk.items()),
    ]
    lines = [f"{name}: {value}" for name, value in fields]
    return "\n".join(["# This folder is a world. `zztpp build FOLDER -o FILE` makes its file.", *lines, ""])


def read_manifest(text: str, links: Links) -> Manifest:
    lines = [line for line in scan(text) if line.form is not Form.COMMENT]
    header, seen = WorldRecord(FORMAT.version, ""), set[str]()
    is_save, missing_boards = False, 0
    for line in lines:
        if line.form is not Form.FIELD:
            raise line.error('this is no field, such as "health: 100"')
        if line.key == "flag":
            header.flags.append(text_of(line))
            continue
        once(line, seen)
        if line.key == "holds":
            if line.value.lower() not in HOLDS:
                raise line.error(f"holds must be {' or '.join(HOLDS)}")
            is_save = bool(HOLDS.index(line.value.lower()))
        elif line.key == "missing_boards":
            missing_boards = number_of(line)
            if not 0 <= missing_boards <= MOST_BOARDS - len(links.names):
                raise line.error(f"a world has at most {MOST_BOARDS:,} boards")
        else:
            _set_field(header, line, links)
    return Manifest(header, is_save, missing_boards)


def _set_field(header: WorldRecord, line: Line, links: Links) -> None:
    if line.key in ("game", "name"):
        setattr(header, line.key, text_of(line))
    elif line.key in ("version", *COUNTERS, *SELDOM_SET):
        setattr(header, line.key, number_of(line))
    elif line.key == "start":
        header.current_board = links.number(line)
    elif line.key == "keys":
        for word in line.value.lower().replace(",", " ").split():
            colour, _, value = word.partition("=")
            if colour in KEY_NAMES:
                header.keys[KEY_NAMES.index(colour)] = number_of(line._replace(value=value or "1"))
            elif word != "none":
                raise line.error(f'there is no "{colour}" key; there are {", ".join(KEY_NAMES)}')
    elif name := junk_name(line):
        header.junk[name] = hex_of(line)
    else:
        raise line.error(f'a world has no field called "{line.key}"')
