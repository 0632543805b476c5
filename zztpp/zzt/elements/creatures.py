"""Lions, tigers, bears and the rest. For most of them, p1 is intelligence."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles.arithmetic import sign
from zztpp.tiles.cp437 import encode
from zztpp.tiles.directions import IDLE, SIDES
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import BY_ENEMY, attack, damage_stat, shoot
from zztpp.zzt.engine.stats import add_stat, move_stat, remove_stat, set_tile
from zztpp.zzt.engine.steering import random_direction, seek_direction
from zztpp.zzt.sound import effects
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.stat import Stat

from .projectiles import PLAYER_OR_BREAKABLE, run_into

FIRES_STARS, FIRING_RATE = 0x80, 0x7F
"""These are the bits of a tiger's or gun's p2."""
AIM_RANGE = 2
KEENEST_BEAR = 8
GUN_GLYPHS = encode("↑→↓←")


def creature(
    kind: int,
    name: str,
    glyph: int,
    colour: int | None,
    cycle: int,
    score: int,
    tick: Callable[[GameState, Stat], None] | None,
) -> Element:
    """Describe a creature that can be shot and pushed, and that fights a player who runs into it."""
    return Element(
        kind,
        name,
        glyph,
        colour,
        cycle,
        destructible=True,
        pushable=True,
        score=score,
        tick=tick,
        touch=run_into,
    )


def lion(game: GameState, stat: Stat) -> None:
    """A lion wanders or hunts. The higher its intelligence, the more often it hunts."""
    wanders = game.random.roll(10) > stat.p1
    dx, dy = random_direction(game) if wanders else seek_direction(game, stat)
    x, y = stat.x + dx, stat.y + dy
    if move_stat(game, stat, x, y, game.elements.walkable) == Kind.PLAYER:
        attack(game, stat, x, y)


LION = creature(Kind.LION, "Lion", 234, 0x0C, cycle=2, score=1, tick=lion)


def shark(game: GameState, stat: Stat) -> None:
    """A shark moves like a lion, but only in water."""
    wanders = game.random.roll(10) > stat.p1
    dx, dy = random_direction(game) if wanders else seek_direction(game, stat)
    x, y = stat.x + dx, stat.y + dy
    ahead = game.board.element_at(x, y)
    if ahead == Kind.WATER:
        move_stat(game, stat, x, y)
    elif ahead == Kind.PLAYER:
        attack(game, stat, x, y)


SHARK = Element(Kind.SHARK, "Shark", 94, 0x07, cycle=3, tick=shark)


def _fire(game: GameState, stat: Stat, dx: int, dy: int) -> bool:
    projectile = game.elements.star if stat.p2 & FIRES_STARS else game.elements.bullet
    return shoot(game, projectile, stat, dx, dy, BY_ENEMY)


def _fire_at_player(game: GameState, stat: Stat) -> None:
    """Fire along the column if the player is near it. Failing that, try the row."""
    player = game.board.player
    has_fired = abs(stat.x - player.x) <= AIM_RANGE and _fire(game, stat, 0, sign(player.y - stat.y))
    if not has_fired and abs(stat.y - player.y) <= AIM_RANGE:
        _fire(game, stat, sign(player.x - stat.x), 0)


def tiger(game: GameState, stat: Stat) -> None:
    """A tiger is a lion that may first fire at the player."""
    if game.random.roll(10) * 3 <= stat.p2 & FIRING_RATE:
        _fire_at_player(game, stat)
    lion(game, stat)


TIGER = creature(Kind.TIGER, "Tiger", 227, 0x0B, cycle=2, score=2, tick=tiger)


def gun_glyph(game: GameState, _x: int, _y: int) -> int:
    return GUN_GLYPHS[game.tick % 8 // 2]


def spinning_gun(game: GameState, stat: Stat) -> None:
    redraw(game, stat.x, stat.y)
    if game.random.roll(9) >= stat.p2 & FIRING_RATE:
        return
    if game.random.roll(9) <= stat.p1:
        _fire_at_player(game, stat)
    else:
        dx, dy = random_direction(game)
        _fire(game, stat, dx, dy)


SPINNING_GUN = Element(Kind.SPINNING_GUN, "Spinning gun", 24, cycle=2, tick=spinning_gun, draw=gun_glyph)


def bear(game: GameState, stat: Stat) -> None:
    """A bear sleeps until the player is near its row or column."""
    player, reach = game.board.player, KEENEST_BEAR - stat.p1
    x, y = stat.x, stat.y
    if x != player.x and abs(y - player.y) <= reach:
        x += sign(player.x - x)
    elif abs(x - player.x) <= reach:
        y += sign(player.y - y)
    if move_stat(game, stat, x, y, game.elements.walkable) in PLAYER_OR_BREAKABLE:
        attack(game, stat, x, y)


BEAR = creature(Kind.BEAR, "Bear", 153, 0x06, cycle=3, score=1, tick=bear)


def _changes_pace(game: GameState, ruffian: Stat) -> bool:
    resting_time = ruffian.p2
    return game.random.roll(17) >= resting_time + 8


def ruffian(game: GameState, stat: Stat) -> None:
    """A ruffian rests, and then dashes."""
    if not stat.step_x and not stat.step_y:
        if _changes_pace(game, stat):
            hunts = game.random.roll(9) <= stat.p1
            stat.step_x, stat.step_y = seek_direction(game, stat) if hunts else random_direction(game)
        return
    player = game.board.player
    if (stat.x == player.x or stat.y == player.y) and game.random.roll(9) <= stat.p1:
        stat.step_x, stat.step_y = seek_direction(game, stat)
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    ahead = move_stat(game, stat, x, y, game.elements.walkable)
    if ahead is None:
        if _changes_pace(game, stat):
            stat.step_x, stat.step_y = IDLE
    elif ahead == Kind.PLAYER:
        attack(game, stat, x, y)
    else:
        stat.step_x, stat.step_y = IDLE


RUFFIAN = creature(Kind.RUFFIAN, "Ruffian", 5, 0x0D, cycle=1, score=2, tick=ruffian)


def slime(game: GameState, stat: Stat) -> None:
    """Every p2 + 1 turns a slime spreads to all sides, and leaves a breakable wall."""
    if stat.p1 < stat.p2:
        stat.p1 += 1
        return
    board = game.board
    stat.p1 = 0
    x, y = stat.x, stat.y
    colour, has_moved = board.colour_at(x, y), False
    for dx, dy in SIDES:
        if not game.elements.walkable[board.element_at(x + dx, y + dy)]:
            continue
        if has_moved:
            offspring = add_stat(
                game, x + dx, y + dy, Kind.SLIME, colour, game.elements[Kind.SLIME].cycle or 0
            )
            offspring.p2 = stat.p2
        else:
            has_moved = True
            move_stat(game, stat, x + dx, y + dy)
            set_tile(game, x, y, Kind.BREAKABLE, colour)
    if not has_moved:
        remove_stat(game, stat)
        set_tile(game, x, y, Kind.BREAKABLE, colour)


def touch_slime(game: GameState, x: int, y: int, _motion: Motion) -> None:
    colour = game.board.colour_at(x, y)
    damage_stat(game, game.board.stat_at(x, y))
    set_tile(game, x, y, Kind.BREAKABLE, colour)
    game.play(effects.SLIME)


SLIME = Element(Kind.SLIME, "Slime", 42, cycle=3, tick=slime, touch=touch_slime)
