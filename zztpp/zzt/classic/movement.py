"""What happens to tiles in ZZT 3.2 when something moves or is taken away."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.stats import empty_tile, move_stat
from zztpp.zzt.engine.travel import enter_board
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND, Kind
from zztpp.zzt.state.ruleset import Movement
from zztpp.zzt.state.stat import Stat

from .torches import move_torchlight


class ClassicMovement(Movement):
    def carry_stat(self, game: GameState, stat: Stat, x: int, y: int) -> None:
        board, old_x, old_y = game.board, stat.x, stat.y
        uncovered, uncovered_colour = stat.under_element, stat.under_colour
        stat.under_element, stat.under_colour = covered, covered_colour = board.tile_at(x, y)
        element, colour = board.tile_at(old_x, old_y)
        if element != Kind.PLAYER:
            colour = colour & FOREGROUND | (covered_colour & BACKGROUND if covered else 0)
        board.put(x, y, element, colour)
        board.put(old_x, old_y, uncovered, uncovered_colour)
        board.stats.place(stat, x & BYTE, y & BYTE)
        redraw(game, stat.x, stat.y)
        redraw(game, old_x, old_y)
        if stat.index == 0 and board.settings.dark and game.world.torch_ticks > 0:
            move_torchlight(game, old_x, old_y)

    def vacate(self, game: GameState, x: int, y: int) -> None:
        empty_tile(game, x, y)

    def vacate_for_player(self, game: GameState, x: int, y: int) -> None:
        game.board.make_empty(x, y)

    def arrive_over_edge(self, game: GameState, x: int, y: int, motion: Motion) -> None:
        if game.board.element_at(x, y) != Kind.PLAYER:
            move_stat(game, game.board.player, x, y)
        game.display.transition(game)
        motion.cancel_direction()
        enter_board(game)
