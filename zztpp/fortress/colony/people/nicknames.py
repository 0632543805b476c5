"""The names that the player gives to dwarves."""

from __future__ import annotations

import unicodedata

from zztpp.fortress.problems import Refused
from zztpp.fortress.site.people import Person
from zztpp.tiles.cp437 import GLYPHS

LONGEST_NICKNAME = 20


def nickname_fault(nickname: str) -> str:
    """Say why a nickname will not do, if it will not."""
    if len(nickname) > LONGEST_NICKNAME:
        return f"A nickname has at most {LONGEST_NICKNAME} letters, and that has {len(nickname):,}."
    if strange := [letter for letter in nickname if letter not in GLYPHS[1:] or not letter.isprintable()]:
        return f"A nickname cannot have {strange[0]!r}, which the screen cannot show."
    return ""


def checked_nickname(text: str) -> str:
    """Return a nickname with single spaces and whole accented letters, or refuse it."""
    nickname = " ".join(unicodedata.normalize("NFC", text).split())
    if fault := nickname_fault(nickname):
        raise Refused(fault)
    return nickname


def give_nickname(person: Person, text: str) -> None:
    """An empty one gives them their own name back."""
    person.nickname = checked_nickname(text)
