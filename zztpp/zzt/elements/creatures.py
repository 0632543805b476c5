"""Lions, tigers, bears and the rest. For most, p1 is intelligence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.tiles.arithmetic import IDLE, SIDES, Direction, sign
from zztpp.tiles.cp437 import encode
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import BY_ENEMY, attack, damage_stat, shoot
from zztpp.zzt.engine.stats import add_stat, move_stat, remove_stat, set_tile
from zztpp.zzt.engine.steering import random_direction, seek_direction
from zztpp.zzt.sound import effects
from zztpp.zzt.state.kinds import ELEMENTS, WALKABLE, Kind
from zztpp.zzt.state.moments import on_draw, on_tick, on_touch

if TYPE_CHECKING:
    from zztpp.zzt.state.stat import Stat

    from ..game import Game

FIRES_STARS = 0x80
"""The bit of p2 that makes a tiger or gun throw stars; the rest is its rate."""
AIM_RANGE = 2
KEENEST_BEAR = 8
GUN_GLYPHS = encode("↑→↓←")


@on_touch(Kind.BEAR, Kind.RUFFIAN, Kind.LION, Kind.TIGER, Kind.HEAD, Kind.SEGMENT, Kind.BULLET, Kind.STAR)
def run_into(game: Game, x: int, y: int) -> None:
    attack(game, game.board.player, x, y)


def _prowl(game: Game, stat: Stat) -> Direction:
    """Wander or hunt; the higher its intelligence, the more often it hunts."""
    return random_direction(game) if game.random.roll(10) > stat.p1 else seek_direction(game, stat)


@on_tick(Kind.LION)
def lion(game: Game, stat: Stat) -> None:
    dx, dy = _prowl(game, stat)
    x, y = stat.x + dx, stat.y + dy
    ahead = game.board.element_at(x, y)
    if WALKABLE[ahead]:
        move_stat(game, stat, x, y)
    elif ahead == Kind.PLAYER:
        attack(game, stat, x, y)


@on_tick(Kind.SHARK)
def shark(game: Game, stat: Stat) -> None:
    dx, dy = _prowl(game, stat)
    x, y = stat.x + dx, stat.y + dy
    ahead = game.board.element_at(x, y)
    if ahead == Kind.WATER:
        move_stat(game, stat, x, y)
    elif ahead == Kind.PLAYER:
        attack(game, stat, x, y)


def _projectile(stat: Stat) -> int:
    return Kind.STAR if stat.p2 & FIRES_STARS else Kind.BULLET


def _aimed_shot(game: Game, stat: Stat) -> None:
    player, projectile = game.board.player, _projectile(stat)
    if abs(stat.x - player.x) <= AIM_RANGE and shoot(
        game, projectile, stat, 0, sign(player.y - stat.y), BY_ENEMY
    ):
        return
    if abs(stat.y - player.y) <= AIM_RANGE:
        shoot(game, projectile, stat, sign(player.x - stat.x), 0, BY_ENEMY)


@on_tick(Kind.TIGER)
def tiger(game: Game, stat: Stat) -> None:
    if game.random.roll(10) * 3 <= stat.p2 & ~FIRES_STARS:
        _aimed_shot(game, stat)
    lion(game, stat)


@on_draw(Kind.SPINNING_GUN)
def gun_glyph(game: Game, _x: int, _y: int) -> int:
    return GUN_GLYPHS[game.tick % 8 // 2]


@on_tick(Kind.SPINNING_GUN)
def spinning_gun(game: Game, stat: Stat) -> None:
    redraw(game, stat.x, stat.y)
    if game.random.roll(9) >= stat.p2 & ~FIRES_STARS:
        return
    if game.random.roll(9) <= stat.p1:
        _aimed_shot(game, stat)
    else:
        shoot(game, _projectile(stat), stat, *random_direction(game), BY_ENEMY)


@on_tick(Kind.BEAR)
def bear(game: Game, stat: Stat) -> None:
    """It sleeps until the player is near its row or column."""
    player, reach = game.board.player, KEENEST_BEAR - stat.p1
    x, y = stat.x, stat.y
    if x != player.x and abs(y - player.y) <= reach:
        x += sign(player.x - x)
    elif abs(x - player.x) <= reach:
        y += sign(player.y - y)
    ahead = game.board.element_at(x, y)
    if WALKABLE[ahead]:
        move_stat(game, stat, x, y)
    elif ahead in (Kind.PLAYER, Kind.BREAKABLE):
        attack(game, stat, x, y)


def _changes_pace(game: Game, ruffian: Stat) -> bool:
    return game.random.roll(17) >= ruffian.p2 + 8


@on_tick(Kind.RUFFIAN)
def ruffian(game: Game, stat: Stat) -> None:
    """It rests, then dashes."""
    if not stat.step_x and not stat.step_y:
        if _changes_pace(game, stat):
            hunts = game.random.roll(9) <= stat.p1
            stat.step_x, stat.step_y = seek_direction(game, stat) if hunts else random_direction(game)
        return
    player = game.board.player
    if (stat.x == player.x or stat.y == player.y) and game.random.roll(9) <= stat.p1:
        stat.step_x, stat.step_y = seek_direction(game, stat)
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    ahead = game.board.element_at(x, y)
    if ahead == Kind.PLAYER:
        attack(game, stat, x, y)
        return
    if WALKABLE[ahead]:
        move_stat(game, stat, x, y)
        if not _changes_pace(game, stat):
            return
    stat.step_x, stat.step_y = IDLE


@on_tick(Kind.SLIME)
def slime(game: Game, stat: Stat) -> None:
    """Every p2 + 1 turns it spreads to all sides, and leaves a breakable wall."""
    if stat.p1 < stat.p2:
        stat.p1 += 1
        return
    board = game.board
    stat.p1 = 0
    x, y = stat.x, stat.y
    colour, has_moved = board.colour_at(x, y), False
    for dx, dy in SIDES:
        if not WALKABLE[board.element_at(x + dx, y + dy)]:
            continue
        if has_moved:
            add_stat(game, x + dx, y + dy, Kind.SLIME, colour, ELEMENTS[Kind.SLIME].cycle or 0).p2 = stat.p2
        else:
            has_moved = True
            move_stat(game, stat, x + dx, y + dy)
            set_tile(game, x, y, Kind.BREAKABLE, colour)
    if not has_moved:
        remove_stat(game, stat)
        set_tile(game, x, y, Kind.BREAKABLE, colour)


@on_touch(Kind.SLIME)
def touch_slime(game: Game, x: int, y: int) -> None:
    colour = game.board.colour_at(x, y)
    damage_stat(game, game.board.stat_at(x, y))
    set_tile(game, x, y, Kind.BREAKABLE, colour)
    game.play(effects.SLIME)
