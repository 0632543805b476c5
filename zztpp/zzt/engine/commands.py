"""The player's commands that every game has: quitting, saving, and turning sound off."""

from __future__ import annotations

from zztpp.formats import build_world
from zztpp.zzt.state.events import Saved, Signal
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.moments import Waiting


def offer_to_quit(game: GameState) -> Waiting:
    """Ask whether to end the game. A dead player is not asked."""
    if game.world.health <= 0:
        game.exit_requested = True
        game.display.redraw_frame(game)
    else:
        game.exit_requested = yield from game.display.ask(game, "End this game? ")
    game.input.key = ""


def save_game(game: GameState) -> Waiting:
    """Ask for a name, and hand the save's bytes out as an event."""
    name = yield from game.display.ask_save_name(game)
    if name:
        game.save_name = name
        game.boards.change_to(game.boards.current)
        game.events.append(Saved(name, build_world(game.as_world())))


def toggle_sound(game: GameState) -> None:
    game.sound_on = not game.sound_on
    game.events.append(Signal.SILENCE)
    game.display.refresh_sidebar(game)
    # QUIRK(quiet_key_fires_clones): the key is left as the space bar.
    game.input.key = " "
