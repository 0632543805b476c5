"""What the engine's own reader makes of a program, without running it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .commands import CHAINING
from .decoding import read_command, read_step
from .reader import CR, Complaint, Reader, Role, Token

_LEAVING = {"END", "DIE", "BECOME", "RESTART"}


class Line(NamedTuple):
    tokens: tuple[Token, ...]
    complaints: tuple[Complaint, ...]
    leaves: bool
    """The program never goes on to the next line."""

    def words(self, *roles: Role) -> list[str]:
        return [token.text for token in self.tokens if token.role in roles]

    @property
    def is_entry(self) -> bool:
        """A label, or a comment, which #restore could make one."""
        return bool(self.words(Role.LABEL, Role.COMMENT))


@lru_cache(maxsize=16384)
def read_line(line: bytes) -> Line:
    """`line` ends with its CR, unless it is the last and has none."""
    reader = Reader(line, 0)
    read, conditional, leaves = read_step, False, False
    while not reader.errors and 0 <= reader.position < len(line) and line[reader.position] not in (CR, 0):
        start, known = reader.position, len(reader.tokens)
        read(reader)
        new = reader.tokens[known:]
        verb = next((token for token in new if token.role in (Role.COMMAND, Role.SENT_BARE)), None)
        if verb and verb.role is Role.COMMAND and verb.text in CHAINING:
            read, conditional = read_command, True
        elif verb:
            jumps = verb.role is Role.SENT_BARE and ":" not in verb.text
            leaves = not conditional and (jumps or verb.text in _LEAVING)
            break
        elif read is read_step and reader.position <= start:
            break
        else:
            read = read_step
    return Line(tuple(reader.tokens), tuple(reader.complaints), leaves)


def outline(program: bytes) -> list[Line]:
    """One entry for each line, the empty one after a last CR included."""
    *whole, last = program.split(b"\r")
    return [*(read_line(line + b"\r") for line in whole), read_line(last)]


def reachable(program: bytes) -> list[tuple[int, Line]]:
    """The lines that could run, numbered from 1. Authors keep notes in the others."""
    found, live = [], True
    for number, line in enumerate(outline(program), start=1):
        live = live or line.is_entry
        if live:
            found.append((number, line))
        live = live and not line.leaves
    return found
