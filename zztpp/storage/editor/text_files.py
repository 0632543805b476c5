"""Programs as text files. A .HLP file is in the encoding that ZZT reads, and any other is UTF-8."""

from __future__ import annotations

from pathlib import Path

from zztpp.storage.files import Place, blaming, read_file, suffix, write_file
from zztpp.tiles.cp437 import encode

HELP, TEXT = ".HLP", ".TXT"
TEXT_FILES = TEXT, ".OOP", HELP


def read_program_text(file: Place) -> str:
    with blaming(file):
        return read_file(file).decode("cp437" if suffix(file) == HELP else "utf-8-sig")


def write_program_text(file: Path, text: str) -> None:
    """Write text that has only ZZT's characters and line feeds. What DOS will read gets CRLF."""
    if suffix(file) == HELP:
        write_file(file, b"\r\n".join(map(encode, text.split("\n"))))
    else:
        write_file(file, (text.replace("\n", "\r\n") if suffix(file) == TEXT else text).encode())
