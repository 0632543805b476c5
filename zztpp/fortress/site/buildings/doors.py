"""Doors and floodgates. Whether one is open is told by the terrain of its tile."""

from __future__ import annotations

from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.scene import Scene

from .behaviours import switched, switched_on
from .kinds import BUILDINGS

FLOODGATE = BUILDINGS.declare(
    "floodgate", terrain=terrain.SHUT_GATE, breakable=True, switch_words=("shut", "open")
)
DOOR = BUILDINGS.declare(
    "door",
    terrain=terrain.DOOR,
    one_at_a_time=True,
    breakable=True,
    switch_words=("unlock", "lock"),
    opens_when_on=False,
    by_hand=True,
)


@switched(FLOODGATE.id)
def open_gate(scene: Scene, gate: Building, opened: bool) -> None:
    scene.reshape(gate.cell, terrain.OPEN_GATE if opened else terrain.SHUT_GATE)


@switched(DOOR.id)
def lock_door(scene: Scene, door: Building, locked: bool) -> None:
    scene.reshape(door.cell, terrain.LOCKED_DOOR if locked else terrain.DOOR)


@switched_on(FLOODGATE.id, DOOR.id)
def is_open_or_locked(scene: Scene, building: Building) -> bool:
    return scene.ground.elements[building.cell] in (terrain.OPEN_GATE, terrain.LOCKED_DOOR)
