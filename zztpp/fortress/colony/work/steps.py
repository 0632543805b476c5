"""The steps that jobs are made of, and how a worker goes through them."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil
from typing import Any

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.people import pace_of

from .table import JOBS, Step, is_outdated, labour_of

SPEED_A_SKILL_LEVEL, TICKS_A_PRACTICE = 0.12, 150
LONGEST_SPELL = 20
"""A worker looks up from its work at least once in this many turns."""


def carry_on(fort: Fort, worker: Creature, job: Job) -> None:
    """Spend a turn on the first step that is not done. When all are, finish the job."""
    kind = JOBS[type(job)]
    for step in kind.steps:
        if not step(fort, worker, job):
            return
    if not is_outdated(fort, job):
        kind.outcome(fort, worker, job)
    if labour := labour_of(job):
        worker.practise(labour, max(job.effort // TICKS_A_PRACTICE, 1))
    if job.id in fort.jobs:
        fort.jobs.end(job)


def fetch(fort: Fort, worker: Creature, job: Job) -> bool:
    """The step of walking to each reserved item and picking it up. A tool is then the worker's to keep."""
    for number in job.items:
        if (item := fort.items[number]).cell:
            if worker.cell == item.cell:
                fort.items.give(worker, item)
                if item.kind == JOBS[type(job)].tool:
                    item.job, job.items = 0, []
            elif not fort.creatures.stride(worker, item.cell):
                fort.jobs.release(job, f"the way to {a(item.kind)} is blocked")
            return False
    return True


def go_there(fort: Fort, worker: Creature, job: Job) -> bool:
    """The step of walking to a spot from which the job's cell is in reach."""
    if not job.spot:
        job.spot = (
            fort.ground.stance(worker.cell, job.cell, JOBS[type(job)].reach) if job.cell else worker.cell
        )
    return walk_to_spot(fort, worker, job)


def walk_to_spot(fort: Fort, worker: Creature, job: Job) -> bool:
    """Walk to the spot that a step has chosen, or give the job up if there is no way there."""
    if worker.cell == job.spot:
        return True
    if not job.spot or not fort.creatures.stride(worker, job.spot):
        fort.jobs.release(job, "the way is blocked")
    return False


def work(ticks: int | Callable[[Fort, Any], int]) -> Step:
    """Make the step of working for as long as would take a novice so many ticks."""

    def step(fort: Fort, worker: Creature, job: Job) -> bool:
        pace: float = worker.cycle
        if labour := labour_of(job):
            pace *= (1 + SPEED_A_SKILL_LEVEL * worker.skill(labour)) * pace_of(
                fort.world, fort.people[worker.id]
            )
        job.progress += pace
        needed = ticks if isinstance(ticks, int) else ticks(fort, job)
        if job.progress < needed:
            # The work of the next few turns is counted now. The last turn is always a real one.
            turns = min(ceil((needed - job.progress) / pace) - 1, LONGEST_SPELL)
            job.progress += turns * pace
            fort.creatures.wait(worker, turns)
            return False
        job.effort = needed
        return True

    return step
