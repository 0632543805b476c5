"""The means to do a job: permission, tools, and the items that it takes."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.site.entities import Creature, Item, settler
from zztpp.fortress.site.map.terrain import OUTSIDE

MOURNED_CORPSE = "mourned corpse"
"""A job can take this, as if "mourned" were a material, to ask for one of the fortress's own dead."""


def candidates(fort: Fort, wanted: str) -> dict[int, int]:
    """Return the cell of each free item that would do. `wanted` is as in Job.takes."""
    material, _, kinds = wanted.rpartition(" ")
    first, *others = kinds.split("|")
    items = fort.items
    free: dict[int, int] = items.free[first]
    for kind in others:
        free = free | items.free[kind]
    if wanted == MOURNED_CORPSE:
        return {number: cell for number, cell in free.items() if items[number].mourned}
    if material:
        return {number: cell for number, cell in free.items() if items[number].material == material}
    return free


def gather(fort: Fort, start: int, takes: Sequence[str], indoors: bool = False) -> list[Item] | str:
    """Choose the nearest item for each of `takes`. If none for one is in reach, return that one instead."""
    items: list[Item] = []
    for wanted in takes:
        among = candidates(fort, wanted)
        if indoors:
            among = {number: cell for number, cell in among.items() if not fort.ground.marks[cell] & OUTSIDE}
        if chosen := [item.id for item in items if item.id in among]:
            among = {number: cell for number, cell in among.items() if number not in chosen}
        if not (number := fort.ground.nearest(start, among)):
            return wanted
        items.append(fort.items[number])
    return items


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
    return wanted.replace("|", " or ")
