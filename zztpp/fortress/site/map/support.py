"""The kernel that finds ground which nothing joins to the bedrock."""

from __future__ import annotations

from .kernels import SEARCHES, Planes, helper, kernel
from .pathfinding import SOLID, STEPS
from .terrain import EDGE, OPEN, STAIR

LARGEST_CAVE_IN = 5000
"""A piece of more tiles than this is taken to stand."""


@kernel
def loose_piece(planes: Planes, start: int) -> int:
    """List in `spare` the tiles joined to this one, and return how many. It is 0 if they are held."""
    elements, up = planes.elements, planes.up
    planes.counts[SEARCHES] += 1
    count, waiting = 0, _join(planes, start, 0)
    while waiting:
        waiting -= 1
        cell = planes.queue[waiting] + 0
        if elements[cell] == EDGE or count + waiting >= LARGEST_CAVE_IN:
            return 0
        planes.spare[count] = cell
        count += 1
        if _bears(planes, cell) and elements[cell + up] != EDGE:
            waiting = _join(planes, cell + up, waiting)
        for side in planes.sides:
            waiting = _join(planes, cell + side, waiting)
        for step in range(STEPS):  # A ramp holds the floor that it leads to.
            if planes.exits[cell] >> step & 1:
                waiting = _join(planes, cell + planes.steps[step], waiting)
        if _bears(planes, cell - up):  # It is tried first: straight down is the short way to the bedrock.
            waiting = _join(planes, cell - up, waiting)
    return count


@helper
def _bears(planes: Planes, cell: int) -> bool:
    return bool(SOLID[planes.elements[cell]] or planes.elements[cell] == STAIR)


@helper
def _join(planes: Planes, cell: int, waiting: int) -> int:
    """Put a tile on the stack in `queue`, unless it is air or has been met. Return the stack's new height."""
    if planes.elements[cell] == OPEN or planes.seen[cell] == planes.counts[SEARCHES]:
        return waiting
    planes.seen[cell] = planes.counts[SEARCHES]
    planes.queue[waiting] = cell
    return waiting + 1
