"""Gathering findings that come of one mistake, so that an author reads it once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from zztpp.editor.check import rules
from zztpp.editor.check.findings import MOST_LISTED, Finding
from zztpp.zzt.tools.wording import listed

SHORTEST_SERIES = 4
ANY_NUMBER = "*"
"""A subject that ends in this stands for a numbered series, such as gate1, gate2 and so on."""


def series_of(subject: str) -> str:
    return subject.rstrip("0123456789") + ANY_NUMBER


def _groups(findings: Iterable[Finding], key: Callable[[Finding], Hashable]) -> Iterable[list[Finding]]:
    groups: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.rule, finding.severity, key(finding)), []).append(finding)
    return groups.values()


def without_repeats(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Keep the first of a board's findings that have one rule and subject, and of each numbered series."""
    for group in _groups(_counted(findings), _series_key):
        first, *others = group
        if len(group) < SHORTEST_SERIES:
            yield from group
        elif first.rule == rules.LOST_BOARD.name:
            boards = tuple(other.board or 0 for other in others)
            message = f"{first.message}; nor to boards {listed(boards, MOST_LISTED)}"
            yield replace(first, message=message, other_boards=boards)
        else:
            subjects = [other.subject.upper() for other in others]
            message = f"{first.message}; likewise {listed(subjects, MOST_LISTED)}"
            yield replace(first, message=message, subject=series_of(first.subject))


def _counted(findings: Iterable[Finding]) -> Iterator[Finding]:
    for first, *others in _groups(findings, lambda finding: (finding.board, finding.subject)):
        yield first.with_message(f"{first.message} (and {len(others)} more like it)") if others else first


def _series_key(finding: Finding) -> Hashable:
    if finding.rule == rules.LOST_BOARD.name:
        return None
    is_word = finding.subject.replace(":", "").isidentifier()
    return finding.board, series_of(finding.subject) if is_word else finding.subject
