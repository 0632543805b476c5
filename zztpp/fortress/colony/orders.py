"""Everything that the player can order. The screens and the scripts both come through here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product

from zztpp.fortress.content.raws import Goods, Labour
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a, capital
from zztpp.fortress.site.buildings.machines import THROWN
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map.terrain import DOOR, EDGE, HIDDEN, LOCKED_DOOR, OUTSIDE, VEIN

from .fort import Fort, settler
from .means import gather
from .placing import objection
from .records import Order
from .tasks import DIGGABLE, MARKABLE, labour_of

Place = tuple[int, int, int]
AREAS = ("stockpile", "farm")
"""One of these covers the whole of what is marked out."""
MOST_MARKED, LARGEST_AREA, LARGEST_ORDER = 20_000, 1000, 1000


def box(fort: Fort, corner: Place, other: Place) -> list[int]:
    """What is off the map is left out."""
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
    """Returns how many it suits. Hidden rock takes any digging, so that a mark gives nothing away."""
    ground, count = fort.ground, 0
    for cell in cells:
        hidden, old = ground.marks[cell] & HIDDEN, fort.marked.get(cell)
        suits = DIGGABLE[0] in MARKABLE[kind] if hidden else ground.elements[cell] in MARKABLE[kind]
        building = fort.building_at.get(cell)
        # Marking out a room around a stair must not take the stair away.
        if suits and not (building and building.built and not hidden) and not (old and kind == "mine"):
            if old:
                fort.end(old)
            fort.new_job(kind, cell)
            count += 1
    return count


def mark_vein(fort: Fort, cell: int) -> int:
    ground = fort.ground
    if ground.elements[cell] != VEIN or ground.marks[cell] & HIDDEN:
        raise Refused("There is no vein there. Veins show as £ in the walls.")
    vein, seen = [cell], {cell}
    for known in vein:
        for there in (known + side for side in ground.sides):
            if (
                there not in seen
                and ground.elements[there] == VEIN
                and ground.materials[there] == ground.materials[cell]
            ):
                seen.add(there)
                vein.append(there)
    return mark(fort, "mine", vein)


def cancel(fort: Fort, cells: Sequence[int]) -> None:
    """Marks, plans, and orders to take down."""
    for cell in cells:
        if job := fort.marked.get(cell):
            fort.end(job)
        if (building := fort.building_at.get(cell)) and not building.built:
            fort.demolish(building)
        elif building and building.job and fort.jobs[building.job].kind == "remove":
            fort.end(fort.jobs[building.job])


def footprint(fort: Fort, kind: str, cell: int) -> list[int]:
    x, y, z = fort.ground.place_of(cell)
    reach = fort.raws.buildings[kind].size // 2
    return box(fort, (x - reach, y - reach, z), (x + reach, y + reach, z))


def build(fort: Fort, kind: str, cells: Sequence[int], accepts: Sequence[Goods] = ()) -> list[Building]:
    """A workshop is centred on the first cell, and an area covers them all. Others go one on each."""
    blueprint = fort.raws.buildings[kind]
    if not cells or len(cells) > LARGEST_AREA:
        raise Refused(f"A building covers 1 to {LARGEST_AREA:,} tiles of the map.")
    wanted = footprint(fort, kind, cells[0]) if blueprint.size > 1 else cells
    objections = [objection(fort, kind, cell) for cell in wanted]
    fit = [cell for cell, why in zip(wanted, objections, strict=True) if not why]
    if not fit or (blueprint.size > 1 and len(fit) < blueprint.size**2):
        raise Refused(
            f"{capital(a(kind))} cannot go there: "
            f"{next(filter(None, objections), 'it is too near the edge')}."
        )
    whole = kind in AREAS or blueprint.size > 1
    buildings = (
        [fort.new_building(kind, fit[len(fit) // 2], fit)]
        if whole
        else [fort.new_building(kind, c, [c]) for c in fit]
    )
    for building in buildings:
        if kind == "stockpile":
            set_accepted(fort, fort.complete(building), accepts)
        else:
            fort.new_job(
                "build", building.cell, takes=blueprint.takes, subject=building.id, detail=blueprint.labour
            )
    return buildings


def set_accepted(fort: Fort, pile: Building, accepts: Sequence[Goods]) -> None:
    pile.accepts = list(accepts)
    fort.relist(pile.cells)


def building_at(fort: Fort, cell: int, *kinds: str) -> Building:
    building = fort.building_at.get(cell)
    if not building or building.kind not in (kinds or fort.raws.buildings):
        raise Refused(f"There is no {' or '.join(kinds) or 'building'} there.")
    return building


def take_down(fort: Fort, building: Building) -> None:
    if not building.pieces:
        fort.demolish(building)
        return
    if building.job:
        fort.end(fort.jobs[building.job])
    building.job = fort.new_job("remove", building.cell, subject=building.id).id


def link(fort: Fort, lever: Building, target: Building) -> None:
    if target.kind not in THROWN or not (lever.built and target.built):
        raise Refused("A lever is linked to a floodgate or a door, once both are built.")
    if target.id in lever.links or any(
        j.kind == "link" and (j.subject, j.other) == (lever.id, target.id) for j in fort.jobs.values()
    ):
        raise Refused("Those are linked already.")
    fort.report(f"A mechanic will link the lever to the {target.kind}.", target.cell)
    fort.new_job("link", target.cell, takes=["mechanism"], subject=lever.id, other=target.id)


def pull(fort: Fort, lever: Building) -> None:
    if not lever.built:
        raise Refused("The lever has not been built yet.")
    if not lever.job:
        lever.job = fort.new_job("pull", lever.cell, subject=lever.id).id


def lock(fort: Fort, door: Building, locked: bool) -> None:
    if not door.built:
        raise Refused("The door has not been built yet.")
    fort.reshape(door.cell, LOCKED_DOOR if locked else DOOR)


def order(fort: Fort, recipe: str, count: int, keep: bool = False, material: str = "") -> None:
    """An order to keep a stock takes the place of an earlier one for the same thing."""
    if not 0 <= count <= LARGEST_ORDER:
        raise Refused(f"An order is for 0 to {LARGEST_ORDER:,}.")
    for old in [
        old
        for old in fort.colony.orders
        if keep and (old.recipe, old.material, old.keep) == (recipe, material, True)
    ]:
        cancel_order(fort, old)
    if count:
        fort.colony.orders.append(Order(fort.new_id(), recipe, count, keep, material))


def cancel_order(fort: Fort, old: Order) -> None:
    fort.colony.orders.remove(old)
    for job in [job for job in fort.jobs.values() if job.other == old.id]:
        fort.end(job)


def set_labour(fort: Fort, creature: Creature, labour: Labour, allowed: bool) -> None:
    own = settler(creature)
    own.labours = [other for other in own.labours if other != labour] + [labour] * allowed
    if (job := fort.jobs.get(own.job)) and not allowed and labour_of(job) == labour:
        fort.release(job)


def draft(fort: Fort, creature: Creature, drafted: bool) -> None:
    own = settler(creature)
    own.drafted = drafted
    if (job := fort.jobs.get(own.job)) and (labour_of(job) or job.kind == "train"):
        fort.release(job)


def sound_alarm(fort: Fort, on: bool) -> None:
    fort.colony.alarm = on
    for creature in fort.settlers.values():
        if (
            on
            and not settler(creature).drafted
            and (job := fort.jobs.get(settler(creature).job))
            and job.kind != "pull"
        ):
            places = [creature.cell, job.cell, *(fort.items[number].cell for number in job.items)]
            if any(fort.ground.marks[cell] & OUTSIDE for cell in places):
                fort.release(job, "the alarm")


def set_post(fort: Fort, cell: int, charge: bool = False) -> None:
    """With no cell and no charge, the drafted train."""
    fort.colony.post, fort.colony.charge = cell, charge
    for job in [job for job in fort.jobs.values() if job.kind == "train"]:
        fort.release(job)


def set_meeting(fort: Fort, cell: int) -> None:
    if (
        fort.ground.elements[cell] == EDGE
        or not fort.ground.components[cell]
        or fort.ground.marks[cell] & HIDDEN
    ):
        raise Refused("Nobody can stand there.")
    fort.colony.meeting = cell


def anoint(fort: Fort, creature: Creature) -> None:
    if isinstance(ooze := gather(fort, creature.cell, ["ooze"]), str):
        raise Refused("There is no green ooze in reach. It lies in pockets deep in the rock.")
    if job := fort.jobs.get(settler(creature).job):
        fort.release(job)
    fort.assign(fort.new_job("anoint", 0), creature, ooze)
