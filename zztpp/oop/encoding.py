"""A program's bytes as the text that is edited: one character for each byte, and a line feed for CR."""

from __future__ import annotations

import codecs
import re
import unicodedata

from zztpp.refusal import Refusal
from zztpp.tiles.cp437 import GLYPHS

CR = 13
TAB = 4
_SHOWN = GLYPHS[:CR] + "\n" + GLYPHS[CR + 1 :]
_CODES = codecs.charmap_build(_SHOWN)
_FOREIGN = re.compile(f"[^{re.escape(_SHOWN)}]")
# What other programs and keyboards give for characters that code page 437 has in another guise.
_LOOKALIKES = str.maketrans(
    dict(zip("‘’‚“”„–—−βμ", "'''\"\"\"---ßµ", strict=True)) | {"…": "...", "\ufeff": ""}
)


def to_text(program: bytes) -> str:
    return codecs.charmap_decode(program, "strict", _SHOWN)[0]


def to_bytes(text: str) -> bytes:
    return codecs.charmap_encode(text, "strict", _CODES)[0]


def to_program_text(outside: str) -> str:
    """Convert typed or pasted text to the characters that a program can hold, or raise Refusal."""
    text = unicodedata.normalize("NFC", re.sub("\r\n?", "\n", outside)).translate(_LOOKALIKES).expandtabs(TAB)
    if found := _FOREIGN.search(text):
        character = found.group()
        if character == GLYPHS[CR]:
            raise Refusal(f"A program cannot hold {character}: its code, {CR}, ends a line.")
        # The screen cannot show it either, so it goes by its name.
        name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
        line = text.count("\n", 0, found.start()) + 1
        raise Refusal(f"ZZT has no {name}" + (f" (line {line} of that text)." if "\n" in text else "."))
    return text
