"""Walls, floors and what can be pushed. Edges and passages are in ../travel.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.tiles.arithmetic import SIDES
from zztpp.tiles.cp437 import encode
from zztpp.zzt.engine.messages import SHORT_TIME, Hint, show_hint, show_message
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import clear_tile, set_tile
from zztpp.zzt.sound import effects
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.moments import on_draw, on_touch

if TYPE_CHECKING:
    from ..game import Game

FAKE_HINT_TIME = 150
LINE_GLYPHS = encode("∙╨╥║╡╝╗╣╞╚╔╠═╩╦╬")
"""By the sum of 1, 2, 4 and 8 for a neighbour to the north, south, west and east."""


@on_touch(Kind.WATER)
def water(game: Game, _x: int, _y: int) -> None:
    game.play(effects.WATER)
    show_message(game, "Your way is blocked by water.", SHORT_TIME)


@on_touch(Kind.FOREST)
def forest(game: Game, x: int, y: int) -> None:
    clear_tile(game, x, y)
    game.play(effects.FOREST)
    show_hint(game, Hint.FOREST)


@on_touch(Kind.BOULDER, Kind.SLIDER_NS, Kind.SLIDER_EW)
def shove(game: Game, x: int, y: int) -> None:
    push(game, x, y, game.input.dx, game.input.dy)
    game.play(effects.PUSH)


@on_touch(Kind.FAKE)
def fake(game: Game, _x: int, _y: int) -> None:
    show_hint(game, Hint.FAKE, FAKE_HINT_TIME)


@on_touch(Kind.INVISIBLE)
def invisible(game: Game, x: int, y: int) -> None:
    set_tile(game, x, y, Kind.NORMAL, game.board.colour_at(x, y))
    game.play(effects.INVISIBLE)
    show_message(game, "You are blocked by an invisible wall.", SHORT_TIME)


@on_draw(Kind.LINE)
def line_glyph(game: Game, x: int, y: int) -> int:
    joins = 0
    for side, (dx, dy) in enumerate(SIDES):
        if game.board.element_at(x + dx, y + dy) in (Kind.LINE, Kind.EDGE):
            joins |= 1 << side
    return LINE_GLYPHS[joins]
