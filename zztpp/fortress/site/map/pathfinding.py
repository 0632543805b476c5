"""Kernels for getting about: exits, connected components, and searches."""

from __future__ import annotations

import numpy as np

from . import terrain
from .kernels import EXPANDED, LABELS, SEARCHES, Cells, Planes, allocating_kernel, helper, kernel
from .terrain import DEEP, DEPTH, EDGE, HIDDEN, ICE, MAGMA, OPEN, OUTSIDE, RAMP, STAIR

WALKABLE, SOLID, DAM, POROUS = (
    np.array(c) for c in (terrain.WALKABLE, terrain.SOLID, terrain.DAM, terrain.POROUS)
)
STEPS, STEP_UP, STEP_DOWN = 14, 4, 9
ON, BESIDE, AROUND, STAIRWISE = range(4)
"""Where a worker may stand: on the tile; at a side; at a side or corner; on it, at a side, or on a stair."""
WATERSIDE, INDOORS = range(2)
CELL_BITS = 32


@helper
def can_stand(p: Planes, cell: int) -> bool:
    element, fluid = p.elements[cell], p.fluid[cell]
    if fluid & (MAGMA | DEEP):
        return False
    if element == OPEN:
        return bool(SOLID[p.elements[cell - p.up]] or p.fluid[cell - p.up] >= ICE + DEEP)
    return bool(WALKABLE[element])


@helper
def _exits(p: Planes, cell: int) -> int:
    exits = 0
    if can_stand(p, cell):
        for step in range(STEPS):
            there = cell + p.steps[step]
            lower, upper = min(cell, there), max(cell, there)
            if step in (STEP_UP, STEP_DOWN):
                joined = p.elements[lower] == STAIR and p.elements[upper] == STAIR
            else:
                joined = STEP_UP < step < STEP_DOWN or (
                    p.elements[lower] == RAMP and p.elements[lower + p.up] == OPEN
                )
            if joined and can_stand(p, there):
                exits |= 1 << step
    return exits


@helper
def _count(p: Planes, what: int) -> int:
    p.counts[what] += 1
    return int(p.counts[what])


@kernel
def label_all(p: Planes) -> None:
    for first in range(len(p.elements)):
        if not p.components[first] and can_stand(p, first):
            p.components[first] = label = _count(p, LABELS)
            p.queue[0], head, tail = first, 0, 1
            while head < tail:
                cell, head = p.queue[head], head + 1
                p.exits[cell] = exits = _exits(p, cell)
                for step in range(STEPS):
                    there = cell + p.steps[step]
                    if exits >> step & 1 and not p.components[there]:
                        p.components[there], p.queue[tail], tail = label, there, tail + 1


@helper
def _widen(p: Planes, queue: Cells, head: int, tail: int, ours: int, theirs: int) -> int:
    """Take one more tile into a search. Returns the new tail, or 0 if it meets the other search."""
    cell = queue[head]
    for step in range(STEPS):
        if p.exits[cell] >> step & 1:
            there = cell + p.steps[step]
            if p.seen[there] == theirs:
                return 0
            if p.seen[there] != ours:
                p.seen[there], queue[tail], tail = ours, there, tail + 1
    return tail


@helper
def _renumber_smaller(p: Planes, one: int, other: int, joining: bool) -> None:
    """Search from both tiles by turns, so that the work is bounded by the smaller side, or by a way round."""
    ours, theirs = _count(p, SEARCHES), _count(p, SEARCHES)
    p.queue[0], p.spare[0], p.seen[one], p.seen[other] = one, other, ours, theirs
    head, tail, other_tail = 0, 1, 1
    while head < tail and head < other_tail:
        tail = _widen(p, p.queue, head, tail, ours, theirs)
        other_tail = _widen(p, p.spare, head, other_tail, theirs, ours)
        head += 1
    if tail and other_tail:
        side, larger = (p.queue, other) if head == tail else (p.spare, one)
        label = p.components[larger] if joining else _count(p, LABELS)
        for index in range(head):
            p.components[side[index]] = label


@kernel
def _relink(p: Planes, cell: int) -> None:
    stands, exits = can_stand(p, cell), _exits(p, cell)
    if stands and not p.components[cell]:
        p.components[cell] = _count(p, LABELS)
    for step in range(STEPS):
        if (exits ^ p.exits[cell]) >> step & 1:
            there, opening = cell + p.steps[step], exits >> step & 1
            if opening and not p.components[there]:
                continue  # That tile has changed too, and will make the link in its turn.
            if opening and p.components[there] != p.components[cell]:
                _renumber_smaller(p, cell, there, True)
            p.exits[cell] ^= 1 << step
            p.exits[there] ^= 1 << (STEPS - 1 - step)
            if not opening:
                _renumber_smaller(p, cell, there, False)
    if not stands:
        p.components[cell] = 0


@kernel
def relink(p: Planes, cell: int) -> None:
    """A tile has changed. It may be the floor of the one above, and the headroom of a ramp below."""
    for there in (cell, cell + p.up, cell - p.up):
        if p.elements[there] != EDGE:
            _relink(p, there)


@kernel
def relink_wetted(p: Planes, cells: Cells, count: int) -> None:
    for index in range(count):
        for cell in (cells[index] + 0, cells[index] + p.up):
            if can_stand(p, cell) != (p.components[cell] != 0):
                _relink(p, cell)


@helper
def distance(p: Planes, one: int, other: int) -> int:
    column = p.sides[2]
    across = abs(one % p.up // column - other % p.up // column)
    return int(abs(one // p.up - other // p.up) + across + abs(one % column - other % column))


@helper
def _can_fly(p: Planes, cell: int, step: int) -> bool:
    there = cell + p.steps[step]
    if step < STEP_UP or step > STEP_DOWN or DAM[p.elements[there]] or p.fluid[there] & (MAGMA | DEEP):
        return False
    return STEP_UP < step < STEP_DOWN or p.elements[max(cell, there)] == OPEN


@allocating_kernel
def route(p: Planes, start: int, goal: int, flight: int) -> Cells:
    """A*: the cells to enter, the last first; none if there is no way. A flier expands at most `flight`."""
    search, expanded, column = _count(p, SEARCHES), 0, p.sides[2]
    # With street distance as the guess, a step adds 0, 2 or 4 to a route's whole cost, by how many ways it
    # leads away from the goal. So three stacks keep the open tiles in order, and no heap is needed.
    best, worse, worst = [start], [start][:0], [start][:0]
    while (best or worse or worst) and p.seen[goal] != search and not 0 < flight <= expanded:
        if not best:
            best, worse, worst = worse, worst, best
            continue
        entry = best.pop()
        cell = entry & (1 << CELL_BITS) - 1
        if p.seen[cell] == search:
            continue
        p.seen[cell], p.came[cell] = search, entry >> CELL_BITS
        expanded += 1
        south, east = goal % column - cell % column, goal % p.up // column - cell % p.up // column
        rise = goal // p.up - cell // p.up
        strays = (south >= 0, east >= 0, east <= 0, south <= 0, False)
        for step in range(STEPS):
            there = cell + p.steps[step]
            possible = p.exits[cell] >> step & 1 or (flight and _can_fly(p, cell, step))
            if possible and p.seen[there] != search:
                away = strays[step % 5] + (rise <= 0 if step <= STEP_UP else step >= STEP_DOWN and rise >= 0)
                (worst if away == 2 else worse if away else best).append(step << CELL_BITS | there)
    p.counts[EXPANDED] += expanded
    length, cell = 0, goal
    while p.seen[goal] == search and cell != start:
        p.queue[length], length = cell, length + 1
        cell -= p.steps[p.came[cell]]
    return p.queue[:length].copy()


@kernel
def stance(p: Planes, start: int, target: int, reach: int) -> int:
    """The nearest place to work on `target` from that is in the component of `start`; 0 if there is none."""
    best, label = 0, p.components[start]
    for index in range(11):
        if index < 4:
            there, allowed = target + p.sides[index], reach != ON
        elif index < 8:
            there, allowed = target + p.sides[index // 2 % 2 * 3] + p.sides[1 + index % 2], reach == AROUND
        elif index < 10:
            there = target + (p.up if index == 8 else -p.up)
            allowed = reach == STAIRWISE and p.elements[there] == STAIR
        else:
            there, allowed = target + 0, reach in (ON, STAIRWISE)
        if allowed and label and p.components[there] == label:
            best = there if not best or distance(p, start, there) < distance(p, start, best) else best
    return best


@kernel
def nearest(p: Planes, start: int, keys: Cells, cells: Cells, reach: int) -> int:
    """The key of the nearest of the cells that is in reach, the lowest of equals; 0 if none is."""
    best, least = 0, 0
    for index in range(len(keys)):
        far = distance(p, start, cells[index])
        if (not best or far < least or (far == least and keys[index] < best)) and stance(
            p, start, cells[index], reach
        ):
            best, least = keys[index], far
    return best


@helper
def _has_water(p: Planes, cell: int) -> bool:
    below = p.fluid[cell - p.up] if POROUS[p.elements[cell]] else 0
    return bool(0 < p.fluid[cell] <= DEPTH or 0 < below <= DEPTH)


@kernel
def find(p: Planes, start: int, wanted: int) -> int:
    """The nearest WATERSIDE or INDOORS tile on foot; 0 if there is none."""
    search = _count(p, SEARCHES)
    p.queue[0], p.seen[start], head, tail = start, search, 0, 1
    while head < tail:
        cell = p.queue[head]
        if wanted == INDOORS and not p.marks[cell] & OUTSIDE:
            return int(cell)
        for side in p.sides:
            if wanted == WATERSIDE and _has_water(p, cell + side):
                return int(cell)
        head, tail = head + 1, _widen(p, p.queue, head, tail, search, -1)
    return 0


@kernel
def reveal(p: Planes, start: int) -> int:
    """Show a tile, the hollows that open from it, and their walls. Returns how many hollow tiles that is."""
    p.marks[start] &= ~HIDDEN
    p.queue[0], head, tail = start, 0, 1
    while head < tail:
        cell, head = p.queue[head], head + 1
        for index in range(11):
            there = (
                cell + (index // 3 - 1) * p.sides[2] + index % 3 - 1
                if index < 9
                else cell + p.up * (2 * index - 19)
            )
            if index >= 9 and p.elements[max(cell, there)] not in (OPEN, STAIR):
                continue
            hollow = not SOLID[p.elements[there]]
            if p.marks[there] & HIDDEN and not (hollow and index < 9 and index % 2 == 0):
                p.marks[there] &= ~HIDDEN
                if hollow:
                    p.queue[tail], tail = there, tail + 1
    return tail
