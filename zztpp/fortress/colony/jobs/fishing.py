"""Fisheries, and fishing from them."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.site.buildings.behaviours import described, drawn, sited, ticks
from zztpp.fortress.site.buildings.kinds import BUILDINGS, building_kind
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map.terrain import DEPTH, ICE, MAGMA, OUTSIDE, POROUS
from zztpp.fortress.site.scene import Scene

LARGEST_SHOAL, DAYS_A_NEW_FISH = 12, 3
SHALLOWEST_WATER = 2
SPACING = 12
"""Fisheries any nearer than this would share their fish."""
FISH_A_DWARF = 2
"""Nobody fishes while there are more in store."""


class Fishery(Struct):
    caught: int = 0
    """How many fish the shoal has yet to make good."""


FISHERY = BUILDINGS.declare("fishery", cycle=DAYS_A_NEW_FISH * DAY, state=Fishery, one_at_a_time=True)


def _water_beside(scene: Scene, cell: int) -> list[int]:
    """List what is in each tile of open water that a line reaches from a cell. It may be ice."""
    ground = scene.ground
    beside = [cell + side for side in ground.sides]
    below = [there - ground.up for there in beside if POROUS[ground.elements[there]]]
    outdoors = (ground.fluid[there] for there in (*beside, *below) if ground.marks[there] & OUTSIDE)
    return [fluid for fluid in outdoors if not fluid & MAGMA and fluid & DEPTH >= SHALLOWEST_WATER]


def _why_no_fish(scene: Scene, fishery: Building) -> str:
    water = _water_beside(scene, fishery.cell)
    if not water:
        return "the water is gone"
    if all(fluid & ICE for fluid in water):
        return "the water is frozen"
    return "fished out for now" if fishery.state.caught >= LARGEST_SHOAL else ""


@sited(FISHERY.id)
def require_a_bank(scene: Scene, cell: int) -> str:
    if not _water_beside(scene, cell):
        return "it needs water beside it, under the open sky"
    others = (other for other in scene.buildings.values() if isinstance(other.state, Fishery))
    if any(0 < scene.ground.distance(cell, other.cell) < SPACING for other in others):
        return f"another fishery is within {SPACING} tiles"
    return ""


@ticks(FISHERY.id)
def replenish(scene: Scene, fishery: Building) -> None:
    fishery.state.caught = max(fishery.state.caught - 1, 0)


@drawn(FISHERY.id)
def draw_fishery(scene: Scene, fishery: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x6F


@described(FISHERY.id)
def describe_fishery(scene: Scene, fishery: Building) -> str:
    return f"fishery ({_why_no_fish(scene, fishery) or f'{LARGEST_SHOAL - fishery.state.caught} fish'})"


class Fish(BuildingJob, tag="fish"):
    pass


@every(DAY)
def call_fishers(fort: Fort) -> None:
    # A mod may have turned fish down, or have a fishery of its own.
    can_fish = "fish" in fort.raws.items and building_kind(fort.raws, FISHERY.name) is FISHERY
    if not can_fish or len(fort.stock["fish"]) >= FISH_A_DWARF * len(fort.dwarves):
        return
    for fishery in fort.buildings.built(FISHERY.name):
        if not fishery.job and not _why_no_fish(fort, fishery):
            fishery.job = fort.jobs.add(Fish(cell=fishery.cell, building=fishery.id)).id


@job_kind(
    Fish,
    "fishing",
    (go_there, work(600)),
    labour="fishing",
    urgency=Urgency.FARMING,
    waits_for=lambda fort, job: _why_no_fish(fort, fort.buildings[job.building]),
)
def land_a_fish(fort: Fort, fisher: Creature, job: Fish) -> None:
    fishery, species = fort.buildings[job.building], "herring" if fort.salty else "trout"
    # A mod may have turned the species down.
    if not _why_no_fish(fort, fishery) and species in fort.raws.materials:
        fishery.state.caught += 1
        fort.stock.produce("fish", species, job.cell)
