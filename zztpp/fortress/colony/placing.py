"""Where a building can stand."""

from __future__ import annotations

from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import (
    BROOK,
    FLOOR,
    GRASS,
    HIDDEN,
    MUD,
    OPEN,
    RAMP,
    SHRUB,
    SOLID,
    TERRAIN,
)

from .fort import Fort

FLAT = (FLOOR, GRASS, SHRUB)
FOOTING = {"floor": (OPEN, BROOK), "wall": (*FLAT, OPEN, RAMP), "stair": (*FLAT, OPEN, RAMP)}


def is_fertile(fort: Fort, cell: int) -> bool:
    ground = fort.ground
    return bool(ground.marks[cell] & MUD) or fort.raws.stuff[ground.material(cell)].family in ("soil", "crop")


def _bears(fort: Fort, kind: str, cell: int) -> bool:
    ground = fort.ground
    on_a_wall = ground.elements[cell] == OPEN and SOLID[ground.elements[cell - ground.up]]
    return (ground.elements[cell] in FOOTING.get(kind, FLAT) or on_a_wall) and (
        kind != "farm" or is_fertile(fort, cell)
    )


def is_ready(fort: Fort, building: Building) -> bool:
    return all(_bears(fort, building.kind, cell) for cell in building.cells)


def objection(fort: Fort, kind: str, cell: int) -> str:
    """A building may be planned on what is marked to be mined or felled."""
    ground, mark = fort.ground, fort.marked.get(cell)
    if other := fort.building_at.get(cell):
        return f"a {other.kind} is in the way"
    if mark and mark.kind not in ("mine", "fell", "gather"):
        return f"it is marked for a {mark.kind}"
    if kind == "farm" and not (mark and mark.kind == "fell") and not is_fertile(fort, cell):
        return "a farm needs soil or mud"
    if (mark and kind != "floor") or (_bears(fort, kind, cell) and not ground.marks[cell] & HIDDEN):
        return ""
    return (
        "it has not been dug out"
        if ground.marks[cell] & HIDDEN
        else f"the {TERRAIN[ground.elements[cell]].name} is in the way"
    )
