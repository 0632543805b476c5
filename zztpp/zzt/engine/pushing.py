"""Pushes, and the transporters that pushed things go through."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.zzt.sound import effects
from zztpp.zzt.state.budget import TILE_SEARCHED
from zztpp.zzt.state.kinds import DESTRUCTIBLE, PUSHABLE, WALKABLE, Kind
from zztpp.zzt.state.memory_overrun import CELLS

from .combat import damage_tile
from .stats import move_tile

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

MOST_NESTED_TRANSPORTS = 100


def _gives_way(element: int, dx: int, dy: int) -> bool:
    return (
        PUSHABLE[element] or (element == Kind.SLIDER_NS and not dx) or (element == Kind.SLIDER_EW and not dy)
    )


def push(game: Game, x: int, y: int, dx: int, dy: int, nesting: int = 0) -> None:
    """Shove a row of things along, the farthest first. Callers look at the board to see how it went."""
    element_at = game.board.element_at
    row: list[tuple[int, int]] = []
    element = element_at(x, y)
    while _gives_way(element, dx, dy):
        if len(row) > CELLS or not (dx or dy):
            game.note("Something was pushed into itself.")
            return
        row.append((x, y))
        x, y = x + dx, y + dy
        element = element_at(x, y)
        if element == Kind.EMPTY:
            break
    game.effort_left -= len(row)
    if row and element == Kind.TRANSPORTER:
        transport(game, x, y, dx, dy, nesting + 1)
    for x, y in reversed(row):
        far = element_at(x + dx, y + dy)
        if DESTRUCTIBLE[far] and far != Kind.PLAYER:
            damage_tile(game, x + dx, y + dy)
            far = element_at(x + dx, y + dy)
        if WALKABLE[far]:
            move_tile(game, x, y, x + dx, y + dy)


def transport(game: Game, x: int, y: int, dx: int, dy: int, nesting: int = 0) -> None:
    """Send the tile before the transporter at (x, y) to the first open exit beyond it."""
    board = game.board
    transporter = board.stat_at(x, y)
    if (transporter.step_x, transporter.step_y) != (dx, dy):
        return
    is_candidate = True
    for _ in range(CELLS if nesting < MOST_NESTED_TRANSPORTS else 0):
        x, y = x + dx, y + dy
        game.effort_left -= TILE_SEARCHED
        if board.element_at(x, y) == Kind.EDGE or game.effort_left <= 0:
            return
        if is_candidate:
            if not WALKABLE[board.element_at(x, y)]:
                push(game, x, y, dx, dy, nesting)
            if WALKABLE[board.element_at(x, y)]:
                move_tile(game, transporter.x - dx, transporter.y - dy, x, y)
                game.play(effects.TRANSPORT)
                return
        is_candidate = False
        if board.element_at(x, y) == Kind.TRANSPORTER:
            opposite = board.stat_at(x, y)
            is_candidate = (opposite.step_x, opposite.step_y) == (-dx, -dy)
    game.note("A transporter searched for an exit without end.")
