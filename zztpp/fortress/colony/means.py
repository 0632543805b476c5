"""Whether there are the means for a job: the labour, the tool and the materials."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.terrain import OUTSIDE

from .fort import Fort, settler


def candidates(fort: Fort, wanted: str) -> dict[int, int]:
    """`wanted` is a kind of item, "stone|log" or "silver bar"; "mourned corpse" is one of our own dead."""
    material, _, kinds = wanted.rpartition(" ")
    first, *others = kinds.split("|")
    free = fort.free[first]
    for kind in others:
        free = free | fort.free[kind]
    if material == "mourned":
        return {number: cell for number, cell in free.items() if fort.items[number].mourned}
    return (
        {number: cell for number, cell in free.items() if fort.items[number].material == material}
        if material
        else free
    )


def gather(fort: Fort, start: int, takes: Sequence[str], indoors: bool = False) -> list[Item] | str:
    """The nearest of each in reach of a cell, or else the one that is lacking."""
    items: list[Item] = []
    for wanted in takes:
        among = candidates(fort, wanted)
        if items or indoors:
            taken = {item.id for item in items}
            among = {
                n: cell
                for n, cell in among.items()
                if n not in taken and not (indoors and fort.ground.marks[cell] & OUTSIDE)
            }
        if not (number := fort.ground.nearest(start, among)):
            return wanted
        items.append(fort.items[number])
    return items


def has(fort: Fort, creature: Creature, kind: str) -> bool:
    return any(item.kind == kind for item in fort.belongings(creature))


def may_do(creature: Creature, labour: str) -> bool:
    return not labour or labour in settler(creature).labours
