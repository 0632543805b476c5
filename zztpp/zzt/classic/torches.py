"""Torches, which light an oval around the player on a dark board."""

from __future__ import annotations

from zztpp.tiles.arithmetic import wrap16
from zztpp.tiles.directions import SIDES
from zztpp.zzt.display.drawing import area_around, redraw, redraw_area
from zztpp.zzt.engine.messages import show_hint
from zztpp.zzt.engine.stats import empty_tile
from zztpp.zzt.sound import effects
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.stat import Stat

TORCH_TICKS, TICKS_PER_GAUGE_CELL = 200, 40
TORCH_HINT = ("Torch - used for lighting in the underground.",)
NO_TORCHES_HINT = ("You don't have any torches!",)
NOT_DARK_HINT = ("Don't need torch - room is not dark!",)


def take_torch(game: GameState, x: int, y: int, _motion: Motion) -> None:
    game.world.torches = wrap16(game.world.torches + 1)
    empty_tile(game, x, y)
    game.display.refresh_sidebar(game)
    show_hint(game, TORCH_HINT)
    game.play(effects.TORCH)


TORCH = Element(Kind.TORCH, "Torch", 157, 0x06, seen_in_dark=True, touch=take_torch)


def light_torch(game: GameState, stat: Stat) -> None:
    world = game.world
    if world.torch_ticks > 0:
        return
    if world.torches <= 0:
        show_hint(game, NO_TORCHES_HINT)
    elif not game.board.settings.dark:
        show_hint(game, NOT_DARK_HINT)
    else:
        world.torches -= 1
        world.torch_ticks = TORCH_TICKS
        redraw_area(game, stat.x, stat.y)
        game.display.refresh_sidebar(game)


def burn_torch(game: GameState, stat: Stat) -> None:
    game.world.torch_ticks -= 1
    if game.world.torch_ticks == 0:
        redraw_area(game, stat.x, stat.y)
        game.play(effects.TORCH_OUT)
    if game.world.torch_ticks % TICKS_PER_GAUGE_CELL == 0:
        game.display.refresh_sidebar(game)


def move_torchlight(game: GameState, old_x: int, old_y: int) -> None:
    """Redraw what the player's move has lit or darkened. After one step, that is only the oval's rim."""
    x, y, oval = game.board.player.x, game.board.player.y, game.ruleset.oval
    if (x - old_x, y - old_y) not in SIDES:
        redraw_area(game, old_x, old_y)
        redraw_area(game, x, y)
        return
    for column, row in area_around(game, x, y):
        if oval.contains(column - x, row - y) != oval.contains(column - old_x, row - old_y):
            redraw(game, column, row)
