"""Adding, removing and moving boards, so that every exit and passage still leads where it led."""

from __future__ import annotations

from collections.abc import Mapping

from zztpp.editor.model.board_edits import element_of, ensure_player
from zztpp.editor.model.draft import Draft, cached_board
from zztpp.editor.model.shapes import frame
from zztpp.formats import Board, BoardList, World
from zztpp.formats.board import pack
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.formats.world import MOST_BOARDS
from zztpp.refusal import Refusal
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.state.kinds import Kind

FRAME = Kind.NORMAL, 0x0E
NO_EXIT = 0
LINKABLE_BOARDS = 256
"""An exit or a passage stores its board in one byte."""


def new_board(title: str) -> Board:
    board = Board(title)
    for spot in frame((1, 1), (WIDTH, HEIGHT)):
        board[spot] = FRAME
    ensure_player(board)
    return board


def new_world(name: str) -> World:
    return World(name=name, current_board=1, boards=BoardList(map(new_board, ("Title screen", "Untitled"))))


def _relinked(packed: bytes, moved: Mapping[int, int]) -> bytes:
    """Return a packed board with its exits and passages renumbered.

    A board with no link to change keeps its bytes, and so does a damaged one.
    """
    board = cached_board(packed)
    exits = tuple(moved.get(other, other) for other in board.settings.exits)
    passages = [
        index
        for index, stat in enumerate(board.stats)
        if stat.p3 in moved and element_of(board, stat) == Kind.PASSAGE
    ]
    if board.damage or (exits == board.settings.exits and not passages):
        return packed
    board = board.copy()
    board.settings.exits = exits
    for index in passages:
        board.stats[index].p3 = moved[board.stats[index].p3]
    return pack(board)


def _arrange(draft: Draft, order: list[int]) -> None:
    """Keep only these boards, in this order. A link to any other board is removed."""
    draft.store()
    if len(draft.boards) > LINKABLE_BOARDS:
        raise Refusal(f"Boards cannot be moved or deleted in a world with more than {LINKABLE_BOARDS}.")
    new = dict.fromkeys(range(len(draft.boards)), NO_EXIT) | {old: index for index, old in enumerate(order)}
    moved = {old: index for old, index in new.items() if old != index}
    draft.boards = [_relinked(draft.boards[old], moved) for old in order]
    draft.header.current_board = moved.get(draft.header.current_board, draft.header.current_board)
    draft.reopen(new[draft.number] if draft.number in order else draft.number - 1)


def append_board(draft: Draft, board: Board) -> int:
    """Add a board at the end, and return its number."""
    if len(draft.boards) >= MOST_BOARDS:
        raise Refusal(f"ZZT has room for {MOST_BOARDS} boards.")
    draft.boards.append(pack(board))
    return len(draft.boards) - 1


def move_board(draft: Draft, number: int, to: int) -> None:
    if TITLE_BOARD in (number, to):
        raise Refusal("The title board stays first.")
    order = [other for other in range(len(draft.boards)) if other != number]
    _arrange(draft, [*order[:to], number, *order[to:]])


def delete_board(draft: Draft, number: int) -> None:
    if number == TITLE_BOARD:
        raise Refusal("A world needs its title board.")
    _arrange(draft, [other for other in range(len(draft.boards)) if other != number])


def import_board(draft: Draft, board: Board) -> None:
    """Insert a board after the current one. As in ZZT it loses its exits, which led into another world."""
    board = board.copy()
    board.settings.exits = (NO_EXIT,) * len(board.settings.exits)
    ensure_player(board)
    place = draft.number + 1
    move_board(draft, append_board(draft, board), place)
    draft.go_to(place)


def set_exit(board: Board, side: int, other: int) -> None:
    board.settings.exits = tuple(other if n == side else old for n, old in enumerate(board.settings.exits))


def _opposite(side: int) -> int:
    """Return the facing side. The sides are numbered north, south, west, east."""
    return side ^ 1


def links_back(draft: Draft, side: int) -> bool:
    """Say whether the board beyond this exit has an exit that leads back here."""
    other = draft.board.settings.exits[side]
    if draft.number == TITLE_BOARD or not 0 < other < len(draft.boards):
        return False
    return draft.board_at(other).settings.exits[_opposite(side)] == draft.number


def link_back(draft: Draft, side: int) -> None:
    """Give the board beyond this exit an exit that leads back here."""
    here, other = draft.number, draft.board.settings.exits[side]
    if here == TITLE_BOARD or not 0 < other < len(draft.boards):
        raise Refusal("A way back needs an exit to a board, and cannot lead to the title board.")
    if draft.board_at(other).damage:
        raise Refusal(f"Board {other} is damaged, and is left as it is.")
    draft.go_to(other)
    set_exit(draft.board, _opposite(side), here)
    draft.go_to(here)
