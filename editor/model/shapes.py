"""Sets of spots: lines, boxes, floods, and how far along a gradient each lies."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from math import hypot
from typing import NamedTuple

from zztpp.editor.model.board_edits import Spot
from zztpp.editor.model.games import game_of
from zztpp.formats import Board
from zztpp.tiles.directions import SIDES
from zztpp.zzt.state.kinds import Kind

CELL_ASPECT = 14 / 8
"""A cell is this many times as tall as it is wide."""


@cache
def _spots(width: int, height: int) -> tuple[Spot, ...]:
    return tuple(box((1, 1), (width, height)))


def all_spots(board: Board) -> tuple[Spot, ...]:
    """Return every spot of a board, row by row."""
    return _spots(board.width, board.height)


def nearest_spot(board: Board, x: int, y: int) -> Spot:
    return max(1, min(x, board.width)), max(1, min(y, board.height))


def line(start: Spot, end: Spot) -> list[Spot]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    spots = ((x + round(dx * step / steps), y + round(dy * step / steps)) for step in range(steps + 1))
    return list(dict.fromkeys(spots))


def box(corner: Spot, opposite: Spot) -> list[Spot]:
    """List the spots of a filled rectangle."""
    (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def frame(corner: Spot, opposite: Spot) -> list[Spot]:
    """List the spots of a rectangle's outline."""
    columns, rows = zip(corner, opposite, strict=True)
    return [(x, y) for x, y in box(corner, opposite) if x in columns or y in rows]


def similar(board: Board, spot: Spot) -> set[Spot]:
    """Return every spot with the same element and colour as this one. The colour of an empty is ignored."""
    element, colour = board[spot]
    tiles = zip(all_spots(board), board.elements, board.colours, strict=True)
    any_colour = element == Kind.EMPTY
    return {
        other
        for other, other_element, other_colour in tiles
        if other_element == element and (any_colour or other_colour == colour)
    }


def flood(board: Board, spot: Spot) -> set[Spot]:
    """Return the similar spots that are connected to this one."""
    unvisited, found = similar(board, spot) - {spot}, [spot]
    for x, y in found:
        for dx, dy in SIDES:
            if (x + dx, y + dy) in unvisited:
                unvisited.remove((x + dx, y + dy))
                found.append((x + dx, y + dy))
    return set(found)


def in_sight(board: Board, spot: Spot) -> list[Spot]:
    """List the spots that a player at this one sees: those in view, and if it is dark in a torch's light."""
    (x, y), ruleset = spot, game_of(board).ruleset
    view = ruleset.screen.viewport
    left = max(min(x - view.width // 2, board.width - view.width + 1), 1)
    top = max(min(y - view.height // 2, board.height - view.height + 1), 1)
    in_view = box((left, top), (left + view.width - 1, top + view.height - 1))
    return [at for at in in_view if not board.settings.dark or ruleset.oval.contains(at[0] - x, at[1] - y)]


def _linear(x: float, y: float, dx: float, dy: float) -> float:
    return (x * dx + y * dy) / (dx * dx + dy * dy or 1)


def _bilinear(x: float, y: float, dx: float, dy: float) -> float:
    return abs(_linear(x, y, dx, dy))


def _tall_radial(x: float, y: float, dx: float, dy: float) -> float:
    return hypot(x, y) / (hypot(dx, dy) or 1)


def _round_radial(x: float, y: float, dx: float, dy: float) -> float:
    return _tall_radial(x, y * CELL_ASPECT, dx, dy * CELL_ASPECT)


class Gradient(NamedTuple):
    name: str
    share: Callable[[float, float, float, float], float]
    """It takes a spot and the end, both measured from the start, and gives 0 at the start, 1 at the end."""


GRADIENTS = {
    "l": Gradient("Linear", _linear),
    "b": Gradient("Bilinear", _bilinear),
    "r": Gradient("Radial, round", _round_radial),
    "u": Gradient("Radial, tall", _tall_radial),
}
"""Each gradient is listed under the key that chooses it."""
