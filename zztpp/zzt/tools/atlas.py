"""Where each board lies when a world's exits are laid out as a map."""

from __future__ import annotations

from collections.abc import Sequence
from math import isqrt

from zztpp.tiles.arithmetic import SIDES

Place = tuple[int, int]


def lay_out(exits: Sequence[Sequence[int]]) -> dict[int, Place]:
    """A column and row for each board. Linked boards touch; a gap parts one linked group from the next."""
    links: list[list[tuple[int, int, int]]] = [[] for _ in exits]
    for backwards in (False, True):
        for board, sides in enumerate(exits):
            for other, (dx, dy) in zip(sides, SIDES, strict=True):
                if 0 < other < len(exits):
                    links[other if backwards else board].append(
                        (board, -dx, -dy) if backwards else (other, dx, dy)
                    )
    groups, seen = [], set()
    for first in range(len(exits)):
        if first not in seen:
            seen.add(first)
            groups.append(_group(first, links, seen))
    return _shelved(groups)


def _group(first: int, links: list[list[tuple[int, int, int]]], seen: set[int]) -> dict[int, Place]:
    """A board whose place is taken is left for a later group."""
    at, waiting = {(0, 0): first}, [(first, 0, 0)]
    for board, x, y in waiting:
        for other, dx, dy in links[board]:
            if other not in seen and (x + dx, y + dy) not in at:
                seen.add(other)
                at[x + dx, y + dy] = other
                waiting.append((other, x + dx, y + dy))
    left, top = map(min, zip(*at, strict=True))
    return {board: (x - left, y - top) for (x, y), board in at.items()}


def _shelved(groups: list[dict[int, Place]]) -> dict[int, Place]:
    """The linked groups side by side in rows, and below them the boards with no exits."""
    sizes = [(1 + max(x for x, _ in g.values()), 1 + max(y for _, y in g.values())) for g in groups]
    room = max(isqrt(sum(width * height for width, height in sizes)) + 1, *(width for width, _ in sizes))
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
