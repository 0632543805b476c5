"""Each kind of job: who may do it, from where, and for how long."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Job
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.pathfinding import ON
from zztpp.fortress.site.map.terrain import FLOOR, GRASS, RAMP, ROCK, SHRUB, SOIL, STAIR, TREE, VEIN, WALL

Finish = Callable[[Fort, Creature, Job], None]
BARE = (FLOOR, GRASS, SHRUB)
DIGGABLE = (ROCK, SOIL, VEIN, WALL)
MARKABLE = {
    "mine": DIGGABLE,
    "stair": (*DIGGABLE, *BARE, RAMP),
    "ramp": (*DIGGABLE, *BARE),
    "channel": (*DIGGABLE, *BARE, STAIR, RAMP, terrain.BROOK),
    "fell": (TREE,),
    "gather": (SHRUB,),
}


@dataclass(frozen=True)
class Task:
    doing: str
    finish: Finish
    labour: str = ""
    """If there is none, the job's detail may name one."""
    reach: int = ON
    tool: str = ""
    work: int = 100
    """Ticks, for a novice."""


TASKS: dict[str, Task] = {}


def task(kind: str, doing: str, **facts: Any) -> Callable[[Finish], Finish]:
    def register(finish: Finish) -> Finish:
        TASKS[kind] = Task(doing, finish, **facts)
        return finish

    return register


def labour_of(job: Job) -> str:
    return TASKS[job.kind].labour or (job.detail if job.kind in ("build", "craft") else "")


def work_of(fort: Fort, job: Job) -> int:
    if job.kind == "build":
        return fort.raws.buildings[fort.buildings[job.subject].kind].work
    if job.kind == "craft":
        return fort.raws.recipes[job.recipe].work
    if job.kind == "sleep":
        return fort.raws.tuning.sleeping_days * DAY
    return TASKS[job.kind].work // (2 if fort.ground.elements[job.cell] == SOIL else 1)
