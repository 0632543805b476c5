"""Directions that creatures and objects choose. The order of the random draws is part of the rule."""

from __future__ import annotations

from zztpp.tiles.directions import EAST, IDLE, NORTH, SOUTH, WEST, Direction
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
    if (game.random.roll(2) == 0 or player.y == stat.y) and player.x != stat.x:
        toward = EAST if player.x > stat.x else WEST
    else:
        toward = SOUTH if player.y > stat.y else NORTH if player.y < stat.y else IDLE
    return (-toward[0], -toward[1]) if game.world.energizer_ticks > 0 else toward
