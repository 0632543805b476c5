"""Music libraries (.ZZM): songs in the notation of #play, between directives that start with a semicolon."""

from __future__ import annotations

import re
from typing import NamedTuple

from zztpp.formats.records import ENCODING, FormatError

FIRST_LINE = b"; ZZT Music File v1.0"
LARGEST_LIBRARY = 1 << 20
NEW_LINE, END_OF_FILE = b"\r\n", b"\x1a"
_TITLE = re.compile(rb";\s*\$TITLE\s(.*)", re.IGNORECASE)
_SONG_TITLE = re.compile(rb";\s*\$SONG\s+TITLE\s+(\d{1,9})\b(.*)", re.IGNORECASE)
_SONG = re.compile(rb";\s*\$SONG\s+(\d{1,9})\b", re.IGNORECASE)
_ENDING = re.compile(rb"(?<![^\r\n]);[ \t]*\$(SONGS[ \t]+END|EOF)\b|\x1a|\Z", re.IGNORECASE)


class Song(NamedTuple):
    number: int
    title: str
    lines: list[bytes]
    """Each is what follows one #play."""


class MusicLibrary(NamedTuple):
    title: str
    songs: list[Song]


def _title(text: bytes) -> str:
    return text.decode(ENCODING).replace("~", " ").strip()


def parse_music_library(data: bytes) -> MusicLibrary:
    """Read a library, with its songs in the order of their numbers. A song with no title is named by that."""
    if len(data) > LARGEST_LIBRARY:
        raise FormatError(f"over the limit of {LARGEST_LIBRARY >> 20} MB for a music library")
    title, titles = "", {}
    bodies: list[tuple[int, list[bytes]]] = []
    in_song = False
    for line in map(bytes.strip, data.partition(END_OF_FILE)[0].splitlines()):
        if not line.startswith(b";"):
            if in_song and line:
                bodies[-1][1].append(line)
            continue
        in_song = False
        if found := _SONG.match(line):
            bodies.append((int(found[1]), []))
            in_song = True
        elif found := _SONG_TITLE.match(line):
            titles[int(found[1])] = _title(found[2])
        elif found := _TITLE.match(line):
            title = _title(found[1])
    if not bodies and FIRST_LINE.upper() not in data[:100].upper():
        raise FormatError("not a .ZZM music library")
    songs = [Song(number, titles.get(number) or f"Song {number}", lines) for number, lines in bodies]
    return MusicLibrary(title, sorted(songs, key=lambda song: song.number))


def _joined(*lines: bytes) -> bytes:
    return b"".join(line + NEW_LINE for line in lines)


def _stored(title: str) -> bytes:
    return title.strip().replace(" ", "~").encode(ENCODING, "replace")


def empty_music_library(title: str) -> bytes:
    return _joined(FIRST_LINE, b"; $TITLE " + _stored(title), b"; $SONGS BEGIN", b"; $SONGS END", b"; $EOF")


def with_song(data: bytes, title: str, lines: list[bytes]) -> bytes:
    """Add a song after a library's last. Nothing else in the file changes."""
    number = max((song.number for song in parse_music_library(data).songs), default=0) + 1
    ending = _ENDING.search(data)
    assert ending
    before, after = data[: ending.start()], data[ending.start() :]
    # A semicolon is no note, and at the start of a line it would end the song.
    notes = (line.lstrip(b"; \t").replace(END_OF_FILE, b"") for line in lines)
    heading = b"; $SONG TITLE %d %s" % (number, _stored(title)), b"; $SONG %d" % number
    gap = b"" if before.endswith((b"\r", b"\n")) else NEW_LINE
    return before + gap + _joined(*heading, *notes, b"; $SONG ENDS") + after
