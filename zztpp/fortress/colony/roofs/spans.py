"""Which roofs are too wide to stand: those with no rock, wall or support anywhere near."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import groupby

import numpy as np

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.table import JOBS_BY_NAME, MARKINGS
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.dice import Mask
from zztpp.fortress.site.buildings.kinds import BUILDINGS, building_kind
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import HIDDEN, OUTSIDE, ROCK, SOLID, WORKED

SUPPORT = BUILDINGS.declare("support", one_at_a_time=True)
_IS_SOLID = np.array(list(SOLID), bool)


def holds_up_a_roof(raws: Raws, kind: str) -> bool:
    facts = building_kind(raws, kind)
    return facts is SUPPORT or (facts.terrain is not None and bool(SOLID[facts.terrain]))


def unsafe_near(
    fort: Fort, cells: Collection[int], dug: Iterable[int] = (), props: Iterable[int] = ()
) -> list[int]:
    """List the tiles on one level, within a roof's reach of these cells, that no support is in reach of.

    The tiles in `dug` are taken to be hollow, and those in `props` to hold the roof up. Only what miners have
    dug can fall: a cavern has stood for ages. What is unseen is taken for rock.
    """
    ground, reach = fort.ground, fort.raws.tuning.plans.roof_reach
    z, xs, ys = np.unravel_index(list(cells), (ground.depth, ground.width, ground.height))
    left, top = max(int(xs.min()) - 2 * reach, 0), max(int(ys.min()) - 2 * reach, 0)
    area = int(z[0]), slice(left, int(xs.max()) + 2 * reach + 1), slice(top, int(ys.max()) + 2 * reach + 1)
    marks = ground.view(ground.marks)[area]
    if min(marks.shape) <= 2 * reach:
        return []
    columns, rows = np.arange(marks.shape[0])[:, None], np.arange(marks.shape[1])
    numbers = ground.cell(left, top, area[0]) + columns * ground.height + rows
    holds = _IS_SOLID[ground.view(ground.elements)[area]] | (marks & HIDDEN > 0)
    roofed = marks & (WORKED | OUTSIDE) == WORKED
    if dug := list(dug):
        hollowed = np.isin(numbers, dug)
        holds, roofed = holds & ~hollowed, roofed | (hollowed & (marks & OUTSIDE == 0))
    if props := [*props, *(support.cell for support in _supports(fort))]:
        holds |= np.isin(numbers, props)
    holds = _any_in_windows(_any_in_windows(holds, 2 * reach + 1).T, 2 * reach + 1).T
    inner = slice(reach, -reach), slice(reach, -reach)
    unsafe: list[int] = numbers[inner][roofed[inner] & ~holds].tolist()
    return unsafe


def _any_in_windows(tiles: Mask, length: int) -> Mask:
    """For each run of so many rows, tell in which columns any of its tiles is set."""
    totals = tiles.cumsum(axis=0)
    starts = len(tiles) - length + 1
    found: Mask = totals[length - 1 :] - totals[:starts] + tiles[:starts] > 0
    return found


def _supports(fort: Fort) -> list[Building]:
    return fort.buildings.built(SUPPORT.name) if holds_up_a_roof(fort.raws, SUPPORT.name) else []


def is_plainly_safe(fort: Fort, cell: int) -> bool:
    """The quick test that settles nearly all digging: the hollow through a tile is narrow one way."""
    ground, span = fort.ground, 2 * fort.raws.tuning.plans.roof_reach + 1
    for step in (1, ground.height):
        width = 1
        for way in (step, -step):
            there = cell + way
            while width < span and not SOLID[ground.elements[there]]:
                width, there = width + 1, there + way
        if width < span:
            return True
    return False


def unsafe_as_planned(
    fort: Fort, cells: Collection[int], dug: Iterable[int] = (), props: Iterable[int] = ()
) -> list[int]:
    """As `unsafe_near`, once all that is marked has been dug and all that is planned has been built."""
    plans = (
        plan for plan in fort.buildings.values() if not plan.built and holds_up_a_roof(fort.raws, plan.kind)
    )
    stamped = (
        fort.ground.cell(*fixture.places[0])
        for stamp in fort.colony.plans.stamps
        for fixture in stamp.fixtures
        if not fixture.dropped and holds_up_a_roof(fort.raws, fixture.kind)
    )
    digging = {JOBS_BY_NAME[kind].record for kind in MARKINGS if hollows(kind)}
    marked = (cell for cell, mark in fort.jobs.marked.items() if type(mark) in digging)
    return unsafe_near(fort, cells, [*marked, *dug], [*(plan.cell for plan in plans), *stamped, *props])


def hollows(kind: str) -> bool:
    """Tell whether a kind of mark takes rock away."""
    return ROCK in MARKINGS[kind].terrain and not MARKINGS[kind].cosmetic_objection


def unsafe_if_dug(fort: Fort, dug: Collection[int], props: Collection[int] = ()) -> list[int]:
    """List the tiles to warn of before some are marked: those that would be unsafe.

    If the roof would give way only beside them, as when a pillar is dug away, they are listed themselves.
    """
    reach, warned = fort.raws.tuning.plans.roof_reach, []
    for cells in by_level(fort, dug):
        unsafe = set(unsafe_as_planned(fort, cells, cells, props))
        if own := [cell for cell in cells if cell in unsafe]:
            warned += own
        elif unsafe and (new := unsafe.difference(unsafe_as_planned(fort, cells))):
            warned += [cell for cell in cells if tiles_apart(fort, cell, min(new)) <= reach]
    return warned


def tiles_apart(fort: Fort, one: int, other: int) -> int:
    """Return how far apart two tiles of a level are, with a diagonal step counted as one."""
    (x, y, _), (u, v, _) = fort.ground.place_of(one), fort.ground.place_of(other)
    return max(abs(x - u), abs(y - v))


def by_level(fort: Fort, cells: Iterable[int]) -> list[list[int]]:
    return [list(level) for _, level in groupby(sorted(cells), lambda cell: cell // fort.ground.up)]
