"""Reading music libraries (.ZZM), and adding songs to them."""

from __future__ import annotations

from pathlib import Path

from zztpp.formats.music_library import MusicLibrary, empty_music_library, parse_music_library, with_song
from zztpp.storage.files import FileProblem, Place, blaming, read_file, write_file

MUSIC = ".ZZM"


def read_music(file: Place) -> MusicLibrary:
    with blaming(file):
        return parse_music_library(read_file(file))


def add_song(file: Place, title: str, lines: list[bytes]) -> None:
    """Add a song to a library, which is begun if there is none. Any other kind of file is refused."""
    if not isinstance(file, Path):
        raise FileProblem(file, "it is inside a zip, which cannot be changed; unpack the zip first")
    with blaming(file):
        data = read_file(file) if file.is_file() else b""
        write_file(file, with_song(data or empty_music_library(file.stem), title, lines))
