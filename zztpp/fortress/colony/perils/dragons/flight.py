"""How a dragon gets about: over whatever is under the open sky, and through doors and wood."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.perils.intruders import past_locks, way_out
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.fire.fuel import is_property
from zztpp.fortress.site.map.terrain import DAM, DOOR, EDGE, LOCKED_DOOR, LOCKED_HATCH, OUTSIDE
from zztpp.fortress.site.scene import Scene

DOORS = (DOOR, LOCKED_DOOR, LOCKED_HATCH)


def is_open_sky(fort: Fort, cell: int) -> bool:
    ground = fort.ground
    if not (ground.marks[cell] & OUTSIDE and ground.components[cell]):
        return False
    return ground.surface(*ground.place_of(cell)[:2]) == cell


def fly(fort: Fort, dragon: Creature, goal: int) -> bool:
    """Take a step toward a cell under the open sky, over whatever is between. One that cannot fly walks."""
    ground, (x, y, _) = fort.ground, fort.ground.place_of(goal)
    is_under_a_roof = not ground.marks[dragon.cell] & OUTSIDE
    if is_under_a_roof or not bodies.can_fly(dragon.parts):
        return fort.creatures.walk(dragon, goal)
    u, v = dragon.x, dragon.y
    while (u, v) != (x, y):
        if abs(x - u) >= abs(y - v):
            u += 1 if x > u else -1
        else:
            v += 1 if y > v else -1
        cell = ground.surface(u, v)
        cell += 0 if ground.components[cell] else ground.up
        if ground.elements[cell] != EDGE:
            fort.creatures.move(dragon, cell)
            return True
    return dragon.cell == goal


def _proof_doors(fort: Fort) -> set[int]:
    """Return the cells of the locked doors that are too hard to burn through."""
    least, materials = fort.raws.tuning.perils.dragon.door_hardness, fort.raws.all_materials
    locked = (one for one in fort.buildings.values() if fort.ground.elements[one.cell] in DOORS[1:])
    return {
        one.cell for one in locked if any(materials[piece.material].hardness >= least for piece in one.pieces)
    }


def is_wooden_wall(scene: Scene, cell: int) -> bool:
    return bool(DAM[scene.ground.elements[cell]]) and is_property(scene, cell)


def past_wood_and_locks(scene: Scene, cell: int) -> list[int]:
    components, beside = scene.ground.components, [cell + side for side in scene.ground.sides]
    is_in_a_wall = not components[cell]
    through = (one for one in beside if (components[one] and is_in_a_wall) or is_wooden_wall(scene, one))
    return [*past_locks(scene, cell), *through]


def way_to_the_sky(fort: Fort, cell: int) -> list[int]:
    return way_out(
        fort, cell, lambda there: is_open_sky(fort, there), _proof_doors(fort), past_wood_and_locks
    )
