"""The means to do a job: permission, tools, and the items that it takes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.entities import Creature, Item, settler
from zztpp.fortress.site.map.cell_index import CellIndex
from zztpp.fortress.site.map.terrain import OUTSIDE

MOST_MATERIALS_NAMED = 3
MOURNED_CORPSE = "mourned corpse"
"""A job can take this, as if "mourned" were a material, to ask for one of the fortress's own dead."""


def materials_in(raws: Raws, words: str) -> list[str]:
    """List the materials that words such as "flux" or "silver|tin" stand for."""
    return [name for word in words.split("|") for name in raws.materials_called.get(word, ())]


def _shelves(fort: Fort, wanted: str) -> list[dict[int, int]]:
    """Return the indexes that hold the free items that would do. They must not be changed."""
    materials, _, kinds = wanted.rpartition(" ")
    items = fort.items
    if wanted == MOURNED_CORPSE:
        return [{number: cell for number, cell in items.free[kinds].items() if items[number].mourned}]
    if not materials:
        return [items.free[kind] for kind in kinds.split("|")]
    free = fort.stock.free
    return [free[kind][name] for kind in kinds.split("|") for name in materials_in(fort.raws, materials)]


def candidates(fort: Fort, wanted: str) -> dict[int, int]:
    """Return the cell of each free item that would do. `wanted` is as in Job.takes."""
    shelves = [shelf for shelf in _shelves(fort, wanted) if shelf]
    return reduce(or_, shelves) if shelves else {}


def gather(fort: Fort, start: int, takes: Sequence[str], indoors: bool = False) -> list[Item] | str:
    """Choose the nearest item for each of `takes`. If none for one is in reach, return that one instead."""
    items: list[Item] = []
    for wanted in takes:
        found = [_nearest_on(fort, start, shelf, items, indoors) for shelf in _shelves(fort, wanted)]
        cells = {number: fort.items[number].cell for number in found if number}
        if not cells:
            return wanted
        items.append(fort.items[fort.ground.nearest(start, cells) if len(cells) > 1 else min(cells)])
    return items


def _nearest_on(fort: Fort, start: int, shelf: dict[int, int], chosen: list[Item], indoors: bool) -> int:
    """Return the id of the nearest item of an index that has not been chosen already, or 0."""
    ground, taken = fort.ground, [item for item in chosen if item.id in shelf]
    if indoors:
        shelf = {number: cell for number, cell in shelf.items() if not ground.marks[cell] & OUTSIDE}
    if not isinstance(shelf, CellIndex):
        numbers = {item.id for item in taken}
        return ground.nearest(start, {number: shelf[number] for number in shelf if number not in numbers})
    for item in taken:  # Taking them out for a moment is far quicker than copying the index.
        shelf.discard(item.id)
    nearest = ground.nearest(start, shelf)
    for item in taken:
        shelf.place(item.id, item.cell)
    return nearest


def nearest_item(fort: Fort, dwarf: Creature, *kinds: str) -> Item | None:
    """Find the nearest free item of the first of these kinds of which any is in reach."""
    for kind in kinds:
        if number := fort.ground.nearest(dwarf.cell, fort.items.free[kind]):
            return fort.items[number]
    return None


def use_up(fort: Fort, job: Job) -> list[Item]:
    """Consume all that the job's worker has brought, and return it."""
    items, job.items = [fort.items[number] for number in job.items], []
    for item in items:
        item.job = 0
        fort.creatures[job.worker].carried.remove(item.id)
        fort.stock.disown(item, "used")
        fort.items.destroy(item)
    return items


def has(fort: Fort, dwarf: Creature, tool: str) -> bool:
    return any(item.kind == tool for item in fort.items.carried_by(dwarf))


def can_get(fort: Fort, dwarf: Creature, tool: str) -> bool:
    """Tell whether a dwarf has the tool or can walk to one. A job with no tool needs none."""
    return not tool or has(fort, dwarf, tool) or nearest_item(fort, dwarf, tool) is not None


def may_do(dwarf: Creature, labour: str) -> bool:
    return not labour or labour in settler(dwarf).labours


def why_short_handed(fort: Fort, labour: str) -> str:
    if any(may_do(dwarf, labour) for dwarf in fort.dwarves.values()):
        return f"all who have the labour {labour} are drafted"
    return f"nobody has the labour {labour}"


def in_words(wanted: str) -> str:
    """Word what a job takes. A long list of materials is left out."""
    materials, _, kinds = wanted.rpartition(" ")
    return (kinds if materials.count("|") >= MOST_MATERIALS_NAMED else wanted).replace("|", " or ")
