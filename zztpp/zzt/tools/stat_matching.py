"""Finding which stat of one board is the same thing as which stat of another."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.formats import Board, layout_of
from zztpp.zzt.state.kinds import Kind

MOST_PAIRS = 100_000
"""Boards with more pairs of stats than this, far more than ZZT could run, are matched by index."""
_CENTIPEDE = Kind.HEAD, Kind.SEGMENT


class Traits(NamedTuple):
    element: int
    x: int
    y: int
    program: bytes
    settings: tuple[int, ...]


def _program_of(board: Board, index: int) -> bytes:
    owner = layout_of(board).owner_of(board.stats, index)
    return board.stats[index if owner is None else owner].program


def traits_of(board: Board) -> list[Traits]:
    return [
        Traits(
            board[stat.x, stat.y].element if board.has_place(stat.x, stat.y) else Kind.MESSAGE_TIMER,
            stat.x,
            stat.y,
            _program_of(board, index),
            (stat.cycle, stat.p1, stat.p2, stat.p3),
        )
        for index, stat in enumerate(board.stats)
    ]


def _likeness(a: Traits, b: Traits) -> float:
    """Score how alike two stats are. The score is 0 if they cannot be the same thing."""
    distance = abs(a.x - b.x) + abs(a.y - b.y)
    same_sort = a.element == b.element or (a.element in _CENTIPEDE and b.element in _CENTIPEDE)
    if not same_sort and distance:
        return 0
    same_start = a.program.partition(b"\r")[0] == b.program.partition(b"\r")[0]
    return same_sort + same_start + (a.program == b.program) + (a.settings == b.settings) + 2 / (1 + distance)


def match_stats(a: list[Traits], b: list[Traits]) -> dict[int, int]:
    """Map indexes in `a` to those in `b`. ZZT never reorders stats, so the order is kept."""
    if a == b or len(a) * len(b) > MOST_PAIRS:
        return {index: index for index in range(min(len(a), len(b)))}
    # best[i][j] is the highest total likeness with which a[i:] and b[j:] can be paired in order.
    best = [[0.0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) - 1, 0, -1):
        row, below = best[i], best[i + 1]
        for j in range(len(b) - 1, 0, -1):
            row[j] = max(below[j], row[j + 1], below[j + 1] + _likeness(a[i], b[j]))
    pairs, i, j = {0: 0}, 1, 1
    while i < len(a) and j < len(b):
        if (likeness := _likeness(a[i], b[j])) and best[i][j] == best[i + 1][j + 1] + likeness:
            pairs[i] = j
            i, j = i + 1, j + 1
        elif best[i][j] == best[i + 1][j]:
            i += 1
        else:
            j += 1
    return pairs
