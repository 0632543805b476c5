"""Felling trees."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Mark
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.table import Marking, Urgency, job_kind
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Event, post
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.map.terrain import FLOOR, TREE

LOGS_A_TREE, TREES_A_VEGETATION = 2, 25


@dataclass
class Felled(Event):
    cell: int


class Fell(Mark, tag="fell"):
    pass


@job_kind(
    Fell,
    "felling a tree",
    (fetch, go_there, work(200)),
    labour="felling",
    reach=BESIDE,
    tool="axe",
    urgency=Urgency.MARKED,
    marking=Marking((TREE,), "f", "Each tree gives two logs.", "There is no tree there.", leaves_floor=True),
)
def fell(fort: Fort, feller: Creature, job: Fell) -> None:
    """Felling many trees thins the vegetation of the world's square."""
    wood, vegetation = fort.ground.material(job.cell), fort.world.land["vegetation"].reshape(-1)
    fort.reshape(job.cell, FLOOR, fort.ground.material(job.cell - fort.ground.up))
    for _ in range(LOGS_A_TREE):
        fort.stock.produce("log", wood, job.cell)
    post(fort, Felled(job.cell))
    if fort.raws.all_materials[wood].deep:
        return
    fort.colony.felled += 1
    if not fort.colony.felled % TREES_A_VEGETATION:
        vegetation[fort.plot.square] = max(vegetation[fort.plot.square] - 1, 0)
