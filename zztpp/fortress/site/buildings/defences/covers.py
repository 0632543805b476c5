"""Hatches, which shut a stair or a hole, and grates, which let only fluids through."""

from __future__ import annotations

from zztpp.fortress.site.buildings.behaviours import described, drawn, operated, sited, switched, switched_on
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.erection import colour_of, is_hole
from zztpp.fortress.site.buildings.kinds import BUILDINGS, FLAT, Covering
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.terrain import (
    FLOOR_GRATE,
    LOCKED_HATCH,
    OPEN,
    RAMP,
    STAIR,
    STAIR_HATCH,
    WALL_GRATE,
)
from zztpp.fortress.site.scene import Scene

FORCING_CHANCE = 0.25
HATCH = BUILDINGS.declare(
    "hatch",
    state=Covering,
    footing=(STAIR, OPEN),
    terrain=STAIR_HATCH,
    terrain_over_hole=terrain.HATCH,
    one_at_a_time=True,
    breakable=True,
    switch_words=("unlock", "lock"),
    opens_when_on=False,
    by_hand=True,
)
GRATE = BUILDINGS.declare(
    "grate",
    state=Covering,
    footing=(*FLAT, OPEN),
    terrain=WALL_GRATE,
    terrain_over_hole=FLOOR_GRATE,
    breakable=True,
)
HATCH_POSITIONS = {
    STAIR_HATCH: "unlocked: it stops only fluids",
    LOCKED_HATCH: "locked",
    terrain.HATCH: "locked shut over a hole",
    OPEN: "hanging open",
}


@sited(HATCH.id)
def require_a_way_down(scene: Scene, cell: int) -> str:
    ground = scene.ground
    if ground.elements[cell] == STAIR:
        return "" if terrain.LEADS_UP[ground.elements[cell - ground.up]] else "this stair does not lead down"
    if not is_hole(ground, cell):
        return "it needs a stair or a hole"
    return "it would block the ramp below" if ground.elements[cell - ground.up] == RAMP else ""


@switched(HATCH.id)
def lock_hatch(scene: Scene, hatch: Building, locked: bool) -> None:
    """Over a hole, nothing but its lock holds it up: unlocked, it drops whatever is on it."""
    if hatch.state.under.get(hatch.cell) == OPEN:
        scene.reshape(hatch.cell, terrain.HATCH if locked else OPEN)
    else:
        scene.reshape(hatch.cell, LOCKED_HATCH if locked else STAIR_HATCH)


@switched_on(HATCH.id)
def is_locked(scene: Scene, hatch: Building) -> bool:
    return scene.ground.elements[hatch.cell] in (LOCKED_HATCH, terrain.HATCH)


@operated(HATCH.id, GRATE.id)
def force(scene: Scene, cover: Building, adventurer: Creature) -> str:
    if scene.ground.elements[cover.cell] in (STAIR_HATCH, OPEN):
        return "The hatch is not locked."
    if not (weapon_of(scene, adventurer) and scene.dice.chance(FORCING_CHANCE)):
        return f"The {cover.kind} holds."
    demolish(scene, cover)
    return f"The {cover.kind} gives way."


@drawn(HATCH.id, GRATE.id)
def draw_cover(scene: Scene, cover: Building, cell: int, glyph: str) -> tuple[str, int]:
    element = scene.ground.elements[cell]
    if element == OPEN:
        return "○", colour_of(scene, cover)
    return glyph, 0x0C if element == LOCKED_HATCH else colour_of(scene, cover)


@described(HATCH.id)
def describe_hatch(scene: Scene, hatch: Building) -> str:
    return f"hatch ({HATCH_POSITIONS.get(scene.ground.elements[hatch.cell], 'blocked')})"


@described(GRATE.id)
def describe_grate(scene: Scene, grate: Building) -> str:
    is_a_floor = scene.ground.elements[grate.cell] == FLOOR_GRATE
    return f"grate ({'a floor that fluids fall through' if is_a_floor else 'only fluids and bolts pass'})"
