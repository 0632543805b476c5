"""Kernels for pathfinding: each tile's exits, the connected components, and searches over them."""

from __future__ import annotations

import numpy as np

from . import terrain
from .kernels import (
    EAST,
    EXPANDED,
    LABELS,
    SEARCHES,
    SOUTH,
    WEST,
    Cells,
    Planes,
    allocating_kernel,
    helper,
    kernel,
)
from .terrain import DEEP, DEPTH, EDGE, HIDDEN, ICE, MAGMA, OPEN, OUTSIDE, RAMP, STAIR

WALKABLE, SOLID, STOPS_BODIES, POROUS = (
    np.array(c) for c in (terrain.WALKABLE, terrain.SOLID, terrain.STOPS_BODIES, terrain.POROUS)
)
LEADS_UP, LEADS_DOWN = np.array(terrain.LEADS_UP), np.array(terrain.LEADS_DOWN)
STEPS, STEP_UP, STEP_DOWN = 14, 4, 9
"""Steps before STEP_UP climb a ramp, those after STEP_DOWN descend one, and those between are level."""
ON, BESIDE, AROUND, STAIRWISE = range(4)
"""A job's *reach* says where its worker may stand.

ON is on the tile. BESIDE is at a side. AROUND is at a side or a corner. STAIRWISE is on the tile, at a side,
or on a stair above or below it.
"""
FIRST_CORNER, STAIR_ABOVE, STAIR_BELOW, ON_TILE = 4, 8, 9, 10
"""The places around a tile are numbered: the four sides, the four corners, and then these."""
WATERSIDE, INDOORS = range(2)
"""What `find` can look for."""
UNREACHED = 1 << 30
"""It is more than any distance."""
CELL_BITS = 32
"""An open tile of a route is one number: its cell in the low bits, and above them the step that led there."""
CELL_MASK = (1 << CELL_BITS) - 1


@helper
def can_stand(planes: Planes, cell: int) -> bool:
    """Return whether a tile has footing, and neither magma nor deep water."""
    element = planes.elements[cell]
    fluid = planes.fluid[cell]
    if fluid & (MAGMA | DEEP):
        return False
    if element == OPEN:
        return bool(SOLID[planes.elements[cell - planes.up]] or planes.fluid[cell - planes.up] >= ICE + DEEP)
    return bool(WALKABLE[element])


@helper
def _exits(planes: Planes, cell: int) -> int:
    """Return a bit for each of the steps that can be walked from a tile."""
    exits = 0
    if can_stand(planes, cell):
        for step in range(STEPS):
            there = cell + planes.steps[step]
            lower = min(cell, there)
            upper = max(cell, there)
            if step in (STEP_UP, STEP_DOWN):
                joined = LEADS_UP[planes.elements[lower]] and LEADS_DOWN[planes.elements[upper]]
            elif STEP_UP < step < STEP_DOWN:
                joined = True
            else:
                joined = planes.elements[lower] == RAMP and planes.elements[lower + planes.up] == OPEN
            if joined and can_stand(planes, there):
                exits |= 1 << step
    return exits


@helper
def _next_number(planes: Planes, what: int) -> int:
    """Give out a new number for a search or a component."""
    planes.counts[what] += 1
    return int(planes.counts[what])


@kernel
def label_all(planes: Planes) -> None:
    """Work out the exits and the component of every tile of a new map."""
    for first in range(len(planes.elements)):
        if not planes.components[first] and can_stand(planes, first):
            planes.components[first] = label = _next_number(planes, LABELS)
            planes.queue[0] = first
            head = 0
            tail = 1
            while head < tail:
                cell = planes.queue[head]
                head += 1
                planes.exits[cell] = exits = _exits(planes, cell)
                for step in range(STEPS):
                    there = cell + planes.steps[step]
                    if exits >> step & 1 and not planes.components[there]:
                        planes.components[there] = label
                        planes.queue[tail] = there
                        tail += 1


@helper
def _widen(planes: Planes, queue: Cells, head: int, tail: int, ours: int, theirs: int) -> int:
    """Add the unseen neighbours of `queue[head]` to a search.

    Return the new tail of the queue, or 0 if this search has met the one numbered `theirs`.
    """
    cell = queue[head]
    for step in range(STEPS):
        if planes.exits[cell] >> step & 1:
            there = cell + planes.steps[step]
            if planes.seen[there] == theirs:
                return 0
            if planes.seen[there] != ours:
                planes.seen[there] = ours
                queue[tail] = there
                tail += 1
    return tail


@helper
def _renumber_smaller(planes: Planes, one: int, other: int, joining: bool) -> None:
    """Relabel the smaller side of a link that is being made or cut, unless a way round joins the sides.

    It searches from both tiles by turns, so the work is bounded by the smaller side or by the way round.
    """
    ours = _next_number(planes, SEARCHES)
    theirs = _next_number(planes, SEARCHES)
    planes.queue[0] = one
    planes.spare[0] = other
    planes.seen[one] = ours
    planes.seen[other] = theirs
    head = 0
    tail = 1
    other_tail = 1
    while head < tail and head < other_tail:
        tail = _widen(planes, planes.queue, head, tail, ours, theirs)
        other_tail = _widen(planes, planes.spare, head, other_tail, theirs, ours)
        head += 1
    if tail and other_tail:
        side, larger = (planes.queue, other) if head == tail else (planes.spare, one)
        label = planes.components[larger] if joining else _next_number(planes, LABELS)
        for index in range(head):
            planes.components[side[index]] = label


@kernel
def _relink(planes: Planes, cell: int) -> None:
    """Bring one tile's exits up to date, joining and splitting components as they change."""
    stands = can_stand(planes, cell)
    exits = _exits(planes, cell)
    if stands and not planes.components[cell]:
        planes.components[cell] = _next_number(planes, LABELS)
    for step in range(STEPS):
        if (exits ^ planes.exits[cell]) >> step & 1:
            there = cell + planes.steps[step]
            opening = exits >> step & 1
            if opening and not planes.components[there]:
                continue  # That tile has changed too, and will make the link in its turn.
            if opening and planes.components[there] != planes.components[cell]:
                _renumber_smaller(planes, cell, there, True)
            planes.exits[cell] ^= 1 << step
            planes.exits[there] ^= 1 << (STEPS - 1 - step)
            if not opening:
                _renumber_smaller(planes, cell, there, False)
    if not stands:
        planes.components[cell] = 0


@kernel
def relink(planes: Planes, cell: int) -> None:
    """Update a changed tile, the one above that stands on it, and any ramp below that needs its headroom."""
    for there in (cell, cell + planes.up, cell - planes.up):
        if planes.elements[there] != EDGE:
            _relink(planes, there)


@kernel
def relink_wetted(planes: Planes, cells: Cells, count: int) -> None:
    """Update the first `count` cells, and those above them, wherever fluid has changed the footing."""
    for index in range(count):
        for cell in (cells[index] + 0, cells[index] + planes.up):
            if can_stand(planes, cell) != (planes.components[cell] != 0):
                _relink(planes, cell)


@helper
def _place_of(planes: Planes, cell: int) -> tuple[int, int, int]:
    """Return a tile's x, y and z. Dividing unsigned 32-bit numbers is several times quicker than others."""
    number, up, column = np.uint32(cell), np.uint32(planes.up), np.uint32(planes.sides[EAST])
    z = np.uint32(number // up)
    on_level = np.uint32(number - z * up)
    x = np.uint32(on_level // column)
    return int(np.int32(x)), int(np.int32(on_level - x * column)), int(np.int32(z))


@helper
def distance(planes: Planes, one: int, other: int) -> int:
    """Return the distance between two tiles along the axes, whatever lies between them."""
    x, y, z = _place_of(planes, one)
    u, v, w = _place_of(planes, other)
    return abs(x - u) + abs(y - v) + abs(z - w)


@helper
def _can_fly(planes: Planes, cell: int, step: int) -> bool:
    """Return whether a flier can take a step: sideways, or straight up or down through open space."""
    there = cell + planes.steps[step]
    if (
        step < STEP_UP
        or step > STEP_DOWN
        or STOPS_BODIES[planes.elements[there]]
        or planes.fluid[there] & (MAGMA | DEEP)
    ):
        return False
    return STEP_UP < step < STEP_DOWN or planes.elements[max(cell, there)] == OPEN


@allocating_kernel
def route(planes: Planes, start: int, goal: int, flight: int) -> Cells:
    """Find a shortest route by A*. Return the cells to enter, the last first, or none if there is no way.

    `flight` is 0 for a walker. For a flier, it is the most tiles that the search may expand.
    """
    search = _next_number(planes, SEARCHES)
    expanded = 0
    column = planes.sides[EAST]
    # With street distance as the guess, a step adds 0, 2 or 4 to a route's whole cost, by how many ways it
    # leads away from the goal. So three stacks keep the open tiles in order, and no heap is needed.
    best = [start]
    worse = [start][:0]
    worst = [start][:0]
    while (best or worse or worst) and planes.seen[goal] != search and not 0 < flight <= expanded:
        if not best:
            best, worse, worst = worse, worst, best
            continue
        entry = best.pop()
        cell = entry & CELL_MASK
        if planes.seen[cell] == search:
            continue
        planes.seen[cell] = search
        planes.came[cell] = entry >> CELL_BITS
        expanded += 1
        south = goal % column - cell % column
        east = goal % planes.up // column - cell % planes.up // column
        rise = goal // planes.up - cell // planes.up
        # For each side, and then for straight up or down, whether it leads away from the goal.
        strays = (south >= 0, east >= 0, east <= 0, south <= 0, False)
        for step in range(STEPS):
            there = cell + planes.steps[step]
            possible = planes.exits[cell] >> step & 1 or (flight and _can_fly(planes, cell, step))
            if possible and planes.seen[there] != search:
                wrong_level = rise <= 0 if step <= STEP_UP else (step >= STEP_DOWN and rise >= 0)
                away = strays[step % 5] + wrong_level
                reached = step << CELL_BITS | there
                if away == 2:
                    worst.append(reached)
                elif away == 1:
                    worse.append(reached)
                else:
                    best.append(reached)
    planes.counts[EXPANDED] += expanded
    length = 0
    cell = goal
    while planes.seen[goal] == search and cell != start:
        planes.queue[length] = cell
        length += 1
        cell -= planes.steps[planes.came[cell]]
    return planes.queue[:length].copy()


@helper
def place_around(planes: Planes, target: int, reach: int, place: int) -> int:
    """Return the tile at one of the numbered places around a target, or 0 if the reach does not allow it."""
    if place < FIRST_CORNER:
        return int(target + planes.sides[place]) if reach != ON else 0
    if place < STAIR_ABOVE:
        north_or_south = planes.sides[place // 2 % 2 * SOUTH]
        west_or_east = planes.sides[WEST + place % 2]
        return int(target + north_or_south + west_or_east) if reach == AROUND else 0
    if place < ON_TILE:
        there = target + (planes.up if place == STAIR_ABOVE else -planes.up)
        return there if reach == STAIRWISE and planes.elements[there] == STAIR else 0
    return target + 0 if reach in (ON, STAIRWISE) else 0


@kernel
def stance(planes: Planes, start: int, target: int, reach: int) -> int:
    """Return the nearest place for working on `target` that can be walked to from `start`, or 0."""
    label = planes.components[start]
    best = 0
    if label:
        for place in range(ON_TILE + 1):
            there = place_around(planes, target, reach, place)
            if not there or planes.components[there] != label:
                continue
            if not best or distance(planes, start, there) < distance(planes, start, best):
                best = there
    return best


@kernel
def nearest(planes: Planes, start: int, keys: Cells, cells: Cells, reach: int) -> int:
    """Return the key of the nearest cell that is in reach, or 0. The lowest key breaks a tie."""
    label = planes.components[start]
    x, y, z = _place_of(planes, start)
    best, least = 0, UNREACHED
    column, half_level = planes.sides[EAST] + 0, planes.up // 2
    for index in range(len(keys) if label else 0):
        # Most cells on this level or the next are plainly too many columns off, which spares two divisions.
        offset = abs(cells[index] - start)
        if (least + 1) * column < min(offset, abs(offset - planes.up)) < half_level:
            continue
        u, v, w = _place_of(planes, cells[index])
        far = abs(x - u) + abs(y - v) + abs(z - w)
        if (far < least or (far == least and keys[index] < best)) and _is_in_reach(
            planes, label, cells[index], reach
        ):
            best = keys[index]
            least = far
    return best


@helper
def _is_in_reach(planes: Planes, label: int, target: int, reach: int) -> bool:
    """Return whether a component has a place for working on `target`."""
    if reach == ON:
        return bool(planes.components[target] == label)
    for place in range(ON_TILE + 1):
        there = place_around(planes, target, reach, place)
        if there and planes.components[there] == label:
            return True
    return False


@helper
def _has_water(planes: Planes, cell: int) -> bool:
    """Return whether there is liquid water in a tile, or within reach through it in the one below."""
    below = planes.fluid[cell - planes.up] if POROUS[planes.elements[cell]] else 0
    return bool(0 < planes.fluid[cell] <= DEPTH or 0 < below <= DEPTH)


@kernel
def find(planes: Planes, start: int, wanted: int) -> int:
    """Return the WATERSIDE or INDOORS tile that is nearest on foot, or 0 if there is none."""
    search = _next_number(planes, SEARCHES)
    planes.queue[0] = start
    planes.seen[start] = search
    head = 0
    tail = 1
    while head < tail:
        cell = planes.queue[head]
        if wanted == INDOORS and not planes.marks[cell] & OUTSIDE:
            return int(cell)
        for side in planes.sides:
            if wanted == WATERSIDE and _has_water(planes, cell + side):
                return int(cell)
        tail = _widen(planes, planes.queue, head, tail, search, -1)
        head += 1
    return 0


@kernel
def reveal(planes: Planes, start: int) -> int:
    """Reveal a tile, the hollows that open from it, and their walls. Return the number of hollow tiles."""
    planes.marks[start] &= ~HIDDEN
    planes.queue[0] = start
    head, tail = 0, 1
    while head < tail:
        cell = planes.queue[head]
        head += 1
        for east in range(-1, 2):
            for south in range(-1, 2):
                there = cell + east * planes.sides[EAST] + south
                # A wall shows at a corner, but a hollow there does not open from this tile.
                if not (east and south) or SOLID[planes.elements[there]]:
                    tail = _reveal_tile(planes, there, tail)
        for there in (cell - planes.up, cell + planes.up):
            if planes.elements[max(cell, there)] in (OPEN, STAIR):
                tail = _reveal_tile(planes, there, tail)
    return tail


@helper
def _reveal_tile(planes: Planes, cell: int, tail: int) -> int:
    """Reveal one tile, and queue it if it was a hidden hollow. Return the new tail of the queue."""
    if planes.marks[cell] & HIDDEN:
        planes.marks[cell] &= ~HIDDEN
        if not SOLID[planes.elements[cell]]:
            planes.queue[tail] = cell
            return tail + 1
    return tail
