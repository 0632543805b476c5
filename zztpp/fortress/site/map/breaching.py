"""The kernel that finds the cheapest way to break or dig into a place that cannot be walked to."""

from __future__ import annotations

import numpy as np

from . import terrain
from .kernels import SEARCHES, Cells, Planes, helper, kernel
from .pathfinding import STEP_DOWN, STEP_UP, STEPS
from .terrain import DEEP, HIDDEN, MAGMA

LEADS_UP = np.array(terrain.LEADS_UP)
NO_WAY = -1
MOST_EFFORT = 3_000_000
"""The search gives up after looking at so many tiles, counting a hard one once for each unit of its cost."""


@helper
def _would_flood(planes: Planes, cell: int) -> bool:
    wet = planes.fluid[cell] | planes.fluid[cell + planes.up]
    for side in range(len(planes.sides)):
        wet |= planes.fluid[cell + planes.sides[side]]
    return bool(wet & (DEEP | MAGMA))


@helper
def _cost(planes: Planes, cell: int, step: int, costs: Cells, digs: bool) -> int:
    """Return the work that it takes to open a step from a tile, or NO_WAY."""
    if planes.exits[cell] >> step & 1:
        return 0
    if not STEP_UP <= step <= STEP_DOWN:
        return NO_WAY
    there = cell + planes.steps[step]
    is_open = planes.components[there] != 0
    cost = 0 if is_open else costs[planes.elements[there]]
    if is_open and planes.marks[there] & HIDDEN:
        return NO_WAY
    if not is_open and (cost == 0 or (digs and _would_flood(planes, there))):
        return NO_WAY
    if STEP_UP < step < STEP_DOWN:
        return int(cost)
    is_hatch = costs[planes.elements[max(cell, there)]] > 0 and LEADS_UP[planes.elements[min(cell, there)]]
    return int(cost + 1) if digs or (is_hatch and is_open) else NO_WAY


@kernel
def cheapest_breach(planes: Planes, target: int, component: int, costs: Cells, digs: bool) -> int:
    """Search from a target to the tiles of a component. Put the way back in `spare`, and return its length.

    `costs` has the work of getting through each element, or 0 if it cannot be done. Walking is free. Those
    who dig can also cut stairs, and keep clear of water and magma.
    """
    planes.counts[SEARCHES] += 1
    search = planes.counts[SEARCHES]
    # The queue is a ring. What is free goes to its front, and the rest go round once for each unit of cost.
    ring, owed, size = planes.queue, planes.spare, len(planes.queue)
    front, waiting, effort = 0, 1, 0
    ring[0], owed[target], planes.seen[target] = target, 0, search
    while waiting and effort < MOST_EFFORT:
        cell = ring[front] + 0
        front, waiting, effort = (front + 1) % size, waiting - 1, effort + 1
        if owed[cell] > 1:
            owed[cell] -= 1
            ring[(front + waiting) % size] = cell
            waiting += 1
        elif planes.components[cell] == component:
            length = 1
            planes.spare[0] = cell
            while cell != target:
                cell -= planes.steps[planes.came[cell]]
                planes.spare[length] = cell
                length += 1
            return length
        else:
            for step in range(STEPS):
                there = cell + planes.steps[step]
                cost = NO_WAY if planes.seen[there] == search else _cost(planes, cell, step, costs, digs)
                if cost == NO_WAY:
                    continue
                planes.seen[there], planes.came[there], owed[there] = search, step, cost
                if cost:
                    ring[(front + waiting) % size] = there
                else:
                    front = (front + size - 1) % size
                    ring[front] = there
                waiting += 1
    return 0


def way_in(planes: Planes, start: int, target: int, costs: dict[int, int], digs: bool) -> list[int]:
    """Return the cells from a target to the nearest that can be walked to from `start`, or [] if none can."""
    table = np.zeros(256, np.int32)
    table[list(costs)] = list(costs.values())
    length = cheapest_breach(planes, target, int(planes.components[start]), table, digs)
    cells: list[int] = planes.spare[:length].tolist()
    return cells[::-1]
