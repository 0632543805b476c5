"""Directions that creatures and objects choose. The order of the random draws is part of the rule."""

from __future__ import annotations

from zztpp.tiles.arithmetic import sign
from zztpp.tiles.directions import NORTH, SOUTH, Direction
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.stat import Stat


def random_direction(game: GameState) -> Direction:
    # QUIRK(sideways_bias): it is east or west two times in three, with a second draw only for north or south.
    if dx := game.random.roll(3) - 1:
        return dx, 0
    return SOUTH if game.random.roll(2) else NORTH


def seek_direction(game: GameState, stat: Stat) -> Direction:
    """Return a step toward the player, or away from one who is energized."""
    player = game.board.player
    dx = sign(player.x - stat.x) if game.random.roll(2) == 0 or player.y == stat.y else 0
    dy = 0 if dx else sign(player.y - stat.y)
    return (-dx, -dy) if game.world.energizer_ticks > 0 else (dx, dy)
