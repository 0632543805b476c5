"""The camera, which is the top left tile in view. It is part of the board's settings, and of the rules.

Only tiles in view are drawn, and drawing a stone takes a random number, so every redraw counts.
"""

from __future__ import annotations

from functools import cache

from zztpp.tiles import Generator
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.state.game_state import GameState

WEST_MARGIN, NORTH_MARGIN, FAR_MARGIN = 9, 8, 14
"""The camera rests while the player is at least the near margin into the view, and less than the far one."""


@cache
def _shuffled_cells(width: int, height: int) -> list[tuple[int, int]]:
    """Return the view's cells in the order of a full redraw, which the original shuffles at its start."""
    cells, random = [(x, y) for y in range(height) for x in range(width)], Generator(0)
    for place in range(len(cells)):
        other = random.roll(len(cells))
        cells[place], cells[other] = cells[other], cells[place]
    return cells


def redraw_view(game: GameState) -> None:
    left, top, width, height = game.viewport.view
    for x, y in _shuffled_cells(width, height):
        redraw(game, left + x, top + y)


def store_camera(game: GameState) -> None:
    """Note in the board's settings where the view now is."""
    settings, view = game.board.settings, game.viewport.view
    settings.camera_x, settings.camera_y = view.left, view.top


def _scroll(game: GameState, dx: int, dy: int) -> None:
    for x, y in game.viewport.scroll(dx, dy):
        redraw(game, x, y)


def follow_player(game: GameState, x: int, y: int) -> None:
    """Keep the player in view, who is about to be at (x, y). One step scrolls, and anything else jumps."""
    viewport, player = game.viewport, game.board.player
    _, _, width, height = viewport.frame
    last_left, last_top = viewport.playfield.width - width + 1, viewport.playfield.height - height + 1
    dx, dy, has_jumped = x - player.x, y - player.y, False
    for side in (-1, 1):
        left, top, _, _ = viewport.view
        if (
            (x - left < WEST_MARGIN and left > 1)
            if side < 0
            else (x - left >= FAR_MARGIN and left < last_left)
        ):
            if dx == side:
                _scroll(game, side, 0)
            else:
                left, has_jumped = x - width // 2, True
                viewport.look_at(max(1, min(left, last_left - 1)) if side < 0 else left, top)
    for side in (-1, 1):
        left, top, _, _ = viewport.view
        if (y - top < NORTH_MARGIN and top > 1) if side < 0 else (y - top >= FAR_MARGIN and top < last_top):
            if dy == side:
                _scroll(game, 0, side)
            else:
                has_jumped = True
                viewport.look_at(left, y - height // 2)
    if has_jumped:
        left, top, _, _ = viewport.view
        viewport.look_at(max(1, min(left, last_left)), max(1, min(top, last_top)))
        redraw_view(game)
    store_camera(game)
