"""An outline shows tools what the interpreter's own parser makes of a program, without running it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .decoding import read_command, read_step
from .dialect import Dialect, Parser
from .reader import CR, Complaint, Role, Token

COUNTING_COMMANDS = "GIVE", "TAKE"


class Language(NamedTuple):
    """All that the program editor needs to know of a host."""

    dialect: Dialect
    events: tuple[str, ...]
    """The labels that the game itself sends to."""
    manual: str
    """The page of the manual that lists its commands."""
    nothing_is_named: str
    """How the warning about an unknown name begins."""
    has_windows: bool
    """Its text is shown in ZZT's windows, and it can play music."""


class Line(NamedTuple):
    tokens: tuple[Token, ...]
    complaints: tuple[Complaint, ...]
    leaves: bool
    """The program never goes on from it to the next line."""

    def words(self, *roles: Role) -> list[str]:
        return [token.text for token in self.tokens if token.role in roles]

    @property
    def is_entry(self) -> bool:
        """A message can lead here: the line is a label, or a comment, which #restore could make one."""
        return bool(self.words(Role.LABEL, Role.COMMENT))


@lru_cache(maxsize=16384)
def read_line(line: bytes, dialect: Dialect) -> Line:
    """Read one line, which ends with its CR unless it is the last and has none."""
    parser = Parser(line, 0, dialect)
    read, is_conditional, leaves = read_step, False, False
    while not parser.errors and 0 <= parser.position < len(line) and line[parser.position] not in (CR, 0):
        start, tokens_before, complaints_before = parser.position, len(parser.tokens), len(parser.complaints)
        read(parser)
        new_tokens = parser.tokens[tokens_before:]
        verb = next((token for token in new_tokens if token.role in (Role.COMMAND, Role.SENT_BARE)), None)
        command = dialect.commands.get(verb.text) if verb else None
        # With no counter or no amount, #give and #take cannot fail, so the rest of their line never runs.
        cannot_fail = verb and verb.text in COUNTING_COMMANDS and len(parser.complaints) > complaints_before
        if command and command.chains and not cannot_fail:
            read, is_conditional = read_command, True
        elif verb:
            jumps_away = command.leaves if command else ":" not in verb.text
            leaves = jumps_away and not is_conditional
            break
        elif read is read_step and parser.position <= start:
            break
        else:
            read = read_step
    return Line(tuple(parser.tokens), tuple(parser.complaints), leaves)


def outline(program: bytes, dialect: Dialect) -> list[Line]:
    """Read every line, including the empty one after a last CR."""
    *whole, last = program.split(b"\r")
    return [*(read_line(line + b"\r", dialect) for line in whole), read_line(last, dialect)]


def reachable(program: bytes, dialect: Dialect) -> list[tuple[int, Line]]:
    """Return the lines that could run, numbered from 1. Authors keep notes in the others."""
    found, can_run = [], True
    for number, line in enumerate(outline(program, dialect), start=1):
        can_run = can_run or line.is_entry
        if can_run:
            found.append((number, line))
        can_run = can_run and not line.leaves
    return found
