"""Everything that the player can order. The screens and the scripts both come through here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product

from zztpp.fortress.content.raws import Goods
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a, capital
from zztpp.fortress.site.buildings.behaviours import planned, rule_of, switched
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.signals import can_be_switched, switch
from zztpp.fortress.site.entities import Building, Creature, settler
from zztpp.fortress.site.events import post
from zztpp.fortress.site.map.terrain import EDGE, HIDDEN, LEADS_UP, VEIN

from .buildings.stockpiles import STOCKPILE, set_accepted
from .fort import Fort
from .jobs.anointing import Anoint
from .jobs.construction import TakeDown, build_job_for
from .jobs.crafting import Craft
from .jobs.mechanics import Link, LinkOrdered, Pull
from .military.alarm import sound_alarm as sound_alarm
from .military.squads import draft as draft
from .military.squads import set_post as set_post
from .placing import mark_objection, materials_for, objections
from .records import Order
from .work.supplies import nearest_item
from .work.table import JOBS_BY_NAME, MARKINGS, labour_of, marking_of

Place = tuple[int, int, int]
MOST_MARKED, LARGEST_AREA, LARGEST_ORDER = 20_000, 1000, 1000
TRIGGERS = "lever", "plate"


def box(fort: Fort, corner: Place, other: Place) -> list[int]:
    """List the cells between two corners, leaving out what is off the map."""
    ground = fort.ground
    sizes = ground.width, ground.height, ground.depth
    xs, ys, zs = (
        range(max(min(a, b), 1), min(max(a, b) + 1, size - 1))
        for a, b, size in zip(corner, other, sizes, strict=True)
    )
    if len(xs) * len(ys) * len(zs) > MOST_MARKED:
        raise Refused(f"That is more than {MOST_MARKED:,} tiles.")
    return [ground.cell(x, y, z) for z, x, y in product(zs, xs, ys)]


def mark(fort: Fort, kind: str, cells: Iterable[int]) -> int:
    """Mark each cell that suits this kind of job, and return how many did."""
    marking, count = MARKINGS[kind], 0
    for cell in cells:
        old = fort.jobs.marked.get(cell)
        is_old_cosmetic = bool(old and marking_of(old).cosmetic_objection)
        if marking.cosmetic_objection:
            may_replace = marking.replaces_marks and is_old_cosmetic
        else:
            may_replace = marking.replaces_marks or is_old_cosmetic
        if not mark_objection(fort, kind, cell) and (may_replace or not old):
            if old:
                fort.jobs.end(old)
            fort.jobs.add(JOBS_BY_NAME[kind].record(cell=cell))
            count += 1
    return count


def mark_vein(fort: Fort, cell: int) -> int:
    """Mark a vein to be mined, as far as it runs on this level."""
    ground = fort.ground
    if ground.elements[cell] != VEIN or ground.marks[cell] & HIDDEN:
        raise Refused("There is no vein there. Veins are the specks (£ in a terminal) in the walls.")
    vein, seen = [cell], {cell}
    for known in vein:
        for there in (known + side for side in ground.sides):
            is_alike = ground.elements[there] == VEIN and ground.materials[there] == ground.materials[cell]
            if is_alike and there not in seen:
                seen.add(there)
                vein.append(there)
    return mark(fort, "mine", vein)


def can_cancel(fort: Fort, cell: int) -> bool:
    building = fort.buildings.at.get(cell)
    is_pending = building and (not building.built or isinstance(fort.jobs.get(building.job), TakeDown))
    return cell in fort.jobs.marked or bool(is_pending)


def cancel(fort: Fort, cells: Sequence[int]) -> None:
    """Take back the marks, the plans and the orders to take down that are on these cells."""
    for cell in cells:
        if marked := fort.jobs.marked.get(cell):
            fort.jobs.end(marked)
        if (building := fort.buildings.at.get(cell)) and not building.built:
            demolish(fort, building)
        elif building and isinstance(job := fort.jobs.get(building.job), TakeDown):
            fort.jobs.end(job)


def footprint(fort: Fort, kind: str, cell: int) -> list[int]:
    x, y, z = fort.ground.place_of(cell)
    reach = fort.raws.buildings[kind].size // 2
    return box(fort, (x - reach, y - reach, z), (x + reach, y + reach, z))


def build(fort: Fort, kind: str, cells: Sequence[int], accepts: Sequence[Goods] = ()) -> list[Building]:
    """Plan buildings. A workshop is centred on the first cell, an area covers all, others one each."""
    entry, facts = fort.raws.buildings[kind], building_kind(fort.raws, kind)
    if not cells or len(cells) > LARGEST_AREA:
        raise Refused(f"A building covers 1 to {LARGEST_AREA:,} tiles of the map.")
    is_large = entry.size > 1
    whys = objections(fort, kind, footprint(fort, kind, cells[0]) if is_large else cells)
    if not (fit := [cell for cell, why in whys.items() if not why]):
        raise Refused(f"{capital(a(kind))} cannot go there: {next(iter(whys.values()))}.")
    footprints = [fit] if is_large or facts.is_area else [[cell] for cell in fit]
    plans = [fort.buildings.plan(kind, covered[len(covered) // 2], covered) for covered in footprints]
    for plan in plans:
        if rule := rule_of(planned, fort.raws, kind):
            rule(fort, plan, fort.home)
        if facts.is_zone:
            fort.buildings.complete(plan)
        else:
            takes = materials_for(fort, kind, len(plan.cells))
            job = build_job_for(fort, kind)
            fort.jobs.add(job(cell=plan.cell, building=plan.id, takes=takes, labour=entry.labour))
        if facts is STOCKPILE:
            set_accepted(fort, plan, accepts)
    return plans


def building_at(fort: Fort, cell: int, *kinds: str) -> Building:
    """Return the building on a cell, which must be one of these kinds if any are given."""
    building = fort.buildings.at.get(cell)
    if not building or building.kind not in (kinds or fort.raws.buildings):
        raise Refused(f"There is no {' or '.join(kinds) or 'building'} there.")
    return building


def _worked_at(fort: Fort, building: Building) -> int:
    """Return a cell around which a worker can stand. A hatch in a shaft has no room but its own stair."""
    ground = fort.ground
    if not LEADS_UP[ground.elements[building.cell]]:
        return building.cell
    return next(
        building.cell + side for side in ground.sides if ground.elements[building.cell + side] != EDGE
    )


def take_down(fort: Fort, building: Building) -> None:
    """One that was built from nothing goes at once."""
    if not building.pieces:
        demolish(fort, building)
        return
    if building.job:
        fort.jobs.end(fort.jobs[building.job])
    building.job = fort.jobs.add(TakeDown(cell=_worked_at(fort, building), building=building.id)).id


def buildings_on(fort: Fort, cells: Sequence[int], *kinds: str) -> list[Building]:
    """List the buildings on some cells, of these kinds if any are given. There must be one at least."""
    found = dict.fromkeys(filter(None, map(fort.buildings.at.get, cells)))
    wanted = [building for building in found if building.kind in (kinds or fort.raws.buildings)]
    return wanted or [building_at(fort, cells[0], *kinds)]


def linkable(fort: Fort) -> str:
    """Say what a lever can be linked to, as in "a door or a floodgate"."""
    *others, last = (a(kind) for kind in fort.raws.buildings if rule_of(switched, fort.raws, kind))
    return f"{', '.join(others)} or {last}" if others else last


def link_objection(fort: Fort, trigger: Building, target: Building | None) -> str:
    """Say why a lever or a plate cannot be linked to something, if it cannot."""
    if not (target and can_be_switched(fort, target) and trigger.built):
        return f"a {trigger.kind} is linked to {linkable(fort)}, once both are built"
    is_ordered = any(job.subjects() == (trigger.id, target.id) for job in fort.jobs.of_kind(Link))
    return "those are linked already" if is_ordered or target.id in trigger.state.links else ""


def link(fort: Fort, trigger: Building, target: Building) -> None:
    if why := link_objection(fort, trigger, target):
        raise Refused(f"{capital(why)}.")
    post(fort, LinkOrdered(trigger, target))
    fort.jobs.add(
        Link(cell=_worked_at(fort, target), building=trigger.id, target=target.id, takes=["mechanism"])
    )


def link_all(fort: Fort, trigger_cells: Sequence[int], target_cells: Sequence[int]) -> None:
    """Link each lever and plate on some cells to each building on others."""
    pairs = list(product(buildings_on(fort, trigger_cells, *TRIGGERS), buildings_on(fort, target_cells)))
    for trigger, target in [pair for pair in pairs if not link_objection(fort, *pair)] or pairs:
        link(fort, trigger, target)


def unlink(trigger: Building, target: Building) -> None:
    """The link's mechanism is lost."""
    if target.id not in trigger.state.links:
        raise Refused("Those are not linked.")
    trigger.state.links.remove(target.id)


def reverse(trigger: Building, on: bool) -> None:
    """Have a lever or a plate switch its machines off when it goes on, or no longer."""
    trigger.state.reversed = on


def pull(fort: Fort, lever: Building) -> None:
    if not lever.built:
        raise Refused("The lever has not been built yet.")
    if not lever.job:
        lever.job = fort.jobs.add(Pull(cell=lever.cell, building=lever.id)).id


def switch_by_hand(fort: Fort, machine: Building, on: bool) -> None:
    """Lock or unlock a door or a hatch, start or stop a pump, or couple or uncouple an axle."""
    if not building_kind(fort.raws, machine.kind).by_hand:
        raise Refused(f"{capital(a(machine.kind))} cannot be switched by hand.")
    if not switch(fort, machine, on):
        raise Refused(f"The {machine.kind} has not been built yet.")


def lock(fort: Fort, door: Building, locked: bool) -> None:
    switch_by_hand(fort, door, locked)


def order(fort: Fort, recipe: str, count: int, keep: bool = False, material: str = "") -> None:
    """Order things made. An order to keep a stock takes the place of an earlier one for the same thing."""
    if not 0 <= count <= LARGEST_ORDER:
        raise Refused(f"An order is for 0 to {LARGEST_ORDER:,}.")
    for old in list(fort.colony.orders):
        if keep and old.keep and (old.recipe, old.material) == (recipe, material):
            cancel_order(fort, old)
    if count:
        fort.colony.orders.append(Order(fort.ids.new(), recipe, count, keep, material))


def cancel_order(fort: Fort, old: Order) -> None:
    fort.colony.orders.remove(old)
    for job in fort.jobs.of_kind(Craft):
        if job.order == old.id:
            fort.jobs.end(job)


def _refuse_child(fort: Fort, dwarf: Creature) -> None:
    if dwarf.id in fort.colony.society.children:
        raise Refused(f"{capital(fort.name_of(dwarf))} is a child, and neither works nor fights.")


def set_labour(fort: Fort, dwarf: Creature, labour: str, allowed: bool) -> None:
    _refuse_child(fort, dwarf)
    own, job = settler(dwarf), fort.jobs.of_worker(dwarf)
    own.labours = [other for other in own.labours if other != labour]
    if allowed:
        own.labours.append(labour)
    elif job and labour_of(job) == labour:
        fort.jobs.release(job)


def set_meeting(fort: Fort, cell: int) -> None:
    ground = fort.ground
    if ground.elements[cell] == EDGE or not ground.components[cell] or ground.marks[cell] & HIDDEN:
        raise Refused("Nobody can stand there.")
    fort.colony.meeting = cell


def anoint(fort: Fort, dwarf: Creature) -> None:
    if not (ooze := nearest_item(fort, dwarf, "ooze")):
        raise Refused("There is no green ooze in reach. It lies in pockets deep in the rock.")
    fort.jobs.begin(Anoint(), dwarf, [ooze])
