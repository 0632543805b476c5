"""Scraps of English."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from zztpp.tiles.cp437 import GLYPHS


def a(noun: str) -> str:
    return f"an {noun}" if noun[:1].lower() in "aeiou" and not noun.startswith("uni") else f"a {noun}"


def capital(text: str) -> str:
    """Code page 437 has few capitals with accents, so the rest lose theirs."""
    first = text[:1].upper()
    return (first if first in GLYPHS else _bare(first, text[:1])) + text[1:]


def _bare(letter: str, otherwise: str) -> str:
    bare = unicodedata.normalize("NFD", letter)[0]
    return bare if bare in GLYPHS else otherwise


def listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
