"""Bullets and stars."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.oop.messages import tell
from zztpp.tiles.arithmetic import BYTE, Direction, wrap16
from zztpp.tiles.cp437 import encode
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import BY_PLAYER, add_score, attack
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import move_stat, remove_acting_stat, remove_stat
from zztpp.zzt.engine.steering import seek_direction
from zztpp.zzt.sound import effects
from zztpp.zzt.state.kinds import DESTRUCTIBLE, FIRST_BRIGHT, SCORE, WALKABLE, WHITE, Kind
from zztpp.zzt.state.moments import on_draw, on_tick

if TYPE_CHECKING:
    from zztpp.zzt.state.stat import Stat

    from ..game import Game

SPINNING = encode("│/─\\")


def next_rainbow_colour(colour: int) -> int:
    colour = (colour + 1) & BYTE
    return FIRST_BRIGHT if colour > WHITE else colour


def bullet(game: Game, stat: Stat, may_bounce: bool = True) -> None:
    board = game.board
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    ahead = board.element_at(x, y)
    if WALKABLE[ahead] or ahead == Kind.WATER:
        move_stat(game, stat, x, y)
    elif ahead in (Kind.BREAKABLE, Kind.PLAYER) or (DESTRUCTIBLE[ahead] and stat.p1 == BY_PLAYER):
        if SCORE[ahead]:
            add_score(game, SCORE[ahead])
        attack(game, stat, x, y)
    elif may_bounce and (bounce := _bounce(game, stat)):
        stat.step_x, stat.step_y = map(wrap16, bounce)
        game.play(effects.RICOCHET)
        bullet(game, stat, may_bounce=False)
    else:
        remove_acting_stat(game, stat)
        if ahead in (Kind.OBJECT, Kind.SCROLL):
            tell(game, board.stat_at(x, y), "SHOT")


on_tick(Kind.BULLET)(bullet)


def _bounce(game: Game, stat: Stat) -> Direction | None:
    """A blocked bullet flies away from a ricochet ahead of it or beside it."""
    dx, dy = stat.step_x, stat.step_y
    for side_x, side_y in ((dx, dy), (dy, dx), (-dy, -dx)):
        if game.board.element_at(stat.x + side_x, stat.y + side_y) == Kind.RICOCHET:
            return -side_x, -side_y
    return None


@on_draw(Kind.STAR)
def star_glyph(game: Game, x: int, y: int) -> int:
    # QUIRK(drawing_changes_a_star): its colour on the board moves on with every redraw, whatever the cause.
    game.board.set_colour(x, y, next_rainbow_colour(game.board.colour_at(x, y)))
    return SPINNING[game.tick % 4]


@on_tick(Kind.STAR)
def star(game: Game, stat: Stat) -> None:
    stat.p2 = (stat.p2 - 1) & BYTE
    if stat.p2 == 0:
        remove_stat(game, stat)
    elif stat.p2 % 2:
        redraw(game, stat.x, stat.y)
    else:
        _chase(game, stat)


def _chase(game: Game, stat: Stat) -> None:
    board = game.board
    stat.step_x, stat.step_y = seek_direction(game, stat)
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    ahead = board.element_at(x, y)
    if ahead in (Kind.PLAYER, Kind.BREAKABLE):
        attack(game, stat, x, y)
        return
    if not WALKABLE[ahead]:
        push(game, x, y, stat.step_x, stat.step_y)
        ahead = board.element_at(x, y)
    if WALKABLE[ahead] or ahead == Kind.WATER:
        move_stat(game, stat, stat.x + stat.step_x, stat.y + stat.step_y)
