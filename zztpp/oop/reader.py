"""The reader takes bytes, words and numbers from a program just as ZZT does."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from zztpp.tiles.arithmetic import wrap16

CR, LABEL_MARK, ZAPPED_MARK = b"\r:'"
LONGEST_WORD, LONGEST_REST_OF_LINE = 20, 255
LARGEST_NUMBER = 0x7FFFFFFF
NO_NUMBER = -1

_WORD = re.compile(rb" *((?:[A-Za-z_:][A-Za-z0-9_:]*)?)")
_NUMBER = re.compile(rb" *([0-9]*)")
_REST = re.compile(rb"[^\r\0]*")


class Role(Enum):
    """A role says what the reader took a part of a program for."""

    MARK = auto()
    COMMAND = auto()
    KEYWORD = auto()
    DIRECTION = auto()
    COLOUR = auto()
    KIND = auto()
    COUNTER = auto()
    NUMBER = auto()
    FLAG_SET = auto()
    FLAG_CLEARED = auto()
    FLAG_TESTED = auto()
    SENT = auto()
    SENT_BARE = auto()
    ZAPPED = auto()
    BOUND = auto()
    MUSIC = auto()
    NAME = auto()
    LABEL = auto()
    COMMENT = auto()
    TEXT = auto()


class Token(NamedTuple):
    role: Role
    start: int
    end: int
    text: str


class Complaint(NamedTuple):
    """A complaint names something that will go wrong, or do nothing, whenever the step runs."""

    text: str
    is_error: bool


class Reader:
    def __init__(self, text: bytes | bytearray, position: int) -> None:
        self.text, self.position = text, position
        self.last_byte = 0
        """This is the last byte fetched. If a run ends on 0, the program halts."""
        self.errors: list[str] = []
        self.failed_at: int | None = None
        self.tokens: list[Token] = []
        self.complaints: list[Complaint] = []
        self._taken = (position, position, "")

    def fetch(self) -> int:
        """Take one byte. Outside the text it is 0, and the position stays."""
        if 0 <= self.position < len(self.text):
            self.last_byte = self.text[self.position]
            self._taken = (self.position, self.position + 1, chr(self.last_byte))
            self.position += 1
        else:
            self.last_byte = 0
        return self.last_byte

    def word(self) -> str:
        """Skip spaces and take a word, which is returned in capitals and may be empty."""
        word = self._take(_WORD).upper()[:LONGEST_WORD].decode()
        self._taken = (*self._taken[:2], word)
        self._step_back()
        return word

    def number(self) -> int:
        """Skip spaces and take a number, or return NO_NUMBER."""
        digits = self._take(_NUMBER)[:LONGEST_WORD]
        self._step_back()
        if not digits:
            return NO_NUMBER
        self.mark(Role.NUMBER)
        return wrap16(int(digits)) if int(digits) <= LARGEST_NUMBER else 0

    def rest_of_line(self) -> bytes:
        return self._take(_REST)[:LONGEST_REST_OF_LINE]

    def mark(self, role: Role) -> None:
        """Note what the part just read was taken for."""
        self.tokens.append(Token(role, *self._taken))

    def complain(self, text: str, is_error: bool = True) -> None:
        self.complaints.append(Complaint(text, is_error))

    def fail(self, error: str) -> None:
        """Make the step raise an error here. That halts the program, so all further reading gives 0."""
        if self.failed_at is None:
            self.failed_at = self.position
        self.errors.append(error)
        self.position = -1

    def _take(self, pattern: re.Pattern[bytes]) -> bytes:
        """Take what matches, and fetch the byte that ends it."""
        start = end = self.position
        if 0 <= start < len(self.text) and (found := pattern.match(self.text, start)):
            start, end = found.span(pattern.groups)
        part = bytes(self.text[start:end])
        self.position = end
        self.fetch()
        self._taken = (start, end, part.decode("cp437"))
        return part

    def _step_back(self) -> None:
        # QUIRK(last_byte_read_twice): at the end of the text the fetch did not advance, so this lands
        # on the word's own last byte.
        if self.position > 0:
            self.position -= 1
