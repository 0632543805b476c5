"""A picture of a whole board record as the engine would draw it, lit and at rest."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from zztpp.formats import Board
from zztpp.tiles import Area, BatchedGenerator, CellScreen
from zztpp.zzt.rulesets import ruleset_of
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.ruleset import Ruleset


@cache
def _game_for_drawing(ruleset: Ruleset) -> GameState:
    """Make a game that is never played, and whose screen is just large enough for a whole board."""
    width, height = ruleset.layout.board_record.width, ruleset.layout.board_record.height
    screen = replace(ruleset.screen, width=width, height=height, viewport=Area(0, 0, width, height))
    return GameState(replace(ruleset, screen=screen), BatchedGenerator(), lambda _name: b"")


def render_board(board: Board, ruleset: Ruleset | None = None) -> CellScreen:
    game = _game_for_drawing(ruleset or ruleset_of(board))
    game.random.seed = 0  # Stones show random letters, and a board should always give the same picture.
    game.board.load(replace(board, settings=replace(board.settings, dark=0)))
    game.display.redraw_all(game)
    game.events.clear()
    game.noted.clear()
    return game.screen.copy()
