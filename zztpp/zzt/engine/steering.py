"""Directions that creatures and objects choose. The order of the random draws is part of the rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.tiles.arithmetic import NORTH, SOUTH, Direction, sign

if TYPE_CHECKING:
    from zztpp.zzt.game import Game
    from zztpp.zzt.state.stat import Stat


def random_direction(game: Game) -> Direction:
    # QUIRK(sideways_bias): east or west two times in three, with a second draw only for north or south.
    if dx := game.random.roll(3) - 1:
        return dx, 0
    return SOUTH if game.random.roll(2) else NORTH


def seek_direction(game: Game, stat: Stat) -> Direction:
    """Toward the player, or away from one who is energized."""
    player = game.board.player
    dx = sign(player.x - stat.x) if game.random.roll(2) == 0 or player.y == stat.y else 0
    dy = 0 if dx else sign(player.y - stat.y)
    return (-dx, -dy) if game.world.energizer_ticks > 0 else (dx, dy)
