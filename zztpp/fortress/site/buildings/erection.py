"""Turning a plan into a finished building, and what its tiles then become."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.site.entities import Building, Item
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import OPEN, SOLID
from zztpp.fortress.site.scene import Scene

from .behaviours import erected, rule_of
from .kinds import BuildingKind, Covering, building_kind

GREY = COLOURS["grey"]


def is_hole(ground: Ground, cell: int) -> bool:
    """Tell whether a tile has no floor, and is not the top of a wall either."""
    return ground.elements[cell] == OPEN and not SOLID[ground.elements[cell - ground.up]]


def terrain_for(ground: Ground, kind: BuildingKind, cell: int) -> int | None:
    """Return what a tile would become if this kind of building were built on it."""
    if kind.terrain_over_hole is not None and is_hole(ground, cell):
        return kind.terrain_over_hole
    return kind.terrain


def finish(scene: Scene, building: Building, pieces: Sequence[Item] = ()) -> Building:
    """Make a plan a working building. A construction, which is only terrain, is not made so."""
    ground, kind = scene.ground, building_kind(scene.raws, building.kind)
    building.pieces = list(pieces)
    scene.buildings.complete(building)
    material = pieces[0].material if pieces else ""
    if isinstance(building.state, Covering):
        building.state.under, material = {cell: ground.elements[cell] for cell in building.cells}, ""
    for cell in building.cells:
        if (terrain := terrain_for(ground, kind, cell)) is not None:
            scene.reshape(cell, terrain, material)
    if rule := rule_of(erected, scene.raws, building.kind):
        rule(scene, building)
    return building


def colour_of(scene: Scene, building: Building) -> int:
    """Return the colour of the last thing that went into a building, made light enough to see."""
    if not building.pieces:
        return GREY
    material = building.pieces[-1].material
    if material in scene.raws.plants:  # Its own colour is that of its leaves.
        return COLOURS["brown"]
    colour = COLOURS[scene.raws.all_materials[material].colour]
    return GREY if colour == COLOURS["dark grey"] else colour
