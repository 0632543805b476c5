"""The kernel that orders work which takes footing away, so that it retreats toward home.

A tile is doomed if some job will leave it unfit to walk on. The kernel finds, for every tile, the way home
that crosses the fewest doomed tiles. Each job and each dwarf keeps its own way open, and a job may be done
only when no such way crosses the tiles that it dooms. The ways form a tree, so some job is always free.

Marks for channels that cannot be walked to, such as the lower levels of a pit, are reached through other such
marks. Those are first cut into floors and stairs, and are dug away last.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from . import terrain
from .kernels import Bytes, Cells, Planes, helper, kernel
from .pathfinding import ON_TILE, STEPS, distance, place_around
from .terrain import BROOK, OPEN, RAMP, STAIR

SOLID = np.array(terrain.SOLID)

# What a job does to its tile.
HARMLESS, CHANNELS, CUTS_RAMP, MAKES_STAIR, BLOCKS, COVERS = range(6)

# The verdict on a job. From READY on, there is something to do now.
OUT_OF_REACH, WAITS_FOR_WORK, WAITS_FOR_DWARF, READY, CUT_FLOOR_FIRST, CUT_STAIR_FIRST = range(6)

# The bits of Ways.flags.
DOOMED, MARKED_CHANNEL, BY_NEW_STAIR, NEEDS_STAIR, KEPT_FOR_WORK, KEPT_FOR_DWARF, AWAITED = (
    1 << bit for bit in range(7)
)
"""An AWAITED tile would be taken away now, but for the dwarves whose way home it is."""

FOUND = -1
"""The rank of a tile that the search has met, but not yet ranked."""
PARENT = ON_TILE + 1
STANCES = PARENT + 1 + 2 * STEPS
"""`_stance` numbers the usual places around a tile, then PARENT, which is the far end of a stair that has yet
to be cut, and then the steps from each of the two tiles that the job may doom."""


class Ways(NamedTuple):
    """Planes that hold the tree of ways home. They start as zeros."""

    flags: Bytes
    rank: Cells
    """The order in which tiles were reached from home, from 1. Those past fewer doomed tiles come first."""
    via: Cells
    """The next doomed tile on the way home, or 0."""


class Works(NamedTuple):
    """A row for each job. The kernel fills in the last two columns."""

    cells: Cells
    effects: Cells
    reaches: Cells
    feasible: Cells
    """Whether it has the workers, tools and materials that it needs. If not, no way is kept for it."""
    spots: Cells
    verdicts: Cells


@kernel
def doomed_by(elements: Bytes, up: int, cell: int, effect: int) -> tuple[int, int]:
    """Return the job's own tile if the job dooms it, and the one over or under it likewise; else zeros."""
    element = elements[cell]
    own = 0
    other = 0
    if (
        effect in (CHANNELS, BLOCKS)
        or (effect == CUTS_RAMP and not SOLID[element])
        or (effect == MAKES_STAIR and element == RAMP)
    ):
        own = cell
    if effect == CHANNELS and SOLID[element] and elements[cell + up] == OPEN:
        other = cell + up
    elif effect in (MAKES_STAIR, BLOCKS, COVERS) and element == OPEN and elements[cell - up] == RAMP:
        other = cell - up  # A ramp needs the open space over it.
    return own, other


@helper
def _last_doomed(ways: Ways, cell: int) -> int:
    """Return the first doomed tile on the way home from a tile, counting the tile itself, or 0."""
    return int(cell if ways.flags[cell] & DOOMED else ways.via[cell])


@kernel
def _walk_out(planes: Planes, ways: Ways, home: int) -> int:
    """Rank all that can be walked to, and list it in `planes.queue`. Return how many tiles that is."""
    head = 0
    tail = 1
    doomed_head = 0
    doomed_tail = 0
    planes.queue[0] = home
    while head < tail or doomed_head < doomed_tail:
        if head == tail:
            planes.queue[tail] = planes.spare[doomed_head]
            tail += 1
            doomed_head += 1
        cell = planes.queue[head]
        head += 1
        ways.rank[cell] = head
        exits = planes.exits[cell]
        via = _last_doomed(ways, cell)
        for step in range(STEPS):
            if exits >> step & 1 and not ways.rank[cell + planes.steps[step]]:
                there = cell + planes.steps[step]
                ways.rank[there] = FOUND
                ways.via[there] = via
                if ways.flags[there] & DOOMED:
                    planes.spare[doomed_tail] = there
                    doomed_tail += 1
                else:
                    planes.queue[tail] = there
                    tail += 1
    return tail


@helper
def _can_cut_through(planes: Planes, ways: Ways, cell: int) -> bool:
    return bool(
        ways.flags[cell] & MARKED_CHANNEL and (SOLID[planes.elements[cell]] or planes.components[cell])
    )


@helper
def _can_cut_stair(planes: Planes, ways: Ways, cell: int) -> bool:
    return (
        _can_cut_through(planes, ways, cell)
        and planes.elements[cell] != RAMP
        and planes.elements[cell] != BROOK
    )


@kernel
def _cut_onward(planes: Planes, ways: Ways, tail: int) -> None:
    """Rank the marks for channels that can only be reached through others, with as few stairs as will do."""
    level_head = 0
    stair_head = 0
    while stair_head < 2 * tail:
        if level_head < tail:
            cell = planes.queue[level_head]
            level_head += 1
            for side in planes.sides:
                there = cell + side
                if _can_cut_through(planes, ways, there) and not ways.rank[there]:
                    planes.queue[tail] = there
                    tail += 1
                    ways.rank[there] = tail
                    ways.via[there] = _last_doomed(ways, cell)
        else:
            cell = planes.queue[stair_head // 2]
            there = cell + (planes.up if stair_head % 2 else -planes.up)
            stair_head += 1
            if (
                _can_cut_stair(planes, ways, cell)
                and _can_cut_stair(planes, ways, there)
                and not ways.rank[there]
            ):
                planes.queue[tail] = there
                tail += 1
                ways.rank[there] = tail
                ways.via[there] = cell
                ways.flags[there] |= BY_NEW_STAIR


@helper
def _stance(planes: Planes, ways: Ways, cell: int, reach: int, own: int, other: int, index: int) -> int:
    """Return one of the places from which a job could be done, or 0.

    Beside its usual reach, a job can be done from wherever one steps onto the tiles that it dooms.
    """
    if index == ON_TILE and own:
        return 0
    if index <= ON_TILE:
        there = place_around(planes, cell, reach, index)
    elif index == PARENT:
        there = ways.via[cell] + 0 if ways.flags[own] & BY_NEW_STAIR else 0
    else:
        doomed = own if index - PARENT <= STEPS else other
        step = (index - PARENT - 1) % STEPS
        there = doomed + planes.steps[step] if planes.exits[doomed] >> step & 1 else 0
    return int(there if there and ways.rank[there] else 0)


@kernel
def _choose_spot(planes: Planes, ways: Ways, cell: int, effect: int, reach: int, worker: int) -> int:
    """Return the place to work from that has the best way home; of those that share it, the nearest."""
    own, other = doomed_by(planes.elements, planes.up, cell, effect)
    count = STANCES if own or other else ON_TILE + 1
    best = 0
    for index in range(count):
        there = _stance(planes, ways, cell, reach, own, other, index)
        if there and (not best or ways.rank[there] < ways.rank[best]):
            best = there
    if best and (own or other) and not ways.flags[best] & DOOMED:
        for index in range(count):
            there = _stance(planes, ways, cell, reach, own, other, index)
            shares_way = there and _last_doomed(ways, there) == ways.via[best]
            if shares_way and distance(planes, worker, there) < distance(planes, worker, best):
                best = there
    return best


@helper
def _keep_way(ways: Ways, start: int, why: int) -> None:
    """Flag each doomed tile on the way home from `start` with `why`: KEPT_FOR_WORK or KEPT_FOR_DWARF."""
    cell = _last_doomed(ways, start)
    while cell and not ways.flags[cell] & why:
        ways.flags[cell] |= why
        if ways.flags[cell] & BY_NEW_STAIR:
            ways.flags[cell] |= NEEDS_STAIR
            ways.flags[ways.via[cell]] |= NEEDS_STAIR
        cell = int(ways.via[cell])


@helper
def _judge(planes: Planes, ways: Ways, cell: int, effect: int, spot: int, home: int) -> int:
    """Return the verdict on a job that would be done from `spot`."""
    own, other = doomed_by(planes.elements, planes.up, cell, effect)
    if not spot:
        return OUT_OF_REACH
    lacks_stair = abs(spot - cell) == planes.up and planes.elements[spot] != STAIR
    if planes.components[spot] != planes.components[home] or lacks_stair or ways.flags[other] & KEPT_FOR_WORK:
        return WAITS_FOR_WORK
    verdict = READY
    lost = own
    if ways.flags[own] & KEPT_FOR_WORK:
        if effect == CHANNELS and ways.flags[own] & NEEDS_STAIR and planes.elements[cell] != STAIR:
            verdict = CUT_STAIR_FIRST
            lost = 0
        elif effect == CHANNELS and SOLID[planes.elements[cell]]:
            verdict = CUT_FLOOR_FIRST
            lost = 0
        else:
            return WAITS_FOR_WORK
    for tile in (lost + 0, other + 0):
        if ways.flags[tile] & KEPT_FOR_DWARF:
            ways.flags[tile] |= AWAITED
            verdict = WAITS_FOR_DWARF
    return verdict


@kernel
def plan(planes: Planes, ways: Ways, works: Works, home: int, worker: int, dwarves: Cells) -> int:
    """Choose a spot and give a verdict for each job. Return how many tiles can be walked to from home.

    `dwarves` has the cells of all who must keep a way home, but for the worker, who will be at the spot.
    """
    for row in range(len(works.cells)):
        own, other = doomed_by(planes.elements, planes.up, works.cells[row] + 0, works.effects[row] + 0)
        ways.flags[own] |= (DOOMED | MARKED_CHANNEL) if works.effects[row] == CHANNELS else DOOMED
        ways.flags[other] |= DOOMED
    ways.flags[0] = 0  # Cell 0 stands for no tile.
    walkable = _walk_out(planes, ways, home)
    _cut_onward(planes, ways, walkable)
    for row in range(len(works.cells)):
        cell = works.cells[row] + 0
        effect = works.effects[row] + 0
        works.spots[row] = spot = _choose_spot(planes, ways, cell, effect, int(works.reaches[row]), worker)
        if spot and works.feasible[row] and (effect == CHANNELS or ways.rank[spot] <= walkable):
            _keep_way(ways, spot, KEPT_FOR_WORK)
            if abs(spot - cell) == planes.up:
                ways.flags[spot] |= NEEDS_STAIR
    for dwarf in dwarves:
        if 0 < ways.rank[dwarf] <= walkable:
            _keep_way(ways, dwarf, KEPT_FOR_DWARF)
    for row in range(len(works.cells)):
        cell = works.cells[row] + 0
        effect = works.effects[row] + 0
        works.verdicts[row] = _judge(planes, ways, cell, effect, works.spots[row], home)
    return walkable


def blank_ways(size: int) -> Ways:
    return Ways(np.zeros(size, np.uint8), np.zeros(size, np.int32), np.zeros(size, np.int32))


def warm_up(planes: Planes, cell: int) -> None:
    """Call the kernels once, so that they are compiled before play."""
    nothing = np.zeros(0, np.int32)
    doomed_by(planes.elements, planes.up, cell, HARMLESS)
    plan(
        planes, blank_ways(len(planes.elements)), Works(*[nothing] * len(Works._fields)), cell, cell, nothing
    )
