"""Where each board lies when a world's exits are laid out as a map."""

from __future__ import annotations

from collections.abc import Sequence
from math import isqrt

from zztpp.tiles.directions import SIDES

Place = tuple[int, int]


def lay_out(exits: Sequence[Sequence[int]]) -> dict[int, Place]:
    """Give each board a column and row. Linked boards touch, and a gap separates the linked groups."""
    links: list[list[tuple[int, int, int]]] = [[] for _ in exits]
    real_exits = [
        (board, other, dx, dy)
        for board, sides in enumerate(exits)
        for other, (dx, dy) in zip(sides, SIDES, strict=True)
        if 0 < other < len(exits)
    ]
    for board, other, dx, dy in real_exits:
        links[board].append((other, dx, dy))
    # An exit also links its two boards the other way, but a board's own exits come first.
    for board, other, dx, dy in real_exits:
        links[other].append((board, -dx, -dy))
    groups, seen = [], set()
    for first in range(len(exits)):
        if first not in seen:
            seen.add(first)
            groups.append(_place_linked_boards(first, links, seen))
    return _arrange_groups(groups)


def _place_linked_boards(
    first: int, links: list[list[tuple[int, int, int]]], seen: set[int]
) -> dict[int, Place]:
    """Place all that is linked to the first board. A board whose place is taken is left for a later group."""
    at, waiting = {(0, 0): first}, [(first, 0, 0)]
    for board, x, y in waiting:
        for other, dx, dy in links[board]:
            if other not in seen and (x + dx, y + dy) not in at:
                seen.add(other)
                at[x + dx, y + dy] = other
                waiting.append((other, x + dx, y + dy))
    left, top = map(min, zip(*at, strict=True))
    return {board: (x - left, y - top) for (x, y), board in at.items()}


def _arrange_groups(groups: list[dict[int, Place]]) -> dict[int, Place]:
    """Put the linked groups side by side in rows, and the boards with no exits below them."""
    sizes = [(1 + max(x for x, _ in g.values()), 1 + max(y for _, y in g.values())) for g in groups]
    side_of_square = isqrt(sum(width * height for width, height in sizes)) + 1
    room = max(side_of_square, *(width for width, _ in sizes))
    places: dict[int, Place] = {}
    left = top = bottom = 0
    for group, (width, height) in zip(groups, sizes, strict=True):
        if len(group) > 1:
            if left + width > room:
                left, top = 0, bottom + 1
            places |= {board: (left + x, top + y) for board, (x, y) in group.items()}
            left, bottom = left + width + 1, max(bottom, top + height)
    alone = [board for group in groups if len(group) == 1 for board in group]
    top = bottom + 1 if bottom else 0
    return places | {board: (index % room, top + index // room) for index, board in enumerate(alone)}
