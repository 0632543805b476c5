"""Where one program names labels, objects, flags and files, as the engine's own reader sees it."""

from __future__ import annotations

import re
from collections import defaultdict
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from zztpp.formats.records import ENCODING
from zztpp.oop.dialect import Dialect
from zztpp.oop.messages import Message
from zztpp.oop.outline import Line, outline
from zztpp.oop.reader import LONGEST_WORD, Role, Token
from zztpp.zzt.state.window_text import link_of

FLAG_ROLES = Role.FLAG_SET, Role.FLAG_CLEARED, Role.FLAG_TESTED
CACHED_PROGRAMS = 8192
_NAME = re.compile(rb"@ *((?:[A-Za-z_:][A-Za-z0-9_:]*)?)")
_LABEL_WORD = re.compile(r"[A-Z0-9_]*")
_MAY_END_A_LABEL = re.compile(r"[^A-Z_]|\Z")


def in_capitals(text: str) -> str:
    """Change only a to z, as ZZT does."""
    return text.encode(ENCODING).upper().decode(ENCODING)


def first_word(label: str) -> str:
    """Return the word that a label begins with, in capitals. In a link or a label's line, more may follow."""
    return str(_LABEL_WORD.findall(in_capitals(label))[0])


class Word(NamedTuple):
    """A word of a program, in capitals. Lines count from 1; `start` and `end` count bytes."""

    text: str
    line: int
    start: int
    end: int


class Label(NamedTuple):
    """A line that a message can find. A comment is one too, since #restore takes it for a zapped label."""

    word: Word
    whole: str
    """All that follows the mark, in capitals."""
    is_zapped: bool
    starts: tuple[str, ...]
    """The words that find it. Only a letter or _ after a word spoils the match, so A1 finds :A10."""

    @property
    def line(self) -> int:
        return self.word.line

    @property
    def name(self) -> str:
        return self.word.text or self.whole.strip()

    def is_called(self, label: str) -> bool:
        """Say whether a message that finds this label spells it out, and does not just give its start."""
        return len(label) >= len(self.word.text)


class Use(Enum):
    """What a line does with a message."""

    SEND = "sends"
    BARE = "jumps to"
    LINK = "links to"
    ZAP = "zaps"
    RESTORE = "restores"

    @property
    def changes_marks(self) -> bool:
        return self in (Use.ZAP, Use.RESTORE)


class Sent(NamedTuple):
    """A message in a program. Its word is in capitals, but a link's message is sent as written."""

    use: Use
    word: Word
    message: Message

    @property
    def line(self) -> int:
        return self.word.line

    @property
    def label_start(self) -> int:
        return self.word.start + self.word.text.find(":") + 1


class FlagUse(NamedTuple):
    role: Role
    word: Word


class Mentions:
    """All that one program names. Get one from `mentions_of`, and do not change it."""

    def __init__(self, text: bytes, dialect: Dialect) -> None:
        self.text, self.lines = text, outline(text, dialect)
        self.rows = text.split(b"\r")
        self.running: dict[int, Line] = {}
        """The lines that could run, by number. Authors keep notes in the others."""
        self.tile_lines: list[Line] = []
        """Those of them that name a kind of tile."""
        self.labels: list[Label] = []
        self.sent: list[Sent] = []
        self.bound: list[Word] = []
        self.flags: list[FlagUse] = []
        self.files: list[Word] = []
        self.labels_by_start: dict[str, list[Label]] = defaultdict(list)
        """For each word that finds any label, the labels that it finds, from the top down."""
        named = _NAME.match(text)
        self.name = Word(named[1].upper()[:LONGEST_WORD].decode(), 1, *named.span(1)) if named else None
        offset, can_run = 0, True
        for number, (row, line) in enumerate(zip(self.rows, self.lines, strict=True), start=1):
            can_run = can_run or line.is_entry
            if can_run:
                self.running[number] = line
                if line.words(Role.KIND):
                    self.tile_lines.append(line)
            can_run = can_run and not line.leaves
            # The engine never finds a label on a program's first line.
            if number > 1 and row.startswith((b":", b"'")):
                self._add_label(row, number, offset)
            else:
                self._add_words(line, number, offset)
            offset += len(row) + 1

    def _add_label(self, row: bytes, number: int, offset: int) -> None:
        whole = row[1:].upper().decode(ENCODING)
        word = first_word(whole)
        starts = tuple(whole[: end.start()] for end in _MAY_END_A_LABEL.finditer(whole, 0, LONGEST_WORD + 1))
        place = Word(word, number, offset + 1, offset + 1 + len(word))
        self.labels.append(Label(place, whole, row.startswith(b"'"), starts))
        for start in starts:
            self.labels_by_start[start].append(self.labels[-1])

    def _add_words(self, line: Line, number: int, offset: int) -> None:
        for token in line.tokens:
            word = Word(token.text, number, offset + token.start, offset + token.end)
            if token.role in FLAG_ROLES and token.text:
                self.flags.append(FlagUse(token.role, word))
            elif token.role is Role.BOUND:
                self.bound.append(word)
            elif token.role is Role.TEXT and token.text.startswith("!"):
                self._add_link(word)
            elif use := _use_of(token, line):
                self.sent.append(Sent(use, word, Message.parse(token.text)))

    def _add_link(self, text: Word) -> None:
        link = link_of(text.text)
        word = Word(in_capitals(link), text.line, text.start + 1, text.start + 1 + len(link))
        if link.startswith("-"):
            self.files.append(word._replace(text=word.text[1:]))
        elif link and (";" in text.text or in_capitals(link).isidentifier()):
            self.sent.append(Sent(Use.LINK, word, Message.parse(link)))

    def found_by(self, label: str) -> list[Label]:
        """List the labels that a word finds, zapped or not. It agrees with `Program.find_label`."""
        return self.labels_by_start.get(in_capitals(label), [])

    def row(self, line: int) -> str:
        """Return a line's text."""
        return self.rows[line - 1].decode(ENCODING)


def _use_of(token: Token, line: Line) -> Use | None:
    if token.role is Role.ZAPPED:
        return Use.RESTORE if "RESTORE" in line.words(Role.COMMAND) else Use.ZAP
    if token.role is Role.SENT_BARE:
        return Use.BARE
    return Use.SEND if token.role is Role.SENT else None


mentions_of = lru_cache(maxsize=CACHED_PROGRAMS)(Mentions)
