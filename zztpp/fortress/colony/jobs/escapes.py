"""What a dwarf who is cut off does to get out. dwarves/cut_off.py chooses the way."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.work.excavation import digging_time, excavate
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site import escape_routes
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import FLOOR, STAIR


class Climb(Job, tag="climb"):
    pass


class Tunnel(Job, tag="tunnel"):
    pass


class CutStairway(Job, tag="stairway"):
    pass


@job_kind(Climb, "cut off, climbing", (go_there, work(300)))
def climb(fort: Fort, climber: Creature, job: Climb) -> None:
    if job.cell in escape_routes.climbs(fort.ground, climber.cell):
        fort.creatures.move(climber, job.cell)


@job_kind(Tunnel, "cut off, digging", (fetch, go_there, work(digging_time(120))), tool="pick")
def tunnel(fort: Fort, miner: Creature, job: Tunnel) -> None:
    if escape_routes.can_tunnel(fort.ground, job.cell):
        excavate(fort, job.cell, FLOOR)


@job_kind(CutStairway, "cut off, digging", (fetch, go_there, work(digging_time(240))), tool="pick")
def cut_stairway(fort: Fort, miner: Creature, job: CutStairway) -> None:
    """Cut a stair where the miner stands, and one over or under it."""
    cells = miner.cell, job.cell
    if all(escape_routes.can_cut_stair(fort, cell) for cell in cells):
        for cell in cells:
            if fort.ground.elements[cell] != STAIR:
                excavate(fort, cell, STAIR)
