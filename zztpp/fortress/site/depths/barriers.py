"""Which doors, hatches, floodgates and grates a beast of the deep must break to get somewhere."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import LOCKED_HATCH, WALKABLE
from zztpp.fortress.site.scene import Scene


class Barrier(NamedTuple):
    building: Building
    stand: int
    """Where it is broken from."""


def _sides(scene: Scene, building: Building) -> list[int]:
    """List the cells that a building keeps apart, with its own. There are none if it is open."""
    ground, cell = scene.ground, building.cell
    if ground.elements[cell] == LOCKED_HATCH:
        return [cell, cell - ground.up]
    return [] if WALKABLE[ground.elements[cell]] else [cell, *(cell + side for side in ground.sides)]


def _weak_barriers(scene: Scene) -> list[Building]:
    raws, least = scene.raws, scene.raws.tuning.depths.beast.door_hardness
    kinds = (kind for kind in raws.buildings if building_kind(raws, kind).breakable)
    return [
        building
        for kind in kinds
        for building in sorted(scene.buildings.built(kind), key=lambda one: one.id)
        if _sides(scene, building)
        and all(raws.all_materials[piece.material].hardness < least for piece in building.pieces)
    ]


def first_barrier(scene: Scene, start: int, goals: Collection[int]) -> Barrier | None:
    """Find the first thing to break on the way to any of some cells, if breaking things would get there."""
    components, barriers = scene.ground.components, _weak_barriers(scene)
    shut = {building.cell for building in barriers}

    def area(cell: int) -> int:
        """A shut door is an area by itself, so that two in a row are broken in turn."""
        return components[cell] or (-cell if cell in shut else 0)

    joins: dict[int, list[Barrier]] = {}
    for building in barriers:
        for cell in filter(area, _sides(scene, building)):
            joins.setdefault(area(cell), []).append(Barrier(building, cell))
    wanted, queue = {components[cell] for cell in goals}, [components[start]]
    first: dict[int, Barrier | None] = {components[start]: None}
    for here in queue:
        if here in wanted:
            return first[here]
        for barrier in joins.get(here, ()):
            for beyond in map(area, _sides(scene, barrier.building)):
                if beyond and beyond not in first:
                    first[beyond] = first[here] or barrier
                    queue.append(beyond)
    return None


def is_sealed(scene: Scene, start: int, goals: Collection[int]) -> bool:
    """Tell whether a beast could neither walk nor break its way to any of some cells."""
    components = scene.ground.components
    can_walk = any(components[cell] == components[start] for cell in goals)
    return not can_walk and not first_barrier(scene, start, goals)
