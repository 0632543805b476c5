"""Writing and removing the comments that silence the check."""

from __future__ import annotations

from zztpp.editor.check.silences import Scope, Silence
from zztpp.editor.model.draft import Draft
from zztpp.editor.search.edits import Edit, make_edits
from zztpp.formats.board import packed_size
from zztpp.refusal import Refusal
from zztpp.zzt.state.game_state import TITLE_BOARD

PLAYER = 0


def add_silence(draft: Draft, silence: Silence) -> None:
    """Write a silence into the player's stat: on its own board, or for a whole world on the title board."""
    number = TITLE_BOARD if silence.scope is Scope.WORLD else silence.board
    board = draft.board_at(number)
    if board.damage or board.stats[PLAYER].bound_to:
        raise Refusal(f"Board {number} is damaged, and is left as it is.")
    notes = board.stats[PLAYER].program
    comment = silence.comment if notes.endswith(b"\r") or not notes else b"\r" + silence.comment
    largest = draft.game.layout.largest_safe_board
    if largest - len(comment) < packed_size(board) <= largest:
        raise Refusal(f"Board {number} has no room for the comment that would silence it.")
    make_edits(draft, [Edit(number, PLAYER, len(notes), len(notes), comment)])


def remove_silence(draft: Draft, silence: Silence) -> None:
    make_edits(draft, [Edit(silence.board, silence.stat, *silence.span, b"")])
