"""Taking a building, or the plan of one, off the map."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.events import Event, post
from zztpp.fortress.site.map.terrain import FLOOR, SOLID
from zztpp.fortress.site.scene import Scene

from .kinds import Covering, building_kind


@dataclass
class Demolished(Event):
    topic = "work"
    building: Building


def demolish(scene: Scene, building: Building) -> None:
    scene.buildings.discard(building)
    was_terrain = building.built and building_kind(scene.raws, building.kind).terrain is not None
    if isinstance(building.state, Covering):
        for cell, element in building.state.under.items():
            if not SOLID[scene.ground.elements[cell]]:  # Magma may have hardened in it.
                scene.reshape(cell, element)
    elif was_terrain and not SOLID[scene.ground.elements[building.cell]]:
        scene.reshape(building.cell, FLOOR)
    post(scene, Demolished(building))
