"""The cheats of Super ZZT, which are typed after a ?."""

from __future__ import annotations

from zztpp.formats.records import KEY_COUNT
from zztpp.tiles.arithmetic import wrap16
from zztpp.zzt.display.prompts import type_text
from zztpp.zzt.engine.combat import zap_neighbours
from zztpp.zzt.engine.flags import clear_flag, set_flag
from zztpp.zzt.sound import effects
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.moments import Waiting

from .display import PROMPT_COLUMN, text_field
from .messages import blank_message_rows

COUNTER_CHEATS = {
    "health": ("health", 50),
    "ammo": ("ammo", 20),
    "gems": ("gems", 5),
    "time": ("time_passed", -30),
    "z": ("stones", 1),
}


def ask_for_cheat(game: GameState) -> Waiting:
    blank_message_rows(game.screen)
    entry = yield from type_text(game, text_field(PROMPT_COLUMN, width=11))
    blank_message_rows(game.screen)
    if entry.startswith(("+", "-")):
        _change_flags(game, entry.upper())
    else:
        _apply_cheat(game, entry)
    game.play(effects.CHEAT)
    game.display.refresh_sidebar(game)


def _change_flags(game: GameState, entry: str) -> None:
    flags = game.world.flags
    if entry == "-ALL":
        flags[:] = [""] * len(flags)
    elif entry.startswith("+"):
        set_flag(flags, entry[1:])
    else:
        clear_flag(flags, entry[1:])
    game.debug = "DEBUG" in flags


def _apply_cheat(game: GameState, word: str) -> None:
    """QUIRK(cheats_need_lower_case): the word is compared as it was typed."""
    world = game.world
    if word in COUNTER_CHEATS:
        counter, amount = COUNTER_CHEATS[word]
        setattr(world, counter, wrap16(getattr(world, counter) + amount))
    elif word == "keys":
        world.keys = [1] * KEY_COUNT
    elif word == "noz":
        world.stones = -1
    elif word == "zap":
        zap_neighbours(game)
