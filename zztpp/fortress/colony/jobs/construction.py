"""Putting buildings up, and taking them down."""

from __future__ import annotations

from typing import Any

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.placing import is_ready
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.colony.work.work_order import go_to_home_side, keep_ways_home
from zztpp.fortress.site.buildings.demolition import Demolished, demolish
from zztpp.fortress.site.buildings.erection import finish, is_hole, terrain_for
from zztpp.fortress.site.buildings.kinds import Covering, building_kind
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.map import retreat
from zztpp.fortress.site.map.pathfinding import AROUND, STAIRWISE
from zztpp.fortress.site.map.terrain import FLOOR, STAIR, STAIR_HATCH, WALKABLE


class Build(BuildingJob, tag="build"):
    pass


class BuildStair(Build, tag="build stair"):
    """It can be done from a stair, so that a tower can be raised, or a shaft given a hatch, from inside."""


class TakeDown(BuildingJob, tag="remove"):
    pass


def _building_time(fort: Fort, job: Build) -> int:
    return fort.raws.buildings[fort.buildings[job.building].kind].work


def _effect_on_footing(fort: Fort, job: Build) -> int:
    terrain = terrain_for(fort.ground, building_kind(fort.raws, fort.buildings[job.building].kind), job.cell)
    if terrain is not None and not WALKABLE[terrain]:
        return retreat.BLOCKS
    return (
        retreat.COVERS if terrain == FLOOR else retreat.MAKES_STAIR if terrain == STAIR else retreat.HARMLESS
    )


def _waits_for_ground(fort: Fort, job: Build) -> str:
    return "" if is_ready(fort, fort.buildings[job.building]) else "waits for its ground to be cleared"


BUILDING_STEPS = (fetch, go_to_home_side, work(_building_time), keep_ways_home)
BUILDERS_WORK: dict[str, Any] = {
    "urgency": Urgency.BUILDING,
    "effect": _effect_on_footing,
    "waits_for": _waits_for_ground,
    "title": lambda fort, job: f"building: {fort.buildings[job.building].kind}",
}


def build_job_for(fort: Fort, kind: str) -> type[Build]:
    return BuildStair if building_kind(fort.raws, kind).terrain in (STAIR, STAIR_HATCH) else Build


@job_kind(BuildStair, "building", BUILDING_STEPS, reach=STAIRWISE, **BUILDERS_WORK)
@job_kind(Build, "building", BUILDING_STEPS, reach=AROUND, **BUILDERS_WORK)
def build(fort: Fort, builder: Creature, job: Build) -> None:
    building, pieces = fort.buildings[job.building], use_up(fort, job)
    kind = building_kind(fort.raws, building.kind)
    if kind.is_construction and kind.terrain is not None:
        demolish(fort, building)
        fort.reshape(building.cell, kind.terrain, pieces[0].material if pieces else "")
        return
    fort.colony.wealth += sum(piece.value(fort.raws) for piece in pieces)
    finish(fort, building, pieces)
    for treasure in (piece.treasure for piece in pieces if piece.treasure is not None):
        fort.world.history.treasures[treasure].site = fort.site_id  # Built in, it is not lost.


def _step_off_it(fort: Fort, builder: Creature, job: TakeDown) -> bool:
    """The step of choosing a place to stand that is no part of a drawbridge that is to go."""
    building, ground = fort.buildings[job.building], fort.ground
    if not job.spot and isinstance(building.state, Covering):
        around = {cell + side for cell in building.cells for side in ground.sides}.difference(building.cells)
        job.spot = ground.nearest(fort.home, {cell: cell for cell in sorted(around)})
    return True


@job_kind(
    TakeDown,
    "taking down a building",
    (_step_off_it, go_there, work(100)),
    labour="building",
    reach=AROUND,
    urgency=Urgency.BUILDING,
)
def take_down(fort: Fort, builder: Creature, job: TakeDown) -> None:
    """What it was built from is left where it stood, or beside it if that is a hole."""
    building = fort.buildings[job.building]
    demolish(fort, building)
    fort.items.restore(building.pieces)
    cell = builder.cell if is_hole(fort.ground, building.cell) else building.cell
    for piece in building.pieces:
        fort.items.put(fort.stock.acquire(piece, "brought"), cell)


@reacts(Demolished, on=Fort)
def write_off_building(fort: Fort, event: Demolished) -> None:
    fort.jobs.end_those_about(event.building.id)
    fort.colony.wealth -= event.building.value(fort.raws)
    fort.stock.relist(event.building.cells)
