"""What dwarves do to keep from being cut off, and when they are."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Job
from zztpp.fortress.site import escape_routes
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import FLOOR, STAIR

from .land import excavate
from .table import task


@task("make way", "making way", work=300)
@task("stranded", "cut off")
def _wait(fort: Fort, dwarf: Creature, job: Job) -> None:
    """Nothing comes of waiting."""


@task("climb", "cut off, climbing", work=300)
def _climb(fort: Fort, climber: Creature, job: Job) -> None:
    if job.cell in escape_routes.climbs(fort.ground, climber.cell):
        fort.move(climber, job.cell)


@task("tunnel", "cut off, digging", tool="pick", work=120)
def _tunnel(fort: Fort, miner: Creature, job: Job) -> None:
    if escape_routes.can_tunnel(fort.ground, job.cell):
        excavate(fort, job.cell, FLOOR)


@task("stairway", "cut off, digging", tool="pick", work=240)
def _cut_stairway(fort: Fort, miner: Creature, job: Job) -> None:
    """Cut a stair where the miner stands, and one over or under it."""
    cells = miner.cell, job.cell
    if all(escape_routes.can_cut_stair(fort, cell) for cell in cells):
        for cell in cells:
            if fort.ground.elements[cell] != STAIR:
                excavate(fort, cell, STAIR)
