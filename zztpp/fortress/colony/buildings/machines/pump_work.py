"""Working by hand the pumps that no wheel drives."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.site.buildings.power.pumps import PUMP, Pump, why_idle
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map.pathfinding import AROUND

SPELL_TICKS = 600
_labour = work(SPELL_TICKS)


class WorkPump(BuildingJob, tag="work pump"):
    pass


def _wants_a_worker(fort: Fort, pump: Building) -> bool:
    return (
        isinstance(pump.state, Pump)
        and pump.state.driven_until <= fort.world.now
        and not why_idle(fort, pump)
    )


@every(3 * HOUR)
def call_workers_to_pumps(fort: Fort) -> None:
    for pump in fort.buildings.built(PUMP.name):
        job = fort.jobs.get(pump.job)
        if not job and _wants_a_worker(fort, pump):
            pump.job = fort.jobs.add(WorkPump(cell=pump.cell, building=pump.id)).id
        elif isinstance(job, WorkPump) and not job.worker and not _wants_a_worker(fort, pump):
            fort.jobs.end(job)


def _turn_the_handle(fort: Fort, worker: Creature, job: WorkPump) -> bool:
    """The pump runs until the worker's next turn at this step, and so stops soon if it is called away."""
    pump: Pump = fort.buildings[job.building].state
    if not pump.on or _labour(fort, worker, job):
        return True
    pump.worked_until = max(worker.thinks_at, fort.world.now) + 2 * worker.cycle
    return False


@job_kind(
    WorkPump,
    "working a pump",
    (go_there, _turn_the_handle),
    labour="hauling",
    reach=AROUND,
    urgency=Urgency.FARMING,
)
def end_a_spell(fort: Fort, worker: Creature, job: WorkPump) -> None:
    """The pump has done the rest."""
