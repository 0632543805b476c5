"""Kernels for water, magma and ice: a cellular automaton that visits only the tiles that were stirred."""

from __future__ import annotations

import numpy as np

from . import terrain
from .kernels import CURRENTS, DRAINED, SEARCHES, SPRUNG, STIRS, VISITED, Cells, Planes, helper, kernel
from .terrain import DEEP, DEPTH, FULL, ICE, LADEN, MAGMA, OUTSIDE, STAIR, STATIC, STIRRED

DAM, POROUS = np.array(terrain.DAM), np.array(terrain.POROUS)
BELOW, ABOVE = 4, 5
"""After the four sides."""


@helper
def _drains(p: Planes, cell: int) -> bool:
    """Whether no floor parts a tile from the one below."""
    element = p.elements[cell]
    return bool(POROUS[element] or (element == STAIR and p.elements[cell - p.up] == STAIR))


@helper
def _through(p: Planes, cell: int, way: int) -> int:
    """The neighbour at a side, BELOW or ABOVE; or 0, a tile of the rim, if a floor is between."""
    if way < BELOW:
        return int(cell + p.sides[way])
    upper = cell if way == BELOW else cell + p.up
    return (cell - p.up if way == BELOW else upper) if _drains(p, upper) else 0


@helper
def _room(p: Planes, cell: int, magma: int) -> int:
    fluid = p.fluid[cell]
    if DAM[p.elements[cell]] or fluid >= ICE + DEEP or (fluid and fluid & MAGMA != magma):
        return 0
    return int(FULL - (fluid & DEPTH))


@helper
def _wake(p: Planes, cell: int) -> None:
    if p.fluid[cell] and not p.marks[cell] & STIRRED:
        p.marks[cell] |= STIRRED
        p.stirred[p.counts[STIRS]] = cell
        p.counts[STIRS] += 1


@helper
def _stir(p: Planes, cell: int) -> None:
    if not p.marks[cell] & STIRRED:  # Even if it is dry now: who can walk there has changed.
        p.marks[cell] |= STIRRED
        p.stirred[p.counts[STIRS]] = cell
        p.counts[STIRS] += 1
    for side in p.sides:
        _wake(p, cell + side)
    _wake(p, cell + p.up)
    _wake(p, cell - p.up)


@helper
def _unsettle(p: Planes, first: int) -> None:
    """Clear the static marks of a body of water, and wake what rests on it."""
    if p.marks[first] & STATIC:
        p.marks[first] &= ~STATIC
        p.queue[0], head, tail = first, 0, 1
        while head < tail:
            cell, head = p.queue[head], head + 1
            _wake(p, cell + p.up)
            for there in (cell - 1, cell + 1, cell + p.sides[1], cell + p.sides[2], cell - p.up, cell + p.up):
                if p.marks[there] & STATIC:
                    p.marks[there] &= ~STATIC
                    p.queue[tail], tail = there, tail + 1


@kernel
def disturb(p: Planes, cells: Cells) -> None:
    """These tiles were dug, built on, opened, filled or thawed."""
    for cell in cells:
        _stir(p, cell)
        for there in (
            cell + 0,
            cell - 1,
            cell + 1,
            cell + p.sides[1],
            cell + p.sides[2],
            cell - p.up,
            cell + p.up,
        ):
            _unsettle(p, there)


@helper
def _pour(p: Planes, source: int, target: int, amount: int) -> None:
    magma, left = p.fluid[source] & MAGMA, (p.fluid[source] & DEPTH) - amount
    p.fluid[target] = (p.fluid[target] & DEPTH) + amount | magma
    p.fluid[source] = left | magma if left else 0
    _stir(p, source)
    _stir(p, target)


@helper
def _set_flow(p: Planes, cell: int, way: int) -> None:
    if not p.flow[cell]:
        p.currents[p.counts[CURRENTS]] = cell
        p.counts[CURRENTS] += 1
    p.flow[cell] = way + 1


@helper
def _new_search(p: Planes) -> int:
    p.counts[SEARCHES] += 1
    return int(p.counts[SEARCHES])


@helper
def _falls(p: Planes, cell: int) -> int:
    """How much of it could."""
    return min(_room(p, _through(p, cell, BELOW), p.fluid[cell] & MAGMA), p.fluid[cell] & DEPTH)


@helper
def _rests(p: Planes, cell: int) -> bool:
    """It can neither fall nor hope to jump. Only then does it spread, so a waterfall spares its banks."""
    below = _through(p, cell, BELOW)
    jumps = p.fluid[cell] <= FULL and p.fluid[below] == FULL and not p.marks[below] & STATIC
    return not (jumps or _falls(p, cell))


@helper
def _press(p: Planes, start: int) -> None:
    """One search serves all the water at this level that rests on the same body."""
    search, ceiling = _new_search(p), start // p.up * p.up
    p.queue[0], p.seen[start - p.up], p.came[start - p.up] = start - p.up, search, BELOW
    head, tail, giver, givers, found_room = 0, 1, 0, 0, False
    while head < tail:
        cell, head = p.queue[head], head + 1
        if p.fluid[cell] != FULL:
            found_room, was_dry = True, not p.fluid[cell]
            while giver < givers and p.fluid[cell] != FULL:
                _pour(
                    p,
                    p.spare[giver],
                    cell,
                    min(FULL - (p.fluid[cell] & DEPTH), p.fluid[p.spare[giver]] & DEPTH),
                )
                giver += not p.fluid[p.spare[giver]]
                _mark_current(p, cell, start - p.up)
            # A jump reaches one tile into the dry, so that a flood has a front.
            if was_dry or p.fluid[cell] != FULL:
                continue
        for way in (BELOW, 0, 1, 2, 3, ABOVE):
            there = _through(p, cell, way)
            if there >= ceiling:
                if 0 < p.fluid[there] <= FULL:
                    p.spare[givers], givers = there, givers + 1
            elif p.seen[there] != search and (p.fluid[there] == FULL or _room(p, there, 0)):
                p.seen[there], p.came[there], p.queue[tail], tail = search, way, there, tail + 1
    p.counts[VISITED] += tail
    if not found_room:
        for index in range(tail):
            p.marks[p.queue[index]] |= STATIC
    for index in range(givers):
        if found_room:
            _wake(p, p.spare[index])
    for index in range(givers):
        if p.fluid[p.spare[index]] != FULL:
            _unsettle(p, p.spare[index])


@helper
def _mark_current(p: Planes, cell: int, first: int) -> None:
    while cell != first and not p.flow[cell]:
        way = p.came[cell]
        if way < BELOW:
            _set_flow(p, cell, way)
        cell -= p.sides[way] if way < BELOW else p.up * (1 if way == ABOVE else -1)


@helper
def _level(p: Planes, start: int, search: int) -> None:
    """Across the tiles of one depth, pass a unit from each deeper neighbour to a shallower one."""
    depth = p.fluid[start]
    p.queue[0], p.seen[start], head, tail, deeps, shallows = start, search, 0, 1, 0, 0
    end = len(p.spare) - 1
    while head < tail:
        cell, head = p.queue[head], head + 1
        for way in range(4):
            there = cell + p.sides[way]
            if p.fluid[there] == depth:
                if p.seen[there] != search and _rests(p, there):
                    p.seen[there], p.queue[tail], tail = search, there, tail + 1
            elif deeps + shallows < end:
                if depth < p.fluid[there] <= FULL:
                    p.spare[deeps], deeps = there, deeps + 1
                elif _room(p, there, 0) > FULL - depth:
                    p.spare[end - shallows], shallows = there, shallows + 1
    p.counts[VISITED] += tail
    filled = 0
    for index in range(deeps):
        while shallows and p.fluid[p.spare[end - shallows + 1]] & DEPTH >= depth:
            shallows -= 1
        if shallows and p.fluid[p.spare[index]] > depth:
            p.queue[filled] = p.spare[end - shallows + 1]
            _pour(p, p.spare[index], p.queue[filled], 1)
            filled += 1
    head, tail = 0, filled
    while head < tail:  # The current runs toward the tiles that were filled.
        cell, head = p.queue[head], head + 1
        for way in range(4):
            there = cell + p.sides[way]
            if p.seen[there] == search and p.fluid[there] == depth and not p.flow[there] and tail < end:
                p.queue[tail], tail = there, tail + 1
                _set_flow(p, there, 3 - way)


@helper
def _freezes(p: Planes, cell: int) -> bool:
    if 0 < p.fluid[cell] <= FULL and p.marks[cell] & OUTSIDE and not _falls(p, cell):
        p.fluid[cell] |= ICE
        _stir(p, cell)
    return bool(p.fluid[cell] & ICE)


@helper
def _spread(p: Planes, cell: int, turn: int) -> None:
    magma = p.fluid[cell] & MAGMA
    for way in range(turn, turn + 4):
        there = cell + p.sides[way % 4]
        half = ((p.fluid[cell] & DEPTH) + _room(p, there, magma) - FULL) // 2
        if half > 0:
            _pour(p, cell, there, half)
            _set_flow(p, cell, way % 4)
            _set_flow(p, there, way % 4)


@kernel
def step(p: Planes, active: Cells, springs: Cells, turn: int, magma_moves: bool, freezing: bool) -> None:
    """`active` is in order. A spring is a cell, its least depth and its greatest."""
    p.counts[VISITED] += len(active)
    for cell in active:
        p.marks[cell] &= ~STIRRED
    for index in range(p.counts[CURRENTS]):
        p.flow[p.currents[index]] = 0
    p.counts[CURRENTS] = 0
    for cell, least, most in springs:
        depth = np.int64(p.fluid[cell])
        if depth <= FULL and not DAM[p.elements[cell]] and not least <= depth <= most:
            p.fluid[cell] = held = min(max(depth, least), most)
            p.counts[SPRUNG if held > depth else DRAINED] += abs(held - depth)
            _stir(p, cell)
    resting = ICE if magma_moves else ICE | MAGMA
    for cell in active:
        if p.fluid[cell] & MAGMA & resting:
            _wake(p, cell)
        elif p.fluid[cell] and not p.fluid[cell] & resting and _falls(p, cell):
            _pour(p, cell, cell - p.up, _falls(p, cell))
    _clear_stale_marks(p)
    first_search = p.counts[SEARCHES]
    for index in range(len(active) - 1, -1, -1):
        cell = active[index]
        below = _through(p, cell, BELOW)
        if 0 < p.fluid[cell] <= FULL and p.fluid[below] == FULL and not p.marks[below] & STATIC:
            if p.seen[below] <= first_search:
                _press(p, cell)
            else:
                _wake(p, cell)
    for index in range(len(active)):
        cell = active[index if turn % 2 else len(active) - 1 - index]
        if (
            p.fluid[cell]
            and not p.fluid[cell] & resting
            and not (freezing and _freezes(p, cell))
            and _rests(p, cell)
        ):
            _spread(p, cell, turn // 2)
    search = _new_search(p)
    for cell in active:
        if 0 < p.fluid[cell] < FULL and p.seen[cell] != search and _rests(p, cell):
            _level(p, cell, search)
    for index in range(p.counts[STIRS] if freezing else 0):
        _freezes(p, p.stirred[index])
    _clear_stale_marks(p)


@helper
def _clear_stale_marks(p: Planes) -> None:
    for index in range(p.counts[STIRS]):
        if p.fluid[p.stirred[index]] != FULL:
            _unsettle(p, p.stirred[index])


@kernel
def hardening(p: Planes, active: Cells) -> int:
    """Where magma meets water. Returns how many such cells it has put in `spare`."""
    count, search = 0, _new_search(p)
    for cell in active:
        for way in range(6 if p.fluid[cell] & MAGMA else 0):
            there = _through(p, cell, way)
            if p.fluid[there] and not p.fluid[there] & MAGMA:
                for met in (cell + 0, there):
                    if p.seen[met] != search:
                        p.seen[met], p.spare[count], count = search, met, count + 1
    return count


@kernel
def notable(p: Planes, active: Cells) -> int:
    """Items in moving fluid, and puddles that a step left still. Returns how many are in `spare`."""
    count = 0
    for cell in active:
        if not p.flow[cell] and (
            p.marks[cell] & LADEN or (p.fluid[cell] == 1 and not p.marks[cell] & STIRRED)
        ):
            p.spare[count], count = cell, count + 1
    for index in range(p.counts[CURRENTS]):
        if p.marks[p.currents[index]] & LADEN:
            p.spare[count], count = p.currents[index], count + 1
    return count
