"""The player's turn in ZZT 3.2."""

from __future__ import annotations

from zztpp.tiles.directions import IDLE
from zztpp.zzt.display.reading import show_document
from zztpp.zzt.elements.player import (
    count_time,
    drain_energizer,
    fire_bullet,
    lie_dead,
    player_element,
    update_look,
    walk,
)
from zztpp.zzt.engine.commands import offer_to_quit, save_game, toggle_sound
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import PLAYER_COLOUR
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.stat import Stat

from .cheats import ask_for_cheat
from .torches import burn_torch, light_torch


def player_turn(game: GameState, stat: Stat) -> Waiting | None:
    """QUIRK(clones_run_the_player): every stat on a player tile does all this, but only stat 0 moves."""
    keys = game.input
    update_look(game, stat, PLAYER_COLOUR)
    if game.world.health <= 0:
        lie_dead(game)
    if keys.key or keys.dx or keys.dy or keys.shift:
        return _answer_input(game, stat)
    _pass_time(game, stat)
    return None


def _answer_input(game: GameState, stat: Stat) -> Waiting:
    keys = game.input
    if keys.shift or keys.key == " ":
        _shoot(game, stat)
    elif keys.dx or keys.dy:
        game.facing = keys.dx, keys.dy
        yield from walk(game, stat)
    if keys.key:
        yield from _obey_command(game, stat)
    _pass_time(game, stat)


def _pass_time(game: GameState, stat: Stat) -> None:
    world = game.world
    if world.torch_ticks > 0:
        burn_torch(game, stat)
    if world.energizer_ticks > 0:
        drain_energizer(game, stat, PLAYER_COLOUR)
    if game.board.settings.time_limit > 0 and world.health > 0:
        count_time(game)


def _shoot(game: GameState, stat: Stat) -> None:
    """Shift and an arrow turn the player and shoot. The space bar shoots the way that the player faces."""
    keys = game.input
    if keys.shift and keys.has_direction:
        game.facing = keys.dx, keys.dy
    if game.facing != IDLE and fire_bullet(game, stat, *game.facing):
        keys.cancel_direction()


def _obey_command(game: GameState, stat: Stat) -> Waiting:
    match game.input.command:
        case "t":
            light_torch(game, stat)
        case "q" | "escape":
            yield from offer_to_quit(game)
        case "s":
            yield from save_game(game)
        case "p" if game.world.health > 0:
            game.paused = True
        case "b":
            toggle_sound(game)
        case "h":
            yield from show_document(game, "GAME.HLP", "Playing ZZT")
        case "f":
            yield from show_document(game, "ORDER.HLP", "Order form")
        case "?":
            yield from ask_for_cheat(game)
            game.input.key = ""


PLAYER = player_element(player_turn)
