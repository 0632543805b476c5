"""Changes to many programs, which are planned first, shown, and then made all together or not at all."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zztpp.editor.model.board_edits import program_holder
from zztpp.editor.model.draft import Draft
from zztpp.formats import Board, FormatError
from zztpp.formats.board import LONGEST_PROGRAM, pack
from zztpp.refusal import Refusal


class Edit(NamedTuple):
    """New bytes for a span of the program that a stat holds."""

    board: int
    holder: int
    start: int
    end: int
    new: bytes


@dataclass
class Plan:
    edits: list[Edit] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    starting_flags: list[str] | None = None
    """The flags with which the world starts, if they change."""


def by_program(edits: Iterable[Edit]) -> dict[int, dict[int, list[Edit]]]:
    """Sort edits by board and holder, and each program's from the top down."""
    boards: dict[int, dict[int, list[Edit]]] = {}
    for edit in sorted(edits):
        boards.setdefault(edit.board, {}).setdefault(edit.holder, []).append(edit)
    return boards


def edited(text: bytes, edits: Sequence[Edit]) -> bytes:
    """Make the edits of one program, which are in order and do not overlap."""
    parts: list[bytes] = []
    done = 0
    for edit in edits:
        parts += text[done : edit.start], edit.new
        done = edit.end
    return b"".join([*parts, text[done:]])


def _moved(position: int, edits: Sequence[Edit]) -> int:
    """Return where a program that was part-way through goes on after the edits."""
    shift = 0
    for edit in edits:
        if edit.start >= position and edit.end >= position:
            break
        if edit.end > position:
            return edit.start + shift
        shift += len(edit.new) - (edit.end - edit.start)
    return position + shift


def edited_board(board: Board, programs: dict[int, list[Edit]]) -> Board:
    changed = board.copy()
    for index, stat in enumerate(changed.stats):
        if edits := programs.get(holder := program_holder(board, index)):
            # A position past the end is junk, which the player's stat often has.
            if stat.position <= len(board.stats[holder].program):
                stat.position = _moved(stat.position, edits)
            if index in programs:
                stat.program = edited(stat.program, edits)
    return changed


def make_edits(draft: Draft, edits: Iterable[Edit]) -> None:
    """Change the draft's programs. If any would no longer fit, raise Refusal and change none."""
    draft.store()
    packed = {}
    for number, programs in by_program(edits).items():
        if draft.board_at(number).damage:
            raise Refusal(f"Board {number} is damaged, and is left as it is.")
        board = edited_board(draft.board_at(number), programs)
        if any(len(stat.program) > LONGEST_PROGRAM for stat in board.stats):
            raise Refusal(
                f"Nothing was changed: a program on board {number} would pass {LONGEST_PROGRAM:,} bytes."
            )
        try:
            packed[number] = pack(board)
        except FormatError as error:
            raise Refusal(f"Nothing was changed: {error}.") from error
    for number, data in packed.items():
        draft.boards[number] = data
    draft.reopen(draft.number)


def damage_warnings(draft: Draft, numbers: Iterable[int]) -> list[str]:
    damaged = [str(number) for number in numbers if draft.board_at(number).damage]
    return [f"Damaged boards are left as they are: {', '.join(damaged)}."] if damaged else []
