"""Adding, removing and moving boards, so that every exit and passage still leads where it led."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from zztpp.editor.model.board_edits import Spot, element_of, ensure_player, player_spot, spots_of
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.games import USUAL_GAME, GameFacts
from zztpp.editor.model.shapes import frame
from zztpp.formats import Board, Stat, World
from zztpp.formats.board import pack
from zztpp.formats.world import world_of
from zztpp.refusal import Refusal
from zztpp.tiles.directions import SIDES
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.state.kinds import Kind

NO_EXIT = 0
LINKABLE_BOARDS = 256
"""An exit or a passage stores its board in one byte."""


def new_board(title: str, game: GameFacts = USUAL_GAME) -> Board:
    board = game.layout.board_record.blank()
    board.title, board.settings = title, replace(game.new_settings)
    if game.border:
        for spot in frame((1, 1), (game.width, game.height)):
            board[spot] = game.border
    ensure_player(board)
    return board


def new_world(name: str, game: GameFacts = USUAL_GAME) -> World:
    world = world_of([new_board(title, game) for title in ("Title screen", "Untitled")], game.layout)
    world.name, world.current_board = name, 1
    return world


def passages_of(board: Board) -> list[Stat]:
    """List the stats of a board's passages. The `p3` of each is the board that it leads to."""
    return [stat for stat in board.stats if element_of(board, stat) == Kind.PASSAGE]


def arrival_spot(board: Board, colour: int) -> Spot:
    """Return where a passage of this colour lets the player out. With no match, the player stays put."""
    matches = [spot for spot in spots_of(board, Kind.PASSAGE) if board[spot].colour == colour]
    return max(matches, default=player_spot(board) if board.stats else (1, 1))


def passages_to(draft: Draft, number: int) -> int:
    """Count the passages that lead to a board from others."""
    others = (draft.board_at(other) for other in range(len(draft.boards)) if other != number)
    return sum(stat.p3 == number for board in others for stat in passages_of(board))


def _relinked(draft: Draft, number: int, exits_moved: Mapping[int, int], moved: Mapping[int, int]) -> bytes:
    """Return a packed board with its exits and passages renumbered.

    A board with no link to change keeps its bytes, and so does a damaged one.
    """
    board = draft.stored_board(number)
    exits = tuple(exits_moved.get(other, other) for other in board.settings.exits)
    is_right = exits == board.settings.exits and not any(stat.p3 in moved for stat in passages_of(board))
    if board.damage or is_right:
        return draft.boards[number]
    board = board.copy()
    board.settings.exits = exits
    for stat in passages_of(board):
        stat.p3 = moved.get(stat.p3, stat.p3)
    return pack(board)


def _arrange(draft: Draft, order: list[int], heir: int = TITLE_BOARD) -> None:
    """Keep only these boards, in this order.

    An exit to any other board is removed. Passages to one lead to `heir` instead, and so does the start.
    """
    draft.store()
    if len(draft.boards) > LINKABLE_BOARDS:
        raise Refusal(f"Boards cannot be moved or deleted in a world with more than {LINKABLE_BOARDS}.")
    new = {old: index for index, old in enumerate(order)}
    gone = [old for old in range(len(draft.boards)) if old not in new]
    kept = {old: index for old, index in new.items() if old != index}
    exits_moved, moved = kept | dict.fromkeys(gone, NO_EXIT), kept | dict.fromkeys(gone, new[heir])
    draft.boards = [_relinked(draft, old, exits_moved, moved) for old in order]
    draft.header.current_board = moved.get(draft.header.current_board, draft.header.current_board)
    draft.reopen(new.get(draft.number, draft.number - 1))


def check_room_for_board(draft: Draft) -> None:
    if len(draft.boards) >= (most := draft.game.layout.most_boards):
        raise Refusal(f"{draft.game.name} has room for {most} boards.")


def append_board(draft: Draft, board: Board) -> int:
    """Add a board at the end, and return its number."""
    check_room_for_board(draft)
    draft.boards.append(pack(board))
    return len(draft.boards) - 1


def move_board(draft: Draft, number: int, to: int) -> None:
    if TITLE_BOARD in (number, to):
        raise Refusal("The title board stays first.")
    order = [other for other in range(len(draft.boards)) if other != number]
    _arrange(draft, [*order[:to], number, *order[to:]])


def delete_board(draft: Draft, number: int, heir: int = TITLE_BOARD) -> None:
    """Delete a board. If play started on it, or passages led to it, `heir` takes its place in that."""
    if number == TITLE_BOARD:
        raise Refusal("A world needs its title board.")
    _arrange(draft, [other for other in range(len(draft.boards)) if other != number], heir)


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


def board_lying_at(draft: Draft, side: int) -> int:
    """Return the board that lies at this side by way of the neighbours' exits, or else NO_EXIT."""

    def through(number: int, way: tuple[int, int]) -> int:
        other = draft.board_at(number).settings.exits[SIDES.index(way)] if number else NO_EXIT
        return other if other < len(draft.boards) else NO_EXIT

    dx, dy = SIDES[side]
    for x, y in (dy, dx), (-dy, -dx):
        found = through(through(through(draft.number, (x, y)), (dx, dy)), (-x, -y))
        if found not in (NO_EXIT, draft.number):
            return found
    return NO_EXIT


def has_exit_facing(draft: Draft, number: int, side: int) -> bool:
    """Say whether a board has an exit on the side that faces this side of its neighbour."""
    return 0 < draft.board_at(number).settings.exits[_opposite(side)] < len(draft.boards)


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
