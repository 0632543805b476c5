"""What the player picks up, and the doors that keys open."""

from __future__ import annotations

from zztpp.formats.records import ENCODING
from zztpp.tiles.arithmetic import BYTE, wrap16
from zztpp.zzt.engine.messages import show_hint, show_message
from zztpp.zzt.programs.running import tell
from zztpp.zzt.sound import effects
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import COLOUR_NAMES, Kind
from zztpp.zzt.state.ruleset import Lines

GEM_SCORE, ENERGIZER_TICKS = 10, 75

# QUIRK(black_key): key 0 lies just before the seven real ones, in the high byte of the gem count.
# Its name is likewise whatever lies before the seven real names.
BLACK_KEY = 0
_BLACK_NAME = b".-\x05....\\\x04Blue\0\0\0\0\x05Green\0\0\0\x04Cyan\0\0\0\0\x03Red\0\0\0\0\0\x06P"
KEY_NAMES = (_BLACK_NAME.decode(ENCODING), *COLOUR_NAMES)


def take_ammo(game: GameState, x: int, y: int, _motion: Motion) -> None:
    game.world.ammo = wrap16(game.world.ammo + game.ruleset.shots_per_box)
    game.movement.vacate_for_player(game, x, y)
    game.display.refresh_sidebar(game)
    game.play(effects.AMMO)
    show_hint(game, game.ruleset.wording.ammo_hint)


AMMO = Element(Kind.AMMO, "Ammo", 132, 0x03, pushable=True, touch=take_ammo)


def take_gem(game: GameState, x: int, y: int, _motion: Motion) -> None:
    world = game.world
    world.gems = wrap16(world.gems + 1)
    world.health = wrap16(world.health + game.ruleset.health_per_gem)
    world.score = wrap16(world.score + GEM_SCORE)
    game.movement.vacate_for_player(game, x, y)
    game.display.refresh_sidebar(game)
    game.play(effects.GEM)
    show_hint(game, game.ruleset.wording.gem_hint)


GEM = Element(Kind.GEM, "Gem", 4, destructible=True, pushable=True, touch=take_gem)


def take_energizer(game: GameState, x: int, y: int, _motion: Motion) -> None:
    game.play(effects.ENERGIZER)
    game.movement.vacate(game, x, y)
    game.world.energizer_ticks = ENERGIZER_TICKS
    game.display.refresh_sidebar(game)
    show_hint(game, game.ruleset.wording.energizer_hint)
    for stat in game.board.stats:
        tell(game, stat, "ENERGIZE")


ENERGIZER = Element(Kind.ENERGIZER, "Energizer", 127, 0x05, touch=take_energizer)


def _holds_key(game: GameState, number: int) -> bool:
    return bool(game.world.gems >> 8 if number == BLACK_KEY else game.world.keys[number - 1])


def _set_key(game: GameState, number: int, held: int) -> None:
    if number == BLACK_KEY:
        game.world.gems = held << 8 | game.world.gems & BYTE
    else:
        game.world.keys[number - 1] = held
    game.display.refresh_sidebar(game)


def _show_key_message(game: GameState, lines: Lines, number: int) -> None:
    show_message(game, tuple(line.format(colour=KEY_NAMES[number]) for line in lines))


def take_key(game: GameState, x: int, y: int, _motion: Motion) -> None:
    number = game.board.colour_at(x, y) % 8
    if _holds_key(game, number):
        _show_key_message(game, game.ruleset.wording.key_already_held, number)
        game.play(effects.KEY_HELD)
    else:
        game.movement.vacate_for_player(game, x, y)
        _set_key(game, number, 1)
        _show_key_message(game, game.ruleset.wording.key_taken, number)
        game.play(effects.KEY)


KEY = Element(Kind.KEY, "Key", 12, pushable=True, touch=take_key)


def try_door(game: GameState, x: int, y: int, _motion: Motion) -> None:
    """A door takes the key of its background colour."""
    number = game.board.colour_at(x, y) // 16 % 8
    if _holds_key(game, number):
        game.movement.vacate(game, x, y)
        _set_key(game, number, 0)
        _show_key_message(game, game.ruleset.wording.door_opened, number)
        game.play(effects.DOOR_OPENS)
    else:
        _show_key_message(game, game.ruleset.wording.door_locked, number)
        game.play(effects.DOOR_LOCKED)


DOOR = Element(Kind.DOOR, "Door", 10, colours_background=True, touch=try_door)
