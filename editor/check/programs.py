"""Faults in programs, as the engine's own reader sees them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from zztpp.editor.check.findings import ERROR, WARNING, Finding, Severity
from zztpp.editor.check.labels import BoardLabels, Labels
from zztpp.editor.model.board_edits import element_of
from zztpp.formats import Board
from zztpp.formats.records import ENCODING, FLAG_COUNT
from zztpp.oop.decoding import MOST_LINES
from zztpp.oop.messages import GROUPS, SELF, Message
from zztpp.oop.outline import Language, Line, reachable
from zztpp.oop.program import Program
from zztpp.oop.reader import Role
from zztpp.zzt.classic.language import CLASSIC_DIALECT, CLASSIC_LANGUAGE
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.window_text import link_of


class Fault(NamedTuple):
    line: int
    severity: Severity
    message: str


def check_programs(board: Board, number: int) -> Iterator[Finding]:
    """Check the programs of a board. Copies of one program are reported once."""
    labels, seen = BoardLabels(Program(stat.program) for stat in board.stats if stat.program), set()
    for index, stat in enumerate(board.stats):
        is_scroll = element_of(board, stat) == Kind.SCROLL
        if stat.program and (stat.program, is_scroll) not in seen:
            seen.add((stat.program, is_scroll))
            for line, severity, message in _faults(stat.program, labels, is_scroll, CLASSIC_LANGUAGE):
                yield Finding(severity, message, number, stat.x, stat.y, index, line)


def faults_in(
    text: bytes, neighbours: Sequence[Program], is_scroll: bool, language: Language
) -> Iterator[Fault]:
    """Check one program, given the others on its board. A fault that repeats is reported only once."""
    return _faults(text, BoardLabels([Program(text), *neighbours]), is_scroll, language)


def _faults(text: bytes, board: BoardLabels, is_scroll: bool, language: Language) -> Iterator[Fault]:
    own, reported, text_lines = Labels([Program(text)]), set(), 0
    for number, line in reachable(text, language.dialect):
        found: list[tuple[Severity, str]] = [
            (ERROR if complaint.is_error else WARNING, complaint.text) for complaint in line.complaints
        ]
        found += _message_faults(line, own, board, language)
        if is_scroll:
            found += _scroll_faults(line)
        text_lines = 0 if line.leaves else text_lines + len(line.words(Role.TEXT))
        if text_lines > MOST_LINES and language.has_windows:
            found.append((ERROR, f"more than {MOST_LINES} lines overflow ZZT's window"))
        yield from (Fault(number, *fault) for fault in found if fault not in reported)
        reported.update(found)


def _is_link_to_label(text: str) -> bool:
    """Say whether a line of text is a link that sends a message. One that starts with !- opens a file."""
    return text.startswith("!") and not text.startswith("!-") and ";" in text


def _message_faults(
    line: Line, own: Labels, board: BoardLabels, language: Language
) -> Iterator[tuple[Severity, str]]:
    """Check that the labels and objects which a line sends to, zaps or binds to exist."""
    for role, _, _, word in line.tokens:
        if role is Role.TEXT and word.startswith("!") and not language.has_windows:
            yield WARNING, "nobody can follow a link here, so this is only said"
            continue
        if role is Role.TEXT and _is_link_to_label(word):
            word = link_of(word).encode(ENCODING).upper().decode(ENCODING)
        elif role is Role.BOUND:
            if word not in GROUPS and word not in board.by_name:
                yield WARNING, f"{language.nothing_is_named} {word}"
            continue
        elif role not in (Role.SENT, Role.SENT_BARE, Role.ZAPPED):
            continue
        target, label = Message.parse(word)
        labels = own if target == SELF else board.of_target(target)
        if labels is None:
            yield WARNING, f"{language.nothing_is_named} {target}"
        elif label in labels or not label:
            continue
        elif role is Role.SENT_BARE and ":" not in word:
            yield ERROR, f"{word} is neither a command nor a label"
        elif target == SELF:
            yield WARNING, f"this program has no label {label}"
        elif target in GROUPS:
            yield WARNING, f"no object has a label {label}"
        else:
            yield WARNING, f"{target} has no label {label}"


def _scroll_faults(line: Line) -> Iterator[tuple[Severity, str]]:
    if "DIE" in line.words(Role.COMMAND):
        yield ERROR, "#die in a scroll crashes ZZT"
    elif {"BECOME", "GO", "TRY"} & set(line.words(Role.COMMAND)):
        yield WARNING, "a scroll that moves or loses its stat crashes ZZT"


def flag_uses(boards: Iterable[Board]) -> dict[Role, dict[str, Finding]]:
    """Find where each flag is first set, first cleared and first tested, as findings with no message."""
    uses: dict[Role, dict[str, Finding]] = {Role.FLAG_SET: {}, Role.FLAG_CLEARED: {}, Role.FLAG_TESTED: {}}
    for number, board in enumerate(boards):
        for index, stat in enumerate(board.stats):
            for row, line in reachable(stat.program, CLASSIC_DIALECT) if stat.program else ():
                for role, _, _, flag in line.tokens:
                    if role in uses and flag and flag not in uses[role]:
                        uses[role][flag] = Finding(WARNING, "", number, stat.x, stat.y, index, row)
    return uses


def never_set_message(flag: str) -> str:
    return f"flag {flag} is tested but never set" + (" (ZZT spells it ALLIGNED)" if flag == "ALIGNED" else "")


def check_flags(boards: Sequence[Board], starting: Sequence[str]) -> Iterator[Finding]:
    """Report flags that are tested but never set, and more lasting flags than ZZT can hold."""
    uses = flag_uses(boards)
    if not any(board.damage for board in boards):
        for flag, where in uses[Role.FLAG_TESTED].items():
            if flag not in uses[Role.FLAG_SET] and flag not in starting:
                yield where.with_message(never_set_message(flag))
    ever_set = dict.fromkeys([*starting, *uses[Role.FLAG_SET]])
    lasting = [flag for flag in ever_set if flag and flag not in uses[Role.FLAG_CLEARED]]
    if len(lasting) > FLAG_COUNT:
        message = f"{len(lasting)} flags are set and never cleared; ZZT holds {FLAG_COUNT} at once"
        yield uses[Role.FLAG_SET][lasting[FLAG_COUNT]].with_message(message)
