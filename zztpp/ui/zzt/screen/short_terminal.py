"""Which of a game's 25 rows to give up in a terminal of 24."""

from __future__ import annotations

from zztpp.tiles import CellScreen
from zztpp.zzt.engine.messages import message_timer
from zztpp.zzt.game import Game

NEAR_ROWS = 4
"""An edge comes into sight when the player is this near it."""


def row_to_show(game: Game) -> int | None:
    """Return the first or the last row. None leaves the screen as it is, so that it seldom moves."""
    last = game.screen.height - 1
    if game.viewport.frame.top > 0:
        return last  # The board does not reach the first row, and the messages lie below it.
    _, row = game.viewport.screen_place(game.board.player.x, game.board.player.y)
    if game.playing and row <= NEAR_ROWS:
        return 0
    return last if message_timer(game) or row >= last - NEAR_ROWS else None


def lift_message(picture: CellScreen, game: Game) -> None:
    """Copy a message from the board's last row, which is out of sight, to the row above."""
    frame, message = game.viewport.frame, game.board.settings.message
    if message and message_timer(game):
        left, last = frame.left + (frame.width - len(message)) // 2, frame.rows[-1]
        for column in range(max(left, 0), left + len(message) + 2):
            picture.put(column, last - 1, *picture.get(column, last))
