"""The cheats of ZZT 3.2, which are typed after a ?."""

from __future__ import annotations

from zztpp.formats.records import KEY_COUNT
from zztpp.tiles.arithmetic import wrap16
from zztpp.zzt.display.prompts import type_text
from zztpp.zzt.engine.combat import zap_neighbours
from zztpp.zzt.engine.flags import clear_flag, set_flag
from zztpp.zzt.sound import effects
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.moments import Waiting

from . import sidebar

COUNTER_CHEATS = {
    "HEALTH": ("health", 50),
    "AMMO": ("ammo", 5),
    "TORCHES": ("torches", 3),
    "GEMS": ("gems", 5),
    "TIME": ("time_passed", -30),
}


def ask_for_cheat(game: GameState) -> Waiting:
    box = sidebar.text_field(width=11)
    sidebar.clear_rows(game.screen, box.row - 1, box.row)
    entry = yield from type_text(game, box)
    _apply_cheat(game, entry.upper())
    game.play(effects.CHEAT)
    sidebar.clear_rows(game.screen, box.row - 1, box.row)
    game.display.refresh_sidebar(game)


def _apply_cheat(game: GameState, entry: str) -> None:
    world, board = game.world, game.board
    # QUIRK(signed_cheats): "+AMMO" sets a flag and gives ammo as well.
    word = entry[1:] if entry.startswith(("+", "-")) else entry
    if entry.startswith("+"):
        set_flag(world.flags, word)
    elif entry.startswith("-"):
        clear_flag(world.flags, word)
    game.debug = "DEBUG" in world.flags
    if word in COUNTER_CHEATS:
        counter, amount = COUNTER_CHEATS[word]
        setattr(world, counter, wrap16(getattr(world, counter) + amount))
    elif word == "KEYS":
        world.keys = [1] * KEY_COUNT
    elif word == "DARK":
        board.settings.dark = int(not entry.startswith("-"))
        game.display.redraw_all(game)
    elif word == "ZAP":
        zap_neighbours(game)
