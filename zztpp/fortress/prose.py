"""Small helpers for writing English: articles, capitals, lists and plurals."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from zztpp.tiles.cp437 import GLYPHS

UNITS = {
    thing: unit
    for unit, things in {
        "suit": "mail armour",
        "pair": "shoes",
        "length": "cloth",
        "spool": "thread",
        "portion": "bread meat",
        "cake": "soap tallow",
        "measure": "ale beer wine brandy milk flour dye fibre",
    }.items()
    for thing in things.split()
}
"""What one of each of these is called, since they cannot be counted."""
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def a(noun: str) -> str:
    """Put "a" or "an" before a noun, or words such as "a suit of"."""
    if unit := UNITS.get(noun.rpartition(" ")[2]):
        return f"a {unit} of {noun}"
    begins_with_vowel = noun[:1].lower() in "aeiou" and not noun.startswith("uni")
    return f"an {noun}" if begins_with_vowel else f"a {noun}"


def capital(text: str) -> str:
    """Capitalise the first letter. It loses its accent if code page 437 has no such capital."""
    if not text:
        return text
    upper = text[0].upper()
    without_accent = unicodedata.normalize("NFD", upper)[0]
    first = next((letter for letter in (upper, without_accent) if letter in GLYPHS), text[0])
    return first + text[1:]


def listed(things: Sequence[str]) -> str:
    """Join things as in "ale, meals and seeds"."""
    all_but_last = ", ".join(things[:-1])
    return " and ".join(filter(None, [all_but_last, *things[-1:]]))


def counted(count: int, noun: str, plural: str = "") -> str:
    """Put a number before a noun, as in "1 coin" or "1,200 coins"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {plural or noun + 's'}"


def spelt(number: int) -> str:
    """Write a number up to ten as a word."""
    return NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else f"{number:,}"


def plural_verb(phrase: str) -> str:
    """Make a phrase such as "is parched" agree with several people."""
    verb, space, rest = phrase.partition(" ")
    return {"is": "are", "was": "were", "has": "have"}.get(verb, verb) + space + rest


def ordinal(number: int) -> str:
    """Write a number as in "1st" or "12th"."""
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
