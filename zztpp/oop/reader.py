"""Reading bytes, words and numbers just as the original does."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from zztpp.tiles.arithmetic import wrap16

CR, LABEL_MARK, ZAPPED_MARK = b"\r:'"
WORD_ROOM, LINE_ROOM = 20, 255
LARGEST_NUMBER = 0x7FFFFFFF
NO_NUMBER = -1

_WORD = re.compile(rb" *((?:[A-Za-z_:][A-Za-z0-9_:]*)?)")
_NUMBER = re.compile(rb" *([0-9]*)")
_REST = re.compile(rb"[^\r\0]*")


class Role(Enum):
    """What a stretch of a program was taken for."""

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
    """Something that will go wrong, or do nothing, whenever the step runs."""

    text: str
    is_error: bool


class Reader:
    def __init__(self, text: bytes | bytearray, position: int) -> None:
        self.text, self.position = text, position
        self.last = 0
        """The last byte fetched. If a run ends on 0, the program halts."""
        self.errors: list[str] = []
        self.failed_at: int | None = None
        self.tokens: list[Token] = []
        self.complaints: list[Complaint] = []
        self._taken = (position, position, "")

    def fetch(self) -> int:
        if 0 <= self.position < len(self.text):
            self.last = self.text[self.position]
            self._taken = (self.position, self.position + 1, chr(self.last))
            self.position += 1
        else:
            self.last = 0
        return self.last

    def word(self) -> str:
        word = self._stretch(_WORD).upper()[:WORD_ROOM].decode()
        self._taken = (*self._taken[:2], word)
        self._step_back()
        return word

    def number(self) -> int:
        digits = self._stretch(_NUMBER)[:WORD_ROOM]
        self._step_back()
        if not digits:
            return NO_NUMBER
        self.mark(Role.NUMBER)
        return wrap16(int(digits)) if int(digits) <= LARGEST_NUMBER else 0

    def rest_of_line(self) -> bytes:
        return self._stretch(_REST)[:LINE_ROOM]

    def mark(self, role: Role) -> None:
        """Note what the stretch just read was taken for."""
        self.tokens.append(Token(role, *self._taken))

    def complain(self, text: str, is_error: bool = True) -> None:
        self.complaints.append(Complaint(text, is_error))

    def fail(self, error: str) -> None:
        """The step raises an error here. That halts the program, so all further reading gives 0."""
        if self.failed_at is None:
            self.failed_at = self.position
        self.errors.append(error)
        self.position = -1

    def _stretch(self, pattern: re.Pattern[bytes]) -> bytes:
        """Take what matches, and fetch the byte that ends it."""
        start = end = self.position
        if 0 <= start < len(self.text) and (found := pattern.match(self.text, start)):
            start, end = found.span(pattern.groups)
        stretch = bytes(self.text[start:end])
        self.position = end
        self.fetch()
        self._taken = (start, end, stretch.decode("cp437"))
        return stretch

    def _step_back(self) -> None:
        # QUIRK(last_byte_read_twice): at the end of the text the fetch did not advance, so this lands
        # on the word's own last byte.
        if self.position > 0:
            self.position -= 1
