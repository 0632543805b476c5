"""Carving a fortification out of rock or a wall."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Mark
from zztpp.fortress.colony.jobs.digging import MINERS_WORK
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.table import Marking, job_kind
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.map.terrain import FORTIFICATION, HIDDEN, ROCK, WALL

CARVING = Marking(
    (ROCK, WALL),
    "",
    "Cuts slits in rock or a wall, which then stops feet but not bolts.",
    "There is no rock or wall to carve there.",
    glyph="╫",
)


class Fortify(Mark, tag="fortify"):
    pass


@job_kind(
    Fortify,
    "carving a fortification",
    (fetch, go_there, work(200)),
    reach=BESIDE,
    marking=CARVING,
    **MINERS_WORK,
)
def carve(fort: Fort, miner: Creature, job: Fortify) -> None:
    """A hollow behind it is seen through the slits."""
    ground = fort.ground
    fort.reshape(job.cell, FORTIFICATION)
    if any(ground.marks[job.cell + side] & HIDDEN for side in ground.sides):
        ground.reveal(job.cell)
