"""Faults in programs, as the engine's own reader sees them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from zztpp.editor.check import rules
from zztpp.editor.check.findings import ERROR, WARNING, Finding, Severity
from zztpp.editor.check.mentions import Mentions
from zztpp.editor.check.programs.messages import MessageCheck
from zztpp.editor.check.programs.texts import music_faults, text_faults
from zztpp.editor.check.silences import Silence, silences_in, unknown_rule_faults
from zztpp.editor.check.wiring import Wiring
from zztpp.editor.model.games import USUAL_GAME, GameFacts
from zztpp.formats import Board
from zztpp.oop.outline import Language, Line
from zztpp.oop.program import Program
from zztpp.oop.reader import Role
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.tile_masks import element_under

EDITED = 1
"""`faults_in` takes its program for that of this stat."""
_GIVES_NOTHING = re.compile(r"\b(give|take) +\w+ +0+\b", re.IGNORECASE)


class Fault(NamedTuple):
    line: int
    severity: Severity
    message: str


def check_programs(board: Board, wiring: Wiring, game: GameFacts) -> Iterator[list[Finding]]:
    """Yield the findings of each of a board's programs in turn. Copies of one program are reported once."""
    seen = set()
    for index, program in wiring.programs.items():
        stat = board.stats[index]
        is_scroll = element_under(board, stat) == Kind.SCROLL
        if (stat.program, is_scroll) not in seen:
            seen.add((stat.program, is_scroll))
            name = program.name.text if program.name and program.name.text else f"{stat.x},{stat.y}"
            yield [
                replace(finding, x=stat.x, y=stat.y, stat=index, subject=finding.subject or name.lower())
                for finding in _findings(wiring, index, is_scroll, game)
            ]


def faults_in(
    text: bytes,
    neighbours: Sequence[Program],
    is_scroll: bool,
    language: Language,
    game: GameFacts = USUAL_GAME,
    silences: Iterable[Silence] = (),
) -> Iterator[Fault]:
    """Check a program that is being edited, given the others on its board. Idioms are not reported."""
    texts = [text, *(neighbour.text for neighbour in neighbours)]
    wiring = Wiring(dict(enumerate(texts, start=EDITED)), language)
    name = wiring.programs[EDITED].name
    silences = [*silences, *silences_in(text)]
    for finding in _findings(wiring, EDITED, is_scroll, game):
        named = replace(finding, subject=finding.subject or (name.text.lower() if name else ""))
        if not rules.RULES[finding.rule].is_idiom and not any(silence.names(named) for silence in silences):
            yield Fault(finding.line or 1, finding.severity, finding.message)


def _findings(wiring: Wiring, holder: int, is_scroll: bool, game: GameFacts) -> Iterator[Finding]:
    """Yield a program's findings. One with no subject is about the program as a whole."""
    program, language = wiring.programs[holder], wiring.language
    yield from _command_faults(program)
    yield from MessageCheck(wiring, holder).findings()
    yield from unknown_rule_faults(program.text)
    if language.has_windows:
        yield from text_faults(program, game)
        yield from music_faults(program)
    for number, line in program.running.items():
        if is_scroll and (finding := _scroll_fault(line, game)):
            yield replace(finding, line=number)
        if not language.has_windows and any(text.startswith("!") for text in line.words(Role.TEXT)):
            message = "nobody can follow a link here, so this is only said"
            yield replace(rules.BAD_COMMAND.finding(message), line=number)


def _command_faults(program: Mentions) -> Iterator[Finding]:
    for number, line in program.running.items():
        for text, is_error in line.complaints:
            yield replace(_command_fault(program.row(number), text, is_error), line=number)


def _command_fault(row: str, complaint: str, is_error: bool) -> Finding:
    # A complaint about one word begins with it, in capitals. Its repeats on a board are one mistake.
    word = complaint.partition(" ")[0]
    if word.isupper():
        return rules.BAD_COMMAND.finding(complaint, word, ERROR if is_error else WARNING)
    if not is_error and _GIVES_NOTHING.search(row):
        return rules.SIDEBAR_REFRESH.finding("an amount of 0 only draws the sidebar again", row[:30])
    return rules.BAD_COMMAND.finding(complaint, row[:30], ERROR if is_error else WARNING)


def _scroll_fault(line: Line, game: GameFacts) -> Finding | None:
    commands = set(line.words(Role.COMMAND))
    if not game.ruleset.quirks.replaced_scroll_is_still_removed:
        commands -= {"DIE", "BECOME"}
    if "DIE" in commands:
        return rules.SCROLL_CRASH.finding(f"#die in a scroll crashes {game.name}", severity=ERROR)
    if {"BECOME", "GO", "TRY"} & commands:
        return rules.SCROLL_CRASH.finding(f"a scroll that moves or loses its stat crashes {game.name}")
    return None


def never_set_message(flag: str) -> str:
    return f"flag {flag} is tested but never set" + (" (ZZT spells it ALLIGNED)" if flag == "ALIGNED" else "")
