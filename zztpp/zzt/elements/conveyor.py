"""Conveyors, which turn their eight neighbours by one place."""

from __future__ import annotations

from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.stats import move_stat, set_tile
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.stat import Stat

from .projectiles import SPINNING_GLYPHS

# What is in each of these places moves to the one before it.
CLOCKWISE_ORDER = ((-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0))
COUNTER_ORDER = CLOCKWISE_ORDER[::-1]


def clockwise_glyph(game: GameState, _x: int, _y: int) -> int:
    return SPINNING_GLYPHS[game.tick // 3 % 4]


def counter_glyph(game: GameState, _x: int, _y: int) -> int:
    return SPINNING_GLYPHS[3 - game.tick // 2 % 4]


def convey(game: GameState, stat: Stat) -> None:
    board, pushable, empty = game.board, game.elements.pushable, Kind.EMPTY
    redraw(game, stat.x, stat.y)
    order = CLOCKWISE_ORDER if board.element_at(stat.x, stat.y) == Kind.CLOCKWISE else COUNTER_ORDER
    places = [(stat.x + dx, stat.y + dy) for dx, dy in order]
    # Every decision is made on the tiles as they were before anything moved.
    neighbours = [board.tile_at(x, y) for x, y in places]
    has_room = True
    for element, _ in neighbours:
        if element == empty or not pushable[element]:
            has_room = element == empty
    for number, (element, colour) in enumerate(neighbours):
        if not pushable[element]:
            has_room = False
        elif not has_room:
            has_room = element == empty
        else:
            if game.elements.needs_stat[element]:
                _carry_stat(game, places[number], places[number - 1], element, colour)
            else:
                x, y = places[number - 1]
                set_tile(game, x, y, element, colour)
            next_element, _ = neighbours[(number + 1) % len(neighbours)]
            if not pushable[next_element]:
                board.make_empty(*places[number])
                if game.ruleset.quirks.conveyors_redraw_what_they_leave:
                    redraw(game, *places[number])


def _carry_stat(
    game: GameState, source: tuple[int, int], target: tuple[int, int], element: int, colour: int
) -> None:
    board = game.board
    set_aside = board.tile_at(*source)
    # QUIRK(conveyor_swaps_stats): the first stat carried waits in the last place, and may be taken for
    # the one that was there.
    stat = board.stat_at(*source)
    board.put(*source, element, colour)
    board.make_empty(*target)
    move_stat(game, stat, *target)
    board.put(*source, *set_aside)


CLOCKWISE = Element(Kind.CLOCKWISE, "Clockwise", 47, cycle=3, tick=convey, draw=clockwise_glyph)
COUNTER = Element(Kind.COUNTER, "Counter", 92, cycle=2, tick=convey, draw=counter_glyph)
