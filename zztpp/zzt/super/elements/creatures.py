"""Rotons, spiders, dragon pups and pairers."""

from __future__ import annotations

from dataclasses import replace

from zztpp.tiles.arithmetic import BYTE
from zztpp.tiles.cp437 import encode
from zztpp.tiles.directions import IDLE
from zztpp.zzt.elements import creatures
from zztpp.zzt.elements.creatures import creature
from zztpp.zzt.elements.machines import animate
from zztpp.zzt.engine.combat import attack
from zztpp.zzt.engine.stats import move_stat
from zztpp.zzt.engine.steering import random_direction, seek_direction
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.stat import Stat
from zztpp.zzt.super.kinds import SuperKind

PUP_GLYPHS = encode("öóöò")

BEAR = replace(creatures.BEAR, glyph=235, colour=0x02)


def roton(game: GameState, stat: Stat) -> None:
    """A roton hunts or circles the player. The higher its intelligence, the more often it hunts."""
    stat.p3 = (stat.p3 - 1) & BYTE
    dx, dy = seek_direction(game, stat)
    if game.random.roll(10) >= stat.p1:
        # QUIRK(switch_rate_is_only_a_switch): any rate but 0 turns it clockwise, and 0 makes it rest.
        dx, dy = (-dy, dx) if stat.p2 else IDLE
    stat.step_x, stat.step_y = dx, dy
    x, y = stat.x + dx, stat.y + dy
    ahead = game.board.element_at(x, y)
    if game.elements.walkable[ahead]:
        move_stat(game, stat, x, y)
    elif ahead == Kind.PLAYER:
        attack(game, stat, x, y)


ROTON = creature(SuperKind.ROTON, "Roton", 148, 0x0D, cycle=1, score=2, tick=roton)


def _crawl(game: GameState, stat: Stat, dx: int, dy: int) -> bool:
    """Step onto a web or attack the player, and return whether either was there."""
    x, y = stat.x + dx, stat.y + dy
    ahead = game.board.element_at(x, y)
    if ahead == SuperKind.WEB:
        move_stat(game, stat, x, y)
    elif ahead == Kind.PLAYER:
        attack(game, stat, x, y)
    return ahead in (SuperKind.WEB, Kind.PLAYER)


def spider(game: GameState, stat: Stat) -> None:
    """A spider moves only on webs. If its chosen way has none, it tries both sides and then turns back."""
    hunts = game.random.roll(10) < stat.p1
    dx, dy = seek_direction(game, stat) if hunts else random_direction(game)
    if _crawl(game, stat, dx, dy):
        return
    side = 2 * game.random.roll(2) - 1
    for way in ((side * dy, side * dx), (-side * dy, -side * dx), (-dx, -dy)):
        if _crawl(game, stat, *way):
            return


SPIDER = replace(
    creature(SuperKind.SPIDER, "Spider", 15, None, cycle=1, score=3, tick=spider), pushable=False
)


def pup_glyph(game: GameState, _x: int, _y: int) -> int:
    return PUP_GLYPHS[game.tick % len(PUP_GLYPHS)]


DRAGON_PUP = replace(
    creature(SuperKind.DRAGON_PUP, "Dragon pup", 237, 0x04, cycle=2, score=1, tick=animate), draw=pup_glyph
)
PAIRER = creature(SuperKind.PAIRER, "Pairer", 229, 0x01, cycle=2, score=2, tick=None)
