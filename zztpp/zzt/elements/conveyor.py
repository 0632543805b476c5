"""Conveyors, which turn their eight neighbours by one place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.stats import clear_tile, move_stat, set_tile
from zztpp.zzt.state.kinds import ELEMENTS, PUSHABLE, Kind
from zztpp.zzt.state.moments import on_draw, on_tick

from .projectiles import SPINNING

if TYPE_CHECKING:
    from zztpp.zzt.state.stat import Stat

    from ..game import Game

# What is in each of these places moves to the one before it.
CLOCKWISE = ((-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0))
COUNTER = CLOCKWISE[::-1]
NEEDS_STAT = ELEMENTS.column(lambda element: element.cycle is not None)


@on_draw(Kind.CLOCKWISE)
def clockwise_glyph(game: Game, _x: int, _y: int) -> int:
    return SPINNING[game.tick // 3 % 4]


@on_draw(Kind.COUNTER)
def counter_glyph(game: Game, _x: int, _y: int) -> int:
    return SPINNING[3 - game.tick // 2 % 4]


@on_tick(Kind.CLOCKWISE, Kind.COUNTER)
def convey(game: Game, stat: Stat) -> None:
    board = game.board
    redraw(game, stat.x, stat.y)
    order = CLOCKWISE if board.element_at(stat.x, stat.y) == Kind.CLOCKWISE else COUNTER
    places = [(stat.x + dx, stat.y + dy) for dx, dy in order]
    # Every decision is made on the tiles as they were before anything moved.
    tiles = [board.tile_at(x, y) for x, y in places]
    flowing = True
    for element, _ in tiles:
        if element == Kind.EMPTY or not PUSHABLE[element]:
            flowing = element == Kind.EMPTY
    for number, (element, colour) in enumerate(tiles):
        if not PUSHABLE[element]:
            flowing = False
        elif not flowing:
            flowing = element == Kind.EMPTY
        else:
            if NEEDS_STAT[element]:
                _carry_stat(game, places[number], places[number - 1], element, colour)
            else:
                set_tile(game, *places[number - 1], element, colour)
            if not PUSHABLE[tiles[(number + 1) % len(tiles)][0]]:
                clear_tile(game, *places[number])


def _carry_stat(
    game: Game, source: tuple[int, int], target: tuple[int, int], element: int, colour: int
) -> None:
    board = game.board
    set_aside = board.tile_at(*source)
    # QUIRK(conveyor_swaps_stats): the first stat carried waits in the last place, and may be taken for
    # the one that was there.
    stat = board.stat_at(*source)
    board.put(*source, element, colour)
    board.clear(*target)
    move_stat(game, stat, *target)
    board.put(*source, *set_aside)
