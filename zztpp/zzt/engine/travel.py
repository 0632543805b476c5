"""The player's touch, and going from board to board."""

from __future__ import annotations

from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import PLAYER_COLOUR, Kind
from zztpp.zzt.state.moments import Waiting

from .messages import show_hint


def touch(game: GameState, x: int, y: int, motion: Motion) -> Waiting:
    """Run the rule of the tile that the player tries to enter."""
    if rule := game.elements.touch[game.board.element_at(x, y)]:
        yield from rule(game, x, y, motion) or ()


def restore_player_tile(game: GameState) -> None:
    """Put the player's usual tile at its position, without redrawing."""
    player = game.board.player
    game.board.put(player.x, player.y, Kind.PLAYER, PLAYER_COLOUR)


def change_board(game: GameState, number: int) -> None:
    """Pack the live board and unpack another, without redrawing."""
    restore_player_tile(game)
    game.boards.change_to(number)
    game.display.board_changed(game)


def enter_board(game: GameState) -> None:
    """Make the player's position the board's entry point, and start its time afresh."""
    board = game.board
    board.settings.entry_x, board.settings.entry_y = board.player.x, board.player.y
    if board.settings.dark:
        show_hint(game, game.ruleset.wording.darkness_hint)
    game.world.time_passed = 0
    game.display.refresh_sidebar(game)
