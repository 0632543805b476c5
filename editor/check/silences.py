"""Comments with which an author silences the check, such as `'check ignores on board: blocked-exit east`.

They may stand in any program. The editor keeps those that it writes in the program of the player's stat,
which the original loads and saves but never runs, so that silencing costs no stat and changes no play.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from zztpp.editor.check import rules
from zztpp.editor.check.findings import Finding
from zztpp.editor.check.repeats import series_of
from zztpp.formats import Board
from zztpp.formats.records import ENCODING


class Scope(Enum):
    PROGRAM = "here"
    BOARD = "on board"
    WORLD = "in world"


_COMMENT = re.compile(
    rb"(?:\A|(?<=\r))'check ignores (here|on board|in world): *([a-z-]+)([^\r]*)\r?", re.IGNORECASE
)


class Silence(NamedTuple):
    scope: Scope
    rule: str
    subject: str = ""
    """If this is empty, all of the rule's findings are silenced."""
    board: int = 0
    stat: int = 0
    span: tuple[int, int] = (0, 0)
    """These last three say where its comment stands."""

    @property
    def comment(self) -> bytes:
        words = f"'check ignores {self.scope.value}: {self.rule} {self.subject}".rstrip()
        return words.encode(ENCODING, "replace") + b"\r"

    def names(self, finding: Finding) -> bool:
        """Say whether it is about such a finding, wherever that is."""
        return self.rule == finding.rule and self.subject in _subjects_naming(finding)

    def covers(self, finding: Finding) -> bool:
        on_board = self.board == (finding.board or 0)
        reaches = {
            Scope.WORLD: True,
            Scope.BOARD: on_board,
            Scope.PROGRAM: on_board and self.stat == finding.stat,
        }
        return reaches[self.scope] and self.names(finding)


def _subjects_naming(finding: Finding) -> tuple[str, ...]:
    return "", finding.subject, series_of(finding.subject)


def silences_in(program: bytes) -> Iterator[Silence]:
    for found in _COMMENT.finditer(program):
        scope, rule, subject = (part.decode(ENCODING) for part in found.groups())
        yield Silence(Scope(scope.lower()), rule.lower(), rules.as_subject(subject), span=found.span())


def silences_on(board: Board) -> list[Silence]:
    """List a board's silences, which do not yet have its number."""
    return [
        silence._replace(stat=index)
        for index, stat in enumerate(board.stats)
        if stat.program
        for silence in silences_in(stat.program)
    ]


def unsilenced(findings: Iterable[Finding], silences: Iterable[Silence]) -> Iterator[Finding]:
    by_name: dict[tuple[str, str], list[Silence]] = {}
    for silence in silences:
        by_name.setdefault((silence.rule, silence.subject), []).append(silence)
    for finding in findings:
        candidates = (
            silence
            for subject in _subjects_naming(finding)
            for silence in by_name.get((finding.rule, subject), ())
        )
        if not any(silence.covers(finding) for silence in candidates):
            yield finding


def unknown_rule_faults(program: bytes) -> Iterator[Finding]:
    for silence in silences_in(program):
        if silence.rule not in rules.RULES:
            finding = rules.BAD_SILENCE.finding(f"the check has no rule {silence.rule}", silence.rule)
            yield replace(finding, line=program.count(b"\r", 0, silence.span[0]) + 1)
