"""Messages, such as "GUARD:WAKE". Each names who is to get it, and the label that they are to go to."""

from __future__ import annotations

from typing import NamedTuple

ALL, OTHERS, SELF = GROUPS = "ALL", "OTHERS", "SELF"


class Message(NamedTuple):
    target: str
    """This is one of GROUPS, or the name on a program's first line."""
    label: str

    @classmethod
    def parse(cls, word: str) -> Message:
        target, colon, label = word.partition(":")
        return cls(target, label) if colon else cls(SELF, word)
