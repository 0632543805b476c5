"""What would come of an order on some tiles, worked out without giving it."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.construction import build_job_for
from zztpp.fortress.colony.placing import mark_objection, materials_for, objections
from zztpp.fortress.colony.rooms import marking
from zztpp.fortress.prose import counted
from zztpp.fortress.site.buildings.behaviours import doubted, rule_of, sited_whole
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.map.terrain import HIDDEN, ROCK, VEIN

from .supplies import gather, in_words, may_do, why_short_handed
from .table import JOBS, JOBS_BY_NAME, MARKINGS, marking_of


class Outlook(IntEnum):
    READY = auto()
    WAITS = auto()
    """The order is taken, but cannot be carried out as things stand."""
    UNSAFE = auto()
    """It can be done, but the roof would not hold afterwards."""
    REFUSED = auto()


class Prospect(NamedTuple):
    outlook: Outlook
    why: str = ""


Prospects = dict[int, Prospect]
"""By cell."""
READY = Prospect(Outlook.READY)
NO_WAY = Prospect(Outlook.WAITS, "nobody can get there")
NOT_CLEARED = Prospect(Outlook.WAITS, "it must be dug or cleared first")


def refused(why: str) -> Prospect:
    return Prospect(Outlook.REFUSED, why)


def _short_handed(fort: Fort, labour: str) -> Prospect | None:
    if any(may_do(dwarf, labour) for dwarf in fort.dwarves.values()):
        return None
    return Prospect(Outlook.WAITS, why_short_handed(fort, labour))


def _awaits_clearing(fort: Fort, cell: int) -> bool:
    mark = fort.jobs.marked.get(cell)
    return mark is not None and not marking_of(mark).cosmetic_objection


def _in_reach(fort: Fort, kind: str, cells: list[int]) -> set[int]:
    """Find the cells that a worker can get at. Digging also gets at whatever adjoins other digging."""
    ground, home, reach = fort.ground, fort.home, JOBS_BY_NAME[kind].reach
    found = [cell for cell in cells if ground.stance(home, cell, reach)]
    if ROCK not in MARKINGS[kind].terrain or MARKINGS[kind].cosmetic_objection:
        return set(found)
    steps = (*ground.sides, ground.up, -ground.up) if MARKINGS[kind].effect else ground.sides
    marked, rest = fort.jobs.marked, set(cells).difference(found)
    if marked:
        found += [cell for cell in rest if any(cell + step in marked for step in (0, *steps))]
        rest.difference_update(found)
    for cell in found:
        for there in (cell + step for step in steps):
            if there in rest:
                rest.remove(there)
                found.append(there)
    return set(found)


def of_marking(fort: Fort, kind: str, cells: Sequence[int]) -> Prospects:
    whys = {cell: mark_objection(fort, kind, cell) for cell in cells}
    in_reach = _in_reach(fort, kind, [cell for cell, why in whys.items() if not why])
    at_best = _short_handed(fort, JOBS_BY_NAME[kind].labour) or READY
    return {
        cell: refused(why) if why else at_best if cell in in_reach else NO_WAY for cell, why in whys.items()
    }


def of_vein(fort: Fort, cell: int) -> Prospects:
    """Only the tile itself is judged, since the rest would give away where the vein runs."""
    if fort.ground.elements[cell] != VEIN or fort.ground.marks[cell] & HIDDEN:
        return {cell: refused("there is no vein there")}
    return of_marking(fort, "mine", [cell])


def of_cancelling(fort: Fort, cells: Sequence[int]) -> Prospects:
    nothing = refused("nothing is marked or planned there")
    return {cell: READY if orders.can_cancel(fort, cell) else nothing for cell in cells}


def of_building(fort: Fort, kind: str, cells: Sequence[int]) -> Prospects:
    """A workshop is centred on the first cell. It and a drawbridge are judged as a whole."""
    entry, facts, home = fort.raws.buildings[kind], building_kind(fort.raws, kind), fort.home
    if len(cells) > orders.LARGEST_AREA:
        return dict.fromkeys(cells, refused(f"a building covers at most {orders.LARGEST_AREA:,} tiles"))
    whys = objections(fort, kind, orders.footprint(fort, kind, cells[0]) if entry.size > 1 else cells)
    at_best = (None if facts.is_zone else _short_handed(fort, entry.labour)) or READY
    takes = materials_for(fort, kind, len(cells))
    if isinstance(lacking := gather(fort, home, takes), str):
        too_few = f"it takes {counted(takes.count(lacking), in_words(lacking))}, and there are too few"
        none = f"there is no {in_words(lacking)} to build it from"
        at_best = Prospect(Outlook.WAITS, too_few if takes.count(lacking) > 1 else none)
    doubt, reach = rule_of(doubted, fort.raws, kind), JOBS[build_job_for(fort, kind)].reach

    def judge(cell: int) -> Prospect:
        if whys[cell]:
            return refused(whys[cell])
        if _awaits_clearing(fort, cell):
            return NOT_CLEARED
        if doubt and (why := doubt(fort, cell)):
            return Prospect(Outlook.WAITS, why)
        return at_best if fort.ground.stance(home, cell, reach) else NO_WAY

    prospects = {cell: judge(cell) for cell in whys}
    if entry.size > 1:
        return dict.fromkeys(whys, max(prospects.values()))
    if rule_of(sited_whole, fort.raws, kind):  # It is built from one bank, so one tile in reach is enough.
        in_reach = (prospect for prospect in prospects.values() if prospect != NO_WAY)
        return dict.fromkeys(whys, max(in_reach, default=NO_WAY))
    return prospects


def of_room(fort: Fort, cells: Sequence[int]) -> Prospects:
    misshapen = marking.wrong_shape(fort, cells)

    def judge(cell: int) -> Prospect:
        if why := misshapen or marking.objection(fort, cell):
            return refused(why)
        return NOT_CLEARED if _awaits_clearing(fort, cell) else READY

    return {cell: judge(cell) for cell in cells}
