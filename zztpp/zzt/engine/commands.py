"""The commands of play that ask something: quitting, saving and cheating."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.formats import build_world
from zztpp.formats.records import KEY_COUNT
from zztpp.tiles.arithmetic import SIDES, wrap16
from zztpp.zzt.classic.sidebar import BRIGHT, STATUS_ROW, clear_rows, refresh_sidebar
from zztpp.zzt.display.drawing import redraw_all, redraw_frame
from zztpp.zzt.display.prompts import FIELD_COLOUR, FIELD_COLUMN, ask, file_name_character, type_text
from zztpp.zzt.sound import effects
from zztpp.zzt.state.events import Saved
from zztpp.zzt.state.moments import Waiting

from .combat import damage_tile
from .flags import clear_flag, set_flag
from .stats import clear_tile

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

SAVE_NAME_WIDTH, CHEAT_WIDTH = 8, 11
COUNTER_CHEATS = {
    "HEALTH": ("health", 50),
    "AMMO": ("ammo", 5),
    "TORCHES": ("torches", 3),
    "GEMS": ("gems", 5),
    "TIME": ("time_passed", -30),
}


def offer_to_quit(game: Game) -> Waiting:
    if game.world.health <= 0:
        game.exit_requested = True
        redraw_frame(game)
    else:
        game.exit_requested = yield from ask(game, "End this game? ")
    game.input.key = ""


def save_game(game: Game) -> Waiting:
    screen = game.screen
    clear_rows(screen, 3, 4, STATUS_ROW)
    screen.write(65, 3, "Save game:", BRIGHT)
    screen.write(FIELD_COLUMN + SAVE_NAME_WIDTH, STATUS_ROW, ".SAV", FIELD_COLOUR)
    name = yield from type_text(game, SAVE_NAME_WIDTH, game.save_name, file_name_character)
    clear_rows(screen, 3, 4, STATUS_ROW)
    if name:
        game.save_name = name
        game.boards.change_to(game.boards.current)
        game.events.append(Saved(name, build_world(game.as_world())))


def cheat(game: Game) -> Waiting:
    world, board = game.world, game.board
    clear_rows(game.screen, 4, STATUS_ROW)
    entry = (yield from type_text(game, CHEAT_WIDTH)).upper()
    # QUIRK(signed_cheats): "+AMMO" sets a flag and gives ammo as well.
    word = entry[1:] if entry.startswith(("+", "-")) else entry
    if word != entry:
        (set_flag if entry[0] == "+" else clear_flag)(world.flags, word)
    game.debug = "DEBUG" in world.flags
    if word in COUNTER_CHEATS:
        counter, amount = COUNTER_CHEATS[word]
        setattr(world, counter, wrap16(getattr(world, counter) + amount))
    elif word == "KEYS":
        world.keys = [1] * KEY_COUNT
    elif word == "DARK":
        board.settings.dark = int(not entry.startswith("-"))
        redraw_all(game)
    elif word == "ZAP":
        for dx, dy in SIDES:
            damage_tile(game, board.player.x + dx, board.player.y + dy)
            clear_tile(game, board.player.x + dx, board.player.y + dy)
    game.play(effects.CHEAT)
    clear_rows(game.screen, 4, STATUS_ROW)
    refresh_sidebar(game)
