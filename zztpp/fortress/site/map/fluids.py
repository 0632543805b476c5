"""Kernels for water, magma and ice: a cellular automaton that visits only the tiles that were stirred."""

from __future__ import annotations

import numpy as np

from . import terrain
from .kernels import (
    CURRENTS,
    DRAINED,
    EAST,
    SEARCHES,
    SOUTH,
    SPRUNG,
    STIRS,
    VISITED,
    WEST,
    Cells,
    Planes,
    helper,
    kernel,
)
from .pathfinding import relink_wetted
from .terrain import DEEP, DEPTH, FULL, ICE, LADEN, MAGMA, OUTSIDE, STAIR, STATIC, STIRRED

DAM, POROUS, LEADS_UP = np.array(terrain.DAM), np.array(terrain.POROUS), np.array(terrain.LEADS_UP)
MAGMA_SLOWNESS = 4
"""Magma moves at only one in this many steps of the fluids."""
BELOW, ABOVE = 4, 5
"""A *direction* is the index of one of the four sides, or one of these."""


@helper
def _is_open_below(planes: Planes, cell: int) -> bool:
    """Return whether fluid can pass between a tile and the one below it."""
    element = planes.elements[cell]
    return bool(POROUS[element] or (element == STAIR and LEADS_UP[planes.elements[cell - planes.up]]))


@helper
def _neighbour(planes: Planes, cell: int, direction: int) -> int:
    """Return the tile in a direction. If a floor is in the way, return 0, which is a tile of the rim."""
    if direction < BELOW:
        return int(cell + planes.sides[direction])
    upper = cell if direction == BELOW else cell + planes.up
    if not _is_open_below(planes, upper):
        return 0
    return cell - planes.up if direction == BELOW else upper


@helper
def _room(planes: Planes, cell: int, magma: int) -> int:
    """Return how many more units a tile can hold: of magma if `magma` is MAGMA, or of water if it is 0."""
    fluid = planes.fluid[cell]
    if DAM[planes.elements[cell]] or fluid >= ICE + DEEP or (fluid and fluid & MAGMA != magma):
        return 0
    return int(FULL - (fluid & DEPTH))


@helper
def _wake(planes: Planes, cell: int) -> None:
    """Have the next step visit a tile, if it holds any fluid."""
    if planes.fluid[cell] and not planes.marks[cell] & STIRRED:
        planes.marks[cell] |= STIRRED
        planes.stirred[planes.counts[STIRS]] = cell
        planes.counts[STIRS] += 1


@helper
def _stir(planes: Planes, cell: int) -> None:
    """Have the next step visit a tile whose fluid has changed, and the fluid around it."""
    if not planes.marks[cell] & STIRRED:  # Even if it is dry now: who can walk there has changed.
        planes.marks[cell] |= STIRRED
        planes.stirred[planes.counts[STIRS]] = cell
        planes.counts[STIRS] += 1
    for side in planes.sides:
        _wake(planes, cell + side)
    _wake(planes, cell + planes.up)
    _wake(planes, cell - planes.up)


@helper
def _unsettle(planes: Planes, first: int) -> None:
    """Clear the static marks of a body of water, and wake what rests on it."""
    if planes.marks[first] & STATIC:
        planes.marks[first] &= ~STATIC
        planes.queue[0] = first
        head = 0
        tail = 1
        while head < tail:
            cell = planes.queue[head]
            head += 1
            _wake(planes, cell + planes.up)
            for there in (
                cell - 1,
                cell + 1,
                cell + planes.sides[WEST],
                cell + planes.sides[EAST],
                cell - planes.up,
                cell + planes.up,
            ):
                if planes.marks[there] & STATIC:
                    planes.marks[there] &= ~STATIC
                    planes.queue[tail] = there
                    tail += 1


@kernel
def disturb(planes: Planes, cells: Cells) -> None:
    """Wake the fluid in and around tiles that were dug, built on, opened, filled or thawed."""
    for cell in cells:
        _stir(planes, cell)
        for there in (
            cell + 0,
            cell - 1,
            cell + 1,
            cell + planes.sides[WEST],
            cell + planes.sides[EAST],
            cell - planes.up,
            cell + planes.up,
        ):
            _unsettle(planes, there)


@helper
def _pour(planes: Planes, source: int, target: int, amount: int) -> None:
    """Move some units of fluid from one tile to another."""
    magma = planes.fluid[source] & MAGMA
    left = (planes.fluid[source] & DEPTH) - amount
    planes.fluid[target] = ((planes.fluid[target] & DEPTH) + amount) | magma
    planes.fluid[source] = (left | magma) if left else 0
    _stir(planes, source)
    _stir(planes, target)


@helper
def _set_flow(planes: Planes, cell: int, direction: int) -> None:
    """Note that the fluid in a tile is moving toward a side."""
    if not planes.flow[cell]:
        planes.currents[planes.counts[CURRENTS]] = cell
        planes.counts[CURRENTS] += 1
    planes.flow[cell] = direction + 1


@helper
def _new_search(planes: Planes) -> int:
    """Return a number that no tile of `seen` has yet."""
    planes.counts[SEARCHES] += 1
    return int(planes.counts[SEARCHES])


@helper
def _amount_falling(planes: Planes, cell: int) -> int:
    """Return how many units of a tile's fluid could fall into the tile below."""
    return min(
        _room(planes, _neighbour(planes, cell, BELOW), planes.fluid[cell] & MAGMA), planes.fluid[cell] & DEPTH
    )


@helper
def _rests(planes: Planes, cell: int) -> bool:
    """Return whether fluid can neither fall nor be moved by pressure.

    Only fluid that rests spreads sideways, so a waterfall does not flood its banks.
    """
    below = _neighbour(planes, cell, BELOW)
    may_be_pressed = (
        planes.fluid[cell] <= FULL and planes.fluid[below] == FULL and not planes.marks[below] & STATIC
    )
    return not (may_be_pressed or _amount_falling(planes, cell))


@helper
def _apply_pressure(planes: Planes, start: int) -> None:
    """Move water that lies on a full body of water to wherever that body has room at a lower level.

    One search through the body serves all the water on top of it at the level of `start`. Those tiles, the
    givers, are listed in `spare`. A body with no room is marked STATIC, so that it is not searched again.
    """
    search = _new_search(planes)
    ceiling = start // planes.up * planes.up
    planes.queue[0] = start - planes.up
    planes.seen[start - planes.up] = search
    planes.came[start - planes.up] = BELOW
    head = 0
    tail = 1
    giver = 0
    givers = 0
    found_room = False
    while head < tail:
        cell = planes.queue[head]
        head += 1
        if planes.fluid[cell] != FULL:
            found_room = True
            was_dry = not planes.fluid[cell]
            while giver < givers and planes.fluid[cell] != FULL:
                source = planes.spare[giver]
                room = FULL - (planes.fluid[cell] & DEPTH)
                _pour(planes, source, cell, min(room, planes.fluid[source] & DEPTH))
                if not planes.fluid[source]:
                    giver += 1
                _mark_current(planes, cell, start - planes.up)
            # Pressure wets only one dry tile in a row at each step, so that a flood has a front.
            if was_dry or planes.fluid[cell] != FULL:
                continue
        for direction in (BELOW, 0, 1, 2, 3, ABOVE):
            there = _neighbour(planes, cell, direction)
            if there >= ceiling:
                if 0 < planes.fluid[there] <= FULL:
                    planes.spare[givers] = there
                    givers += 1
            elif planes.seen[there] != search and (planes.fluid[there] == FULL or _room(planes, there, 0)):
                planes.seen[there] = search
                planes.came[there] = direction
                planes.queue[tail] = there
                tail += 1
    planes.counts[VISITED] += tail
    if found_room:
        for index in range(givers):
            _wake(planes, planes.spare[index])
    else:
        for index in range(tail):
            planes.marks[planes.queue[index]] |= STATIC
    for index in range(givers):
        if planes.fluid[planes.spare[index]] != FULL:
            _unsettle(planes, planes.spare[index])


@helper
def _mark_current(planes: Planes, cell: int, first: int) -> None:
    """Give a flow to each tile on the path by which the search came from `first` to `cell`."""
    while cell != first and not planes.flow[cell]:
        direction = planes.came[cell]
        if direction < BELOW:
            _set_flow(planes, cell, direction)
        cell -= (
            planes.sides[direction] if direction < BELOW else planes.up * (1 if direction == ABOVE else -1)
        )


@helper
def _level_out(planes: Planes, start: int, search: int) -> None:
    """Across a stretch of water of one depth, pass a unit from each deeper neighbour to a shallower one.

    The deeper neighbours are listed from the start of `spare`, and the shallower ones from its end.
    """
    depth = planes.fluid[start]
    planes.queue[0] = start
    planes.seen[start] = search
    head = 0
    tail = 1
    deeps = 0
    shallows = 0
    end = len(planes.spare) - 1
    while head < tail:
        cell = planes.queue[head]
        head += 1
        for direction in range(4):
            there = cell + planes.sides[direction]
            if planes.fluid[there] == depth:
                if planes.seen[there] != search and _rests(planes, there):
                    planes.seen[there] = search
                    planes.queue[tail] = there
                    tail += 1
            elif deeps + shallows < end:
                if depth < planes.fluid[there] <= FULL:
                    planes.spare[deeps] = there
                    deeps += 1
                elif _room(planes, there, 0) > FULL - depth:
                    planes.spare[end - shallows] = there
                    shallows += 1
    planes.counts[VISITED] += tail
    filled = 0
    for index in range(deeps):
        while shallows and planes.fluid[planes.spare[end - shallows + 1]] & DEPTH >= depth:
            shallows -= 1
        if shallows and planes.fluid[planes.spare[index]] > depth:
            planes.queue[filled] = planes.spare[end - shallows + 1]
            _pour(planes, planes.spare[index], planes.queue[filled], 1)
            filled += 1
    head, tail = 0, filled
    while head < tail:  # The current runs toward the tiles that were filled.
        cell = planes.queue[head]
        head += 1
        for direction in range(4):
            there = cell + planes.sides[direction]
            if (
                planes.seen[there] == search
                and planes.fluid[there] == depth
                and not planes.flow[there]
                and tail < end
            ):
                planes.queue[tail] = there
                tail += 1
                _set_flow(planes, there, SOUTH - direction)


@helper
def _freeze(planes: Planes, cell: int) -> bool:
    """Turn a tile's water to ice if it lies outside and is not falling. Return whether it is ice now."""
    if 0 < planes.fluid[cell] <= FULL and planes.marks[cell] & OUTSIDE and not _amount_falling(planes, cell):
        planes.fluid[cell] |= ICE
        _stir(planes, cell)
    return bool(planes.fluid[cell] & ICE)


@helper
def _spread(planes: Planes, cell: int, turn: int) -> None:
    """Even out a tile's fluid with each shallower side. The side that goes first changes with `turn`."""
    magma = planes.fluid[cell] & MAGMA
    for direction in range(turn, turn + 4):
        there = cell + planes.sides[direction % 4]
        half = ((planes.fluid[cell] & DEPTH) + _room(planes, there, magma) - FULL) // 2
        if half > 0:
            _pour(planes, cell, there, half)
            _set_flow(planes, cell, direction % 4)
            _set_flow(planes, there, direction % 4)


@kernel
def flow(planes: Planes, active: Cells, springs: Cells, turn: int, freezing: bool) -> int:
    """Move the fluids by one step, and return what `_notable` does. It is one call, as each call is dear.

    If magma and water have met, nothing moves: it returns minus what `_hardening` does.
    """
    meetings = _hardening(planes, active)
    if meetings:
        return -meetings
    planes.counts[STIRS] = 0
    _step(planes, active, springs, turn, freezing)
    relink_wetted(planes, planes.stirred, planes.counts[STIRS])
    return _notable(planes, active)


@helper
def _step(planes: Planes, active: Cells, springs: Cells, turn: int, freezing: bool) -> None:
    """Let fluid fall, be pressed, spread and freeze.

    `active` has the stirred tiles in ascending order, so the lowest come first. Each row of `springs` is a
    cell, its least depth and its greatest.
    """
    planes.counts[VISITED] += len(active)
    for cell in active:
        planes.marks[cell] &= ~STIRRED
    for index in range(planes.counts[CURRENTS]):
        planes.flow[planes.currents[index]] = 0
    planes.counts[CURRENTS] = 0
    immobile = ICE | MAGMA if turn % MAGMA_SLOWNESS else ICE
    _run_springs(planes, springs)
    _let_fall(planes, active, immobile)
    _clear_stale_marks(planes)
    _apply_all_pressure(planes, active)
    _spread_all(planes, active, immobile, turn, freezing)
    search = _new_search(planes)
    for cell in active:
        if 0 < planes.fluid[cell] < FULL and planes.seen[cell] != search and _rests(planes, cell):
            _level_out(planes, cell, search)
    if freezing:
        for index in range(planes.counts[STIRS]):
            _freeze(planes, planes.stirred[index])
    _clear_stale_marks(planes)


@helper
def _run_springs(planes: Planes, springs: Cells) -> None:
    """Fill or drain the tile of each spring to a depth within its limits."""
    for cell, least, most in springs:
        depth = np.int64(planes.fluid[cell])
        if depth <= FULL and not DAM[planes.elements[cell]] and not least <= depth <= most:
            planes.fluid[cell] = new_depth = min(max(depth, least), most)
            planes.counts[SPRUNG if new_depth > depth else DRAINED] += abs(new_depth - depth)
            _stir(planes, cell)


@helper
def _let_fall(planes: Planes, active: Cells, immobile: int) -> None:
    """Let fluid fall one level. `immobile` has the bits of the fluids that do not move in this step."""
    for cell in active:
        if planes.fluid[cell] & MAGMA & immobile:
            _wake(planes, cell)  # Magma stays awake until its turn comes.
        elif planes.fluid[cell] and not planes.fluid[cell] & immobile and _amount_falling(planes, cell):
            _pour(planes, cell, cell - planes.up, _amount_falling(planes, cell))


@helper
def _apply_all_pressure(planes: Planes, active: Cells) -> None:
    """Apply pressure from the top down, once to each body of water."""
    last_old_search = planes.counts[SEARCHES]
    for index in range(len(active) - 1, -1, -1):
        cell = active[index]
        below = _neighbour(planes, cell, BELOW)
        if (
            0 < planes.fluid[cell] <= FULL
            and planes.fluid[below] == FULL
            and not planes.marks[below] & STATIC
        ):
            if planes.seen[below] <= last_old_search:
                _apply_pressure(planes, cell)
            else:
                _wake(planes, cell)


@helper
def _spread_all(planes: Planes, active: Cells, immobile: int, turn: int, freezing: bool) -> None:
    """Spread the fluid that rests. The order is reversed at every step, so that no direction is favoured."""
    for index in range(len(active)):
        cell = active[index if turn % 2 else len(active) - 1 - index]
        is_liquid = planes.fluid[cell] != 0 and not planes.fluid[cell] & immobile
        if is_liquid and not (freezing and _freeze(planes, cell)) and _rests(planes, cell):
            _spread(planes, cell, turn // 2)


@helper
def _clear_stale_marks(planes: Planes) -> None:
    """Unsettle each static body of water in which a stirred tile is no longer full."""
    for index in range(planes.counts[STIRS]):
        if planes.fluid[planes.stirred[index]] != FULL:
            _unsettle(planes, planes.stirred[index])


@helper
def _hardening(planes: Planes, active: Cells) -> int:
    """List in `spare` the tiles in which magma and water meet, and return how many there are."""
    count = 0
    search = _new_search(planes)
    for cell in active:
        if not planes.fluid[cell] & MAGMA:
            continue
        for direction in range(ABOVE + 1):
            there = _neighbour(planes, cell, direction)
            if planes.fluid[there] and not planes.fluid[there] & MAGMA:
                for met in (cell + 0, there):
                    if planes.seen[met] != search:
                        planes.seen[met] = search
                        planes.spare[count] = met
                        count += 1
    return count


@helper
def _notable(planes: Planes, active: Cells) -> int:
    """List in `spare` the tiles that need attention after a step, and return how many there are.

    They are the active or flowing tiles on which items lie, and the puddles that the step left still.
    """
    count = 0
    for cell in active:
        is_still_puddle = planes.fluid[cell] == 1 and not planes.marks[cell] & STIRRED
        if not planes.flow[cell] and (planes.marks[cell] & LADEN or is_still_puddle):
            planes.spare[count] = cell
            count += 1
    for index in range(planes.counts[CURRENTS]):
        if planes.marks[planes.currents[index]] & LADEN:
            planes.spare[count] = planes.currents[index]
            count += 1
    return count
