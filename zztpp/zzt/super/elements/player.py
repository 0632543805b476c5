"""The player's turn in Super ZZT, and the monitor that stands in for it in the introduction."""

from __future__ import annotations

from typing import cast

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
from zztpp.zzt.engine.stats import move_stat
from zztpp.zzt.engine.travel import touch
from zztpp.zzt.programs.running import tell_all
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import BACKGROUND, PLAYER_COLOUR, PLAYER_GLYPH, WHITE, Kind
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.stat import Stat
from zztpp.zzt.super.cheats import ask_for_cheat
from zztpp.zzt.super.state import RememberingInput

from .terrain import FLOWS


def player_turn(game: GameState, stat: Stat) -> Waiting:
    keys, world = cast(RememberingInput, game.input), game.world
    resting_colour = WHITE | (stat.under_colour & BACKGROUND if stat.under_element else 0)
    update_look(game, stat, resting_colour)
    if world.health <= 0:
        lie_dead(game)
    if keys.key == " ":
        (keys.dx, keys.dy), keys.shift = keys.last_direction, True
    if keys.shift:
        if keys.has_direction:
            fire_bullet(game, stat, keys.dx, keys.dy)
        keys.cancel_direction()
    elif keys.dx or keys.dy:
        yield from walk(game, stat)
    if keys.key:
        yield from _obey_command(game)
    if world.energizer_ticks > 0:
        drain_energizer(game, stat, resting_colour)
    if game.board.settings.time_limit > 0 and world.health > 0:
        count_time(game)
    if stat.under_element in FLOWS:
        yield from _drift(game, stat)


def _obey_command(game: GameState) -> Waiting:
    match game.input.command:
        case "q" | "escape":
            yield from offer_to_quit(game)
        case "s":
            yield from save_game(game)
        case "r":
            game.events.append(Signal.PICK_SAVE)
        case "p" if game.world.health > 0:
            game.paused = True
        case "b":
            toggle_sound(game)
        case "h":
            tell_all(game, "HINT")
        case "f":
            yield from show_document(game, "ORDER.HLP", "Order form")
        case "?":
            yield from ask_for_cheat(game)
            game.input.key = ""


def _drift(game: GameState, stat: Stat) -> Waiting:
    """Let the water under the stat carry it on. The current has its own motion, apart from the input."""
    flow = Motion(*FLOWS[stat.under_element])
    if stat.index == 0:
        yield from touch(game, stat.x + flow.dx, stat.y + flow.dy, flow)
    x, y = stat.x + flow.dx, stat.y + flow.dy
    if flow.has_direction and game.elements.walkable[game.board.element_at(x, y)]:
        move_stat(game, stat, x, y)


def monitor_turn(game: GameState, stat: Stat) -> Waiting:
    """Enter or Escape ends the introduction. Water carries the monitor, and so the camera."""
    if game.input.key in ("enter", "escape"):
        game.exit_requested = True
    if stat.under_element in FLOWS:
        yield from _drift(game, stat)


PLAYER = player_element(player_turn)
MONITOR = Element(
    Kind.MONITOR, "Monitor", PLAYER_GLYPH, PLAYER_COLOUR, cycle=1, pushable=True, tick=monitor_turn
)
