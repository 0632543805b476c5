"""A board record as the engine would draw it, lit and at rest."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from zztpp.formats import Board
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles import CellScreen
from zztpp.zzt.display.drawing import redraw_all
from zztpp.zzt.game import Game


@cache
def _easel() -> Game:
    return Game()


def portrait(board: Board) -> CellScreen:
    game = _easel()
    game.board.load(replace(board, settings=replace(board.settings, dark=0)))
    redraw_all(game)
    game.events.clear()
    game.noted.clear()
    picture = CellScreen(WIDTH, HEIGHT)
    picture.stamp(game.screen, 0, 0)
    return picture
