"""Bombs. A lit bomb's p1 counts down, and it goes off at 1 and is cleaned up at 0."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import area_around, redraw
from zztpp.zzt.engine.combat import damage_tile
from zztpp.zzt.engine.messages import show_message
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import remove_stat, set_tile
from zztpp.zzt.programs.running import tell
from zztpp.zzt.sound import effects
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import FIRST_BRIGHT, Kind
from zztpp.zzt.state.stat import Stat

LIT_COUNT, BLAST_COUNT = 9, 1


def bomb_glyph(game: GameState, x: int, y: int) -> int:
    countdown = game.board.stat_at(x, y).p1
    return BOMB.glyph if countdown <= BLAST_COUNT else (ord("0") + countdown) & BYTE


def touch_bomb(game: GameState, x: int, y: int, motion: Motion) -> None:
    """Light the bomb, or push it if it is lit already."""
    stat = game.board.stat_at(x, y)
    if stat.p1:
        push(game, stat.x, stat.y, motion.dx, motion.dy)
        return
    stat.p1 = LIT_COUNT
    redraw(game, stat.x, stat.y)
    show_message(game, game.ruleset.wording.bomb_lit)
    game.play(effects.BOMB_LIT)


def count_down(game: GameState, stat: Stat) -> None:
    if not stat.p1:
        return
    stat.p1 -= 1
    x, y = stat.x, stat.y
    redraw(game, x, y)
    if stat.p1 > BLAST_COUNT:
        game.play(effects.BOMB_TICKS[stat.p1 % 2])
    elif stat.p1 == BLAST_COUNT:
        game.play(effects.BLAST)
        _sweep(game, x, y, _blast_tile)
    else:
        remove_stat(game, stat)
        _sweep(game, x, y, _clean_up_tile)


def _sweep(game: GameState, x: int, y: int, treat: Callable[[GameState, int, int], None]) -> None:
    """Treat each tile of the blast's oval, and redraw all those around it."""
    oval = game.ruleset.oval
    for column, row in area_around(game, x, y):
        if oval.contains(column - x, row - y):
            treat(game, column, row)
        redraw(game, column, row)


def _blast_tile(game: GameState, x: int, y: int) -> None:
    board = game.board
    element = board.element_at(x, y)
    if element in (Kind.OBJECT, Kind.SCROLL) and (stat := board.stats.at(x, y)):
        tell(game, stat, "BOMBED")
    if game.elements.destructible[element] or element == game.elements.star:
        damage_tile(game, x, y)
    if board.element_at(x, y) in (Kind.EMPTY, Kind.BREAKABLE):
        set_tile(game, x, y, Kind.BREAKABLE, FIRST_BRIGHT + game.random.roll(7))


def _clean_up_tile(game: GameState, x: int, y: int) -> None:
    if game.board.element_at(x, y) == Kind.BREAKABLE:
        game.board.make_empty(x, y)


BOMB = Element(
    Kind.BOMB, "Bomb", 11, cycle=6, pushable=True, tick=count_down, touch=touch_bomb, draw=bomb_glyph
)
