"""Sets of spots: lines, boxes, floods, and how far along a gradient each lies."""

from __future__ import annotations

from collections.abc import Callable
from math import hypot

from zztpp.editor.model.board_edits import Spot
from zztpp.formats import Board
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles.directions import SIDES
from zztpp.zzt.state.kinds import Kind

EVERYWHERE = [(x, y) for y in range(1, HEIGHT + 1) for x in range(1, WIDTH + 1)]
CELL_SHAPE = 14 / 8
"""How much taller than wide a cell is."""


def clamped(x: int, y: int) -> Spot:
    return max(1, min(x, WIDTH)), max(1, min(y, HEIGHT))


def line(start: Spot, end: Spot) -> list[Spot]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return [*dict.fromkeys((x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(steps + 1))]


def box(corner: Spot, opposite: Spot) -> list[Spot]:
    (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def frame(corner: Spot, opposite: Spot) -> list[Spot]:
    columns, rows = zip(corner, opposite, strict=True)
    return [(x, y) for x, y in box(corner, opposite) if x in columns or y in rows]


def similar(board: Board, spot: Spot) -> set[Spot]:
    """The same element in the same colour. Empties match in any, as theirs is not seen."""
    element, colour = board[spot]
    tiles = zip(EVERYWHERE, board.elements, board.colours, strict=True)
    return {other for other, e, c in tiles if e == element and (c == colour or e == Kind.EMPTY)}


def flood(board: Board, spot: Spot) -> set[Spot]:
    left, found = similar(board, spot) - {spot}, [spot]
    for x, y in found:
        for dx, dy in SIDES:
            if (x + dx, y + dy) in left:
                left.remove((x + dx, y + dy))
                found.append((x + dx, y + dy))
    return set(found)


def _linear(x: float, y: float, dx: float, dy: float) -> float:
    return (x * dx + y * dy) / (dx * dx + dy * dy or 1)


GRADIENTS: dict[str, tuple[str, Callable[[float, float, float, float], float]]] = {
    "l": ("Linear", _linear),
    "b": ("Bilinear", lambda x, y, dx, dy: abs(_linear(x, y, dx, dy))),
    "r": ("Radial, round", lambda x, y, dx, dy: hypot(x, y * CELL_SHAPE) / (hypot(dx, dy * CELL_SHAPE) or 1)),
    "u": ("Radial, tall", lambda x, y, dx, dy: hypot(x, y) / (hypot(dx, dy) or 1)),
}
"""By key. Each takes a spot and the end, both measured from the start. It gives 0 there and 1 at the end."""
