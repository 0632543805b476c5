"""Farms: where one can lie, and what grows on it. jobs/farming.py works them."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.buildings.behaviours import drawn, sited
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import MUD, TREE
from zztpp.fortress.site.scene import Scene


class Farm(Struct):
    crops: dict[int, tuple[str, int]] = {}
    """What grows on each cell, and the moment at which it is ripe."""


FARM = BUILDINGS.declare("farm", state=Farm, is_area=True)


@sited(FARM.id)
def require_soil(scene: Scene, cell: int) -> str:
    """What a tree stands on is not known until it has been felled."""
    ground = scene.ground
    is_soil = scene.raws.all_materials[ground.material(cell)].family in ("soil", "crop")
    may_be_fertile = is_soil or ground.marks[cell] & MUD or ground.elements[cell] == TREE
    return "" if may_be_fertile else "a farm needs soil or mud"


@drawn(FARM.id)
def draw_farm(scene: Scene, farm: Building, cell: int, glyph: str) -> tuple[str, int]:
    if cell not in farm.state.crops:
        return glyph, 0x60
    _, ripe = farm.state.crops[cell]
    return ("♣", 0x6E) if ripe <= scene.world.now else ('"', 0x6A)
