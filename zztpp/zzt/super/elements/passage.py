"""Super ZZT's passage, which leaves the ground as it was and tells the new board's objects."""

from __future__ import annotations

from dataclasses import replace

from zztpp.zzt.elements import exits
from zztpp.zzt.programs.running import tell_all
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion


def take_passage(game: GameState, x: int, y: int, motion: Motion) -> None:
    board, player = game.board, game.board.player
    partners = exits.go_to_board_of_passage(game, x, y)
    # One at the same place as this passage is the last choice, so that two on one board can be a pair.
    partners = partners[:1] + [place for place in partners[1:] if place != (x, y)]
    board.put(player.x, player.y, player.under_element, player.under_colour)
    exits.come_out_of_passage(game, partners, motion)
    tell_all(game, "ENTER")


PASSAGE = replace(exits.PASSAGE, touch=take_passage)
