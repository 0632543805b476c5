"""How planned edits would change play. It compares where every message leads before and after them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from zztpp.editor.check.live import survey_of
from zztpp.editor.check.mentions import Use
from zztpp.editor.check.programs.texts import text_faults
from zztpp.editor.check.wiring import Reached, Wiring
from zztpp.editor.model.board_edits import name_of
from zztpp.editor.model.draft import Draft
from zztpp.editor.search.edits import Edit, by_program, edited_board
from zztpp.formats import Board
from zztpp.formats.board import packed_size
from zztpp.oop.messages import SELF
from zztpp.oop.program import RESTART

TOP = 1


class Origin(NamedTuple):
    """A line that sends a message or binds, or else one of the game's own messages to a program."""

    holder: int
    line: int = 0
    event: str = ""


Destinations = frozenset[tuple[int, int]]
"""The holder and the line of each place that a message can lead to."""


def destinations(wiring: Wiring) -> dict[Origin, Destinations]:
    def landings(receivers: Iterable[Reached], use: Use) -> Destinations:
        return frozenset(
            (each.holder, label.line) for each in receivers for label in wiring.landings(each, use)
        )

    found = {}
    for holder, program in wiring.programs.items():
        for sent in program.sent:
            target, label = sent.message
            if sent.line not in program.running:
                continue
            if label == RESTART:
                restarted = [holder] if target == SELF else wiring.named.get(target, [])
                found[Origin(holder, sent.line)] = frozenset((other, TOP) for other in restarted)
            else:
                found[Origin(holder, sent.line)] = landings(wiring.reached_by(holder, sent.message), sent.use)
        for word in program.bound:
            found[Origin(holder, word.line)] = frozenset(
                (other, TOP) for other in wiring.named.get(word.text, [])[:1]
            )
        for event in wiring.language.events:
            found[Origin(holder, event=event)] = landings(
                [Reached(holder, program.found_by(event))], Use.SEND
            )
    return found


def clashes(draft: Draft, edits: Iterable[Edit]) -> Iterator[str]:
    """Yield a sentence for each message that would lead elsewhere, and each line or board grown too long."""
    layout = draft.game.layout
    for number, programs in by_program(edits).items():
        survey = survey_of(draft, number)
        board = edited_board(survey.board, programs)
        if packed_size(board) > layout.largest_safe_board >= packed_size(survey.board):
            yield f"Board {number} would pass {layout.name}'s {layout.largest_safe_board:,} bytes."
        wiring = Wiring.of_board(board, draft.game.language)
        for holder in sorted(programs.keys() & survey.wiring.programs.keys() & wiring.programs.keys()):
            fitted_badly = {fault.line for fault in text_faults(survey.wiring.programs[holder], draft.game)}
            for fault in text_faults(wiring.programs[holder], draft.game):
                if fault.line not in fitted_badly:
                    yield f"Board {number}, line {fault.line} of {name_of(board, holder)}: {fault.message}."
        before, after = destinations(survey.wiring), destinations(wiring)
        for origin in sorted(before.keys() | after.keys()):
            old, new = before.get(origin, frozenset()), after.get(origin, frozenset())
            if old != new:
                verb, (holder, line) = (
                    ("now reach", min(new - old)) if new - old else ("no longer reach", min(old - new))
                )
                whose = (
                    "" if holder == origin.holder and not origin.event else f" of {name_of(board, holder)}"
                )
                destination = f"{_row(board, holder, line)} on line {line}{whose}"
                yield f"Board {number}: {_words_for(board, origin)} would {verb} {destination}."


def _row(board: Board, holder: int, line: int) -> str:
    rows = board.stats[holder].program.split(b"\r")
    return f'"{rows[line - 1].decode("cp437").strip()}"'


def _words_for(board: Board, origin: Origin) -> str:
    if origin.event:
        return f"the game's {origin.event}"
    return (
        f"{_row(board, origin.holder, origin.line)} on line {origin.line} of {name_of(board, origin.holder)}"
    )
