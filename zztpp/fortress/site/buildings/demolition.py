"""Taking a building, or the plan of one, off the map."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.events import Event, post
from zztpp.fortress.site.map.terrain import FLOOR, SOLID
from zztpp.fortress.site.scene import Scene

from .kinds import building_kind


@dataclass
class Demolished(Event):
    topic = "work"
    building: Building


def demolish(scene: Scene, building: Building) -> None:
    scene.buildings.discard(building)
    post(scene, Demolished(building))
    was_terrain = building.built and building_kind(scene.raws, building.kind).terrain is not None
    if was_terrain and not SOLID[scene.ground.elements[building.cell]]:
        scene.reshape(building.cell, FLOOR)
