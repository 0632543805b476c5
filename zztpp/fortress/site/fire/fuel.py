"""What burns, for how long, and what is left of it."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.calendar import DAY
from zztpp.fortress.content.tuning.perils import Fuel
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.entities import Building, Item
from zztpp.fortress.site.map.terrain import (
    FLOOR,
    GRASS,
    HIDDEN,
    OPEN,
    SHRUB,
    SOLID,
    STAIR,
    TERRAIN,
    TREE,
    WALL,
)
from zztpp.fortress.site.scene import Scene

MINERALS = ("soil", "stone", "metal", "gem")
"""The families of material that no flame harms, though magma may melt some."""
TIMBER = (WALL, FLOOR, STAIR)
"""The terrain that can be built of logs."""


def burns(scene: Scene, item: Item) -> bool:
    material = scene.raws.all_materials[item.material]
    return not material.fireproof and material.family not in MINERALS


def _burning_building(scene: Scene, cell: int) -> Building | None:
    building = scene.buildings.at.get(cell)
    return building if building and any(burns(scene, piece) for piece in building.pieces) else None


def _is_timber(scene: Scene, cell: int) -> bool:
    ground = scene.ground
    return (
        ground.elements[cell] in TIMBER and scene.raws.all_materials[ground.material(cell)].family == "wood"
    )


def is_property(scene: Scene, cell: int) -> bool:
    """Tell whether a fire on a tile would burn something that was built, made or stored."""
    goods = (item for item in scene.items.lying.get(cell, ()) if item.owned)
    return bool(_burning_building(scene, cell) or _is_timber(scene, cell)) or any(
        burns(scene, item) for item in goods
    )


def fuel_at(scene: Scene, cell: int) -> Fuel | None:
    """Return the longest-burning fuel on a tile. A wet tile has none."""
    ground, now, tuning = scene.ground, scene.world.now, scene.raws.tuning.perils.fire
    if ground.fluid[cell] or ground.marks[cell] & HIDDEN or scene.fires.damp.get(cell, 0) > now:
        return None
    if _burning_building(scene, cell) or _is_timber(scene, cell):
        return tuning.wood
    if any(burns(scene, item) for item in scene.items.lying.get(cell, ())):
        return tuning.goods
    if ground.elements[cell] == TREE:
        return tuning.tree
    is_dry_grass = ground.elements[cell] in (GRASS, SHRUB) and not ground.freezing
    return tuning.grass if is_dry_grass and scene.fires.ashes.get(cell, 0) <= now else None


def consume(scene: Scene, cell: int) -> Iterator[str]:
    """Destroy all that burns on a tile, and yield the name of each thing that is worth telling of."""
    ground = scene.ground
    for item in [item for item in scene.items.lying.get(cell, ()) if burns(scene, item)]:
        if item.id in scene.items:
            yield item.kind
            scene.items.destroy(item)
    if building := _burning_building(scene, cell):
        yield building.kind if len(building.cells) == 1 else "workshop"
        demolish(scene, building)
    element, below = ground.elements[cell], cell - ground.up
    if element in (TREE, SHRUB) or _is_timber(scene, cell):
        if element != SHRUB:
            yield TERRAIN[element].name
        if SOLID[ground.elements[below]]:
            scene.reshape(cell, FLOOR, ground.material(below))
        else:
            if building := scene.buildings.at.get(cell):
                demolish(scene, building)
            scene.reshape(cell, OPEN)
    scene.fires.ashes[cell] = scene.world.now + scene.raws.tuning.perils.fire.ash_days * DAY
