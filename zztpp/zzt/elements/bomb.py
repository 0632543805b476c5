"""Bombs, whose p1 counts down from 9."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.oop.messages import tell
from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import area_around, in_oval, redraw
from zztpp.zzt.engine.combat import damage_tile
from zztpp.zzt.engine.messages import show_message
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import remove_stat, set_tile
from zztpp.zzt.sound import effects
from zztpp.zzt.state.kinds import DESTRUCTIBLE, FIRST_BRIGHT, GLYPH, Kind
from zztpp.zzt.state.moments import on_draw, on_tick, on_touch

if TYPE_CHECKING:
    from zztpp.zzt.state.stat import Stat

    from ..game import Game

FUSE, BLAST = 9, 1


@on_draw(Kind.BOMB)
def bomb_glyph(game: Game, x: int, y: int) -> int:
    countdown = game.board.stat_at(x, y).p1
    return GLYPH[Kind.BOMB] if countdown <= BLAST else (ord("0") + countdown) & BYTE


@on_touch(Kind.BOMB)
def touch_bomb(game: Game, x: int, y: int) -> None:
    stat = game.board.stat_at(x, y)
    if stat.p1:
        push(game, stat.x, stat.y, game.input.dx, game.input.dy)
        return
    stat.p1 = FUSE
    redraw(game, stat.x, stat.y)
    show_message(game, "Bomb activated!")
    game.play(effects.BOMB_LIT)


@on_tick(Kind.BOMB)
def count_down(game: Game, stat: Stat) -> None:
    if not stat.p1:
        return
    stat.p1 -= 1
    x, y = stat.x, stat.y
    redraw(game, x, y)
    if stat.p1 > BLAST:
        game.play(effects.BOMB_TICKS[stat.p1 % 2])
        return
    if stat.p1 == BLAST:
        game.play(effects.BLAST)
        treat = _blast
    else:
        remove_stat(game, stat)
        treat = _clean_up
    for column, row in area_around(x, y):
        if in_oval(column - x, row - y):
            treat(game, column, row)
        redraw(game, column, row)


def _blast(game: Game, x: int, y: int) -> None:
    board = game.board
    element = board.element_at(x, y)
    if element in (Kind.OBJECT, Kind.SCROLL) and (stat := board.stats.at(x, y)):
        tell(game, stat, "BOMBED")
    if DESTRUCTIBLE[element] or element == Kind.STAR:
        damage_tile(game, x, y)
    if board.element_at(x, y) in (Kind.EMPTY, Kind.BREAKABLE):
        set_tile(game, x, y, Kind.BREAKABLE, FIRST_BRIGHT + game.random.roll(7))


def _clean_up(game: Game, x: int, y: int) -> None:
    if game.board.element_at(x, y) == Kind.BREAKABLE:
        game.board.clear(x, y)
