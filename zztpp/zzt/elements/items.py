"""What the player picks up, and the doors that keys open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.formats.records import ENCODING
from zztpp.oop.messages import tell
from zztpp.tiles.arithmetic import BYTE, wrap16
from zztpp.zzt.classic.sidebar import refresh_sidebar
from zztpp.zzt.engine.messages import Hint, show_hint, show_message
from zztpp.zzt.engine.stats import clear_tile
from zztpp.zzt.sound import effects
from zztpp.zzt.state.kinds import COLOUR_NAMES, Kind
from zztpp.zzt.state.moments import on_touch

if TYPE_CHECKING:
    from ..game import Game

SHOTS_PER_BOX, GEM_SCORE, ENERGIZER_TICKS = 5, 10, 75

# QUIRK(black_key): key 0 lies just before the seven real ones, in the high byte of the gem count.
# Its name is likewise whatever lies before the seven real names.
BLACK = 0
_BLACK_NAME = b".-\x05....\\\x04Blue\0\0\0\0\x05Green\0\0\0\x04Cyan\0\0\0\0\x03Red\0\0\0\0\0\x06P"
KEY_NAMES = (_BLACK_NAME.decode(ENCODING), *COLOUR_NAMES)


@on_touch(Kind.AMMO)
def ammo(game: Game, x: int, y: int) -> None:
    game.world.ammo = wrap16(game.world.ammo + SHOTS_PER_BOX)
    game.board.clear(x, y)
    refresh_sidebar(game)
    game.play(effects.AMMO)
    show_hint(game, Hint.AMMO)


@on_touch(Kind.TORCH)
def torch(game: Game, x: int, y: int) -> None:
    game.world.torches = wrap16(game.world.torches + 1)
    clear_tile(game, x, y)
    refresh_sidebar(game)
    show_hint(game, Hint.TORCH)
    game.play(effects.TORCH)


@on_touch(Kind.GEM)
def gem(game: Game, x: int, y: int) -> None:
    world = game.world
    world.gems, world.health = wrap16(world.gems + 1), wrap16(world.health + 1)
    world.score = wrap16(world.score + GEM_SCORE)
    game.board.clear(x, y)
    refresh_sidebar(game)
    game.play(effects.GEM)
    show_hint(game, Hint.GEM)


@on_touch(Kind.ENERGIZER)
def energizer(game: Game, x: int, y: int) -> None:
    game.play(effects.ENERGIZER)
    clear_tile(game, x, y)
    game.world.energizer_ticks = ENERGIZER_TICKS
    refresh_sidebar(game)
    show_hint(game, Hint.ENERGIZER)
    for stat in game.board.stats:
        tell(game, stat, "ENERGIZE")


def _holds_key(game: Game, number: int) -> bool:
    return bool(game.world.gems >> 8 if number == BLACK else game.world.keys[number - 1])


def _set_key(game: Game, number: int, held: int) -> None:
    if number == BLACK:
        game.world.gems = held << 8 | game.world.gems & BYTE
    else:
        game.world.keys[number - 1] = held
    refresh_sidebar(game)


@on_touch(Kind.KEY)
def key(game: Game, x: int, y: int) -> None:
    number = game.board.colour_at(x, y) % 8
    if _holds_key(game, number):
        show_message(game, f"You already have a {KEY_NAMES[number]} key!")
        game.play(effects.KEY_HELD)
    else:
        game.board.clear(x, y)
        _set_key(game, number, 1)
        show_message(game, f"You now have the {KEY_NAMES[number]} key.")
        game.play(effects.KEY)


@on_touch(Kind.DOOR)
def door(game: Game, x: int, y: int) -> None:
    number = game.board.colour_at(x, y) // 16 % 8
    if _holds_key(game, number):
        clear_tile(game, x, y)
        _set_key(game, number, 0)
        show_message(game, f"The {KEY_NAMES[number]} door is now open.")
        game.play(effects.DOOR_OPENS)
    else:
        show_message(game, f"The {KEY_NAMES[number]} door is locked!")
        game.play(effects.DOOR_LOCKED)
