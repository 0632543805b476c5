"""Hauling loose items to stockpiles."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from zztpp.fortress import bodies
from zztpp.fortress.colony.buildings.stockpiles import STOCKPILE
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Haul
from zztpp.fortress.colony.work.steps import fetch, go_there
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.entities import Building, Creature, Item
from zztpp.fortress.site.map.terrain import OUTSIDE

LOAD_A_HAND, LOAD_RADIUS = 2, 4


@job_kind(Haul, "hauling", (fetch, go_there), labour="hauling", yields_to_needs=True)
def put_down(fort: Fort, hauler: Creature, job: Haul) -> None:
    """The load is put down as the job ends."""


class _Load(NamedTuple):
    """Loads sort best first."""

    is_stone: bool
    """A thousand stones must not keep food and treasure waiting."""
    distance: int
    first_item: int
    destination: int
    like_it: dict[int, int]
    """The cells of the other loose items that could go to the same place."""


def find_load(fort: Fort, hauler: Creature) -> bool:
    """Set a dwarf to carry an armful to a stockpile. Returns whether there was anything to carry."""
    load = min(_loads(fort, hauler), key=lambda load: load[:3], default=None)
    if load is None:
        return False
    armful = LOAD_A_HAND * len(bodies.working(hauler.parts, "grasp"))
    nearby = _lying_near(fort, fort.items[load.first_item].cell)
    fort.jobs.begin(
        Haul(cell=load.destination), hauler, [item for item in nearby if item.id in load.like_it][:armful]
    )
    return True


def _loads(fort: Fort, hauler: Creature) -> Iterator[_Load]:
    ground, alarm = fort.ground, fort.colony.alarm
    lying_loose = {goods for goods, loose in fort.stock.loose.items() if loose}
    for pile in fort.buildings.built(STOCKPILE.name):
        wanted = lying_loose.intersection(pile.state.accepts)
        space = _space_on(fort, pile, hauler) if wanted else 0
        if not space or (alarm and ground.marks[space] & OUTSIDE):
            continue
        for goods in wanted:
            loose: dict[int, int] = fort.stock.loose[goods]
            if alarm:
                loose = {number: cell for number, cell in loose.items() if not ground.marks[cell] & OUTSIDE}
            if number := ground.nearest(hauler.cell, loose):
                yield _Load(
                    goods == "stone", ground.distance(hauler.cell, loose[number]), number, space, loose
                )


def _space_on(fort: Fort, pile: Building, hauler: Creature) -> int:
    """Find the first cell of a stockpile that has room and that the hauler can walk to, or 0."""
    components = fort.ground.components
    here = components[hauler.cell]
    for cell in filterfalse(fort.items.heaped.__contains__, pile.cells):
        if components[cell] == here:
            return cell
    return 0


def _lying_near(fort: Fort, middle: int) -> Iterator[Item]:
    """Yield what lies on a cell, and then in the four directions from it, nearest first."""
    ground = fort.ground
    around = (middle + steps * side for steps in range(1, LOAD_RADIUS) for side in ground.sides)
    for cell in (middle, *around):
        if ground.components[cell] == ground.components[middle]:
            yield from fort.items.lying.get(cell, ())
