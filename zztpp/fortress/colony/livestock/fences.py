"""Fences, which dwarves and dogs climb over and wild animals do not."""

from __future__ import annotations

from bisect import bisect_left

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.site.buildings.behaviours import described, stepped_on
from zztpp.fortress.site.buildings.kinds import BUILDINGS, building_kind
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map.terrain import DAM, OUTSIDE
from zztpp.fortress.site.scene import Scene

FENCE = BUILDINGS.declare("fence")
LARGEST_ENCLOSURE = 900
BAFFLED_TURNS = 12


def is_fenced(fort: Fort, cell: int) -> bool:
    """Tell whether fences, with any walls and doors, enclose a cell. It is worked out once a day."""
    fenced = fort.colony.livestock.fenced
    index = bisect_left(fenced, cell)
    return index < len(fenced) and fenced[index] == cell


@every(DAY)
def walk_the_fences(fort: Fort) -> None:
    """Find what is enclosed: each patch of ground beside a fence from which no way leads far."""
    is_ours = building_kind(fort.raws, FENCE.name) is FENCE
    fences = {fence.cell for fence in fort.buildings.built(FENCE.name)} if is_ours else set()
    enclosed: set[int] = set()
    open_ground: set[int] = set()
    for start in sorted({cell + side for cell in fences for side in fort.ground.sides} - fences):
        if start not in enclosed and start not in open_ground and _is_pasturable(fort, start):
            patch, is_closed = _spread(fort, start, fences, open_ground)
            (enclosed if is_closed else open_ground).update(patch)
    fort.colony.livestock.fenced = sorted(enclosed)


def _is_pasturable(fort: Fort, cell: int) -> bool:
    """A door counts as a gate, and a stair down into the fortress as no way out."""
    ground = fort.ground
    return bool(ground.components[cell] and ground.marks[cell] & OUTSIDE and not DAM[ground.elements[cell]])


def _spread(fort: Fort, start: int, fences: set[int], open_ground: set[int]) -> tuple[set[int], bool]:
    """Return the ground that an animal could reach from a cell, and whether that is all of it."""
    patch, queue = {start}, [start]
    for cell in queue:
        for there in fort.ground.neighbours(cell):
            if there in open_ground or len(patch) > LARGEST_ENCLOSURE:
                return patch, False
            if there not in patch and there not in fences and _is_pasturable(fort, there):
                patch.add(there)
                queue.append(there)
    return patch, True


@stepped_on(FENCE.id)
def turn_back(scene: Scene, fence: Building, creature: Creature) -> None:
    """A wild animal is left outside. A fence that encloses nothing is no more than it can walk round."""
    if creature.side != "wild" or bodies.can_fly(creature.parts) or not isinstance(scene, Fort):
        return
    sides = [
        cell
        for cell in scene.ground.neighbours(fence.cell)
        if not (other := scene.buildings.at.get(cell)) or other.kind != fence.kind
    ]
    outside = [cell for cell in sides if not is_fenced(scene, cell)]
    if outside and len(outside) < len(sides):
        scene.creatures.move(creature, outside[0])
        scene.creatures.wait(creature, BAFFLED_TURNS)


@described(FENCE.id)
def describe_fence(scene: Scene, fence: Building) -> str:
    if not isinstance(scene, Fort) or not fence.built:
        return "fence"
    near = (fence.cell + one + other for one in scene.ground.sides for other in (0, *scene.ground.sides))
    return "fence" if any(is_fenced(scene, cell) for cell in near) else "fence (it encloses nothing yet)"
