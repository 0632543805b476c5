"""Pushes, and the transporters that pushed things go through."""

from __future__ import annotations

from zztpp.zzt.sound import effects
from zztpp.zzt.state.budget import TILE_SEARCH_COST
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import Kind

from .combat import damage_tile
from .stats import move_tile

MOST_NESTED_TRANSPORTS = 100


def push(game: GameState, x: int, y: int, dx: int, dy: int, nesting: int = 0) -> None:
    """Shove a row of things along, the farthest first. Callers look at the board to see how it went."""
    board, elements = game.board, game.elements
    element = board.element_at(x, y)
    if not elements.may_give_way[element]:
        return
    row: list[tuple[int, int]] = []
    while (
        elements.pushable[element]
        or (not dx and element == Kind.SLIDER_NS)
        or (not dy and element == Kind.SLIDER_EW)
    ):
        if len(row) > board.cell_count or not (dx or dy):
            game.note("Something was pushed into itself.")
            return
        row.append((x, y))
        x, y = x + dx, y + dy
        element = board.element_at(x, y)
        if element == Kind.EMPTY:
            break
    if not row:
        return
    game.budget.left -= len(row)
    if element == Kind.TRANSPORTER:
        transport(game, x, y, dx, dy, nesting + 1)
    for x, y in reversed(row):
        ahead = board.element_at(x + dx, y + dy)
        if elements.destructible[ahead] and ahead != Kind.PLAYER:
            damage_tile(game, x + dx, y + dy)
            ahead = board.element_at(x + dx, y + dy)
        if elements.walkable[ahead] and (
            elements.open_to_pushes[ahead] or board.element_at(x, y) == Kind.PLAYER
        ):
            move_tile(game, x, y, x + dx, y + dy)


def transport(game: GameState, x: int, y: int, dx: int, dy: int, nesting: int = 0) -> None:
    """Send the tile before the transporter at (x, y) to the first open exit beyond it."""
    board, walkable = game.board, game.elements.walkable
    transporter = board.stat_at(x, y)
    if (transporter.step_x, transporter.step_y) != (dx, dy):
        return
    # The exits are the tile just past the transporter, and those just past any that face it.
    is_exit = True
    for _ in range(board.cell_count if nesting < MOST_NESTED_TRANSPORTS else 0):
        x, y = x + dx, y + dy
        game.budget.left -= TILE_SEARCH_COST
        if board.element_at(x, y) == Kind.EDGE or game.budget.left <= 0:
            return
        if is_exit:
            if not walkable[board.element_at(x, y)]:
                push(game, x, y, dx, dy, nesting)
            if walkable[board.element_at(x, y)]:
                move_tile(game, transporter.x - dx, transporter.y - dy, x, y)
                game.play(effects.TRANSPORT)
                return
        is_exit = False
        if board.element_at(x, y) == Kind.TRANSPORTER:
            opposite = board.stat_at(x, y)
            is_exit = (opposite.step_x, opposite.step_y) == (-dx, -dy)
    game.note("A transporter searched for an exit without end.")
