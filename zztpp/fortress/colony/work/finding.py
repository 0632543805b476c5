"""How a dwarf chooses among the posted jobs, and why a job is not being done."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job, Mark, PostedJob
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.map.pathfinding import ON
from zztpp.fortress.site.map.terrain import OUTSIDE

from . import work_order
from .supplies import can_get, gather, has, in_words, may_do, why_short_handed
from .table import JOBS, JobKind, Urgency, is_emergency, is_outdated, kind_of, labour_of

SET_ASIDE_TICKS, MOST_TRIES = 300, 6


class _Offer(NamedTuple):
    cells: dict[int, int]
    """By the id of each job, where the worker would have to get."""
    reach: int
    are_spots: bool = False
    """The cells are where to stand, as worked out for risky jobs."""


def find_work(fort: Fort, worker: Creature) -> bool:
    """Give a dwarf the most urgent job that it may do, nearest first. Returns whether there was one."""
    own = settler(worker)
    posted = [(JOBS[record], labour, jobs) for (record, labour), jobs in fort.jobs.waiting.items() if jobs]
    if not posted or worker.id in fort.colony.society.children:
        return False
    permitted = [
        (kind, labour, waiting)
        for kind, labour, waiting in posted
        if may_do(worker, labour or kind.labour) and (not own.drafted or kind.urgency is Urgency.EMERGENCY)
    ]
    # By name too, so that a reloaded game goes through them alike.
    permitted.sort(key=lambda entry: (entry[0].urgency, entry[0].name, entry[1]))
    for _, equally_urgent in groupby(permitted, key=lambda entry: entry[0].urgency):
        offers = []
        for kind, _, waiting in equally_urgent:
            if can_get(fort, worker, kind.tool):
                offers += _offers(fort, worker, kind, waiting)
            if own.job:  # It has gone to fetch materials before a way is closed.
                return True
        if _take_nearest(fort, worker, offers):
            return True
    return False


def _offers(fort: Fort, worker: Creature, kind: JobKind, waiting: dict[int, int]) -> list[_Offer]:
    if fort.colony.alarm and kind.urgency is not Urgency.EMERGENCY:
        waiting = {number: cell for number, cell in waiting.items() if not fort.ground.marks[cell] & OUTSIDE}
    if not kind.marking:  # There may be thousands of marks, and they lack nothing.
        waiting = {
            number: cell for number, cell in waiting.items() if _is_open(fort, worker, fort.jobs[number])
        }
    if not work_order.may_be_risky(kind):
        return [_Offer(waiting, kind.reach)]
    harmless, spots = work_order.sort_out(fort, worker, waiting, kind.reach)
    return [_Offer(spots, ON, are_spots=True), _Offer(harmless, kind.reach)]


def _is_open(fort: Fort, worker: Creature, job: Job) -> bool:
    """Make the quick checks that spare a search for the job's items."""
    if job.set_aside > fort.world.now or worker.id in job.subjects():
        return False
    choices = (wanted.rpartition(" ")[2].split("|") for wanted in job.takes)
    return all(any(fort.items.free[kind] for kind in kinds) for kinds in choices)


def _take_nearest(fort: Fort, worker: Creature, offers: list[_Offer]) -> bool:
    ground = fort.ground
    for _ in range(MOST_TRIES):
        nearest = [
            (fort.jobs[number], offer)
            for offer in offers
            if (number := ground.nearest(worker.cell, offer.cells, offer.reach))
        ]
        if not nearest:
            break
        job, offer = min(nearest, key=lambda pair: (ground.distance(worker.cell, pair[0].cell), pair[0].id))
        if _take(fort, worker, job):
            if offer.are_spots and not job.items:
                job.spot = offer.cells[job.id]
            return True
        if job.id in fort.jobs:
            job.set_aside = fort.world.now + SET_ASIDE_TICKS
            if not isinstance(job, Mark):
                del offer.cells[job.id]
    return False


def _take(fort: Fort, worker: Creature, job: Job) -> bool:
    kind = kind_of(job)
    if is_outdated(fort, job):
        fort.jobs.end(job)
        return False
    if kind.waits_for and kind.waits_for(fort, job):
        return False
    lacks_tool = kind.tool and not has(fort, worker, kind.tool)
    items = gather(fort, worker.cell, [kind.tool] if lacks_tool else job.takes, indoors=fort.colony.alarm)
    if isinstance(items, str):
        return False
    fort.jobs.assign(job, worker, items)
    return True


def why_stalled(fort: Fort, job: Job) -> str:
    """Say why a job is not being done. There is no reason if it is, or if it only waits for a free hand."""
    if job.worker or not isinstance(job, PostedJob):
        return ""
    kind, labour, ground = kind_of(job), labour_of(job), fort.ground
    if kind.waits_for and (why := kind.waits_for(fort, job)):
        return why
    able = [
        dwarf
        for dwarf in fort.dwarves.values()
        if may_do(dwarf, labour) and (is_emergency(job) or not settler(dwarf).drafted)
    ]
    if not able:
        return why_short_handed(fort, labour)
    if work_order.is_risky(fort, job):
        if why := work_order.why_waiting(fort, job):
            return why
    elif not (able := [dwarf for dwarf in able if ground.stance(dwarf.cell, job.cell, kind.reach)]):
        return work_order.NO_WAY
    if fort.colony.alarm and ground.marks[job.cell] & OUTSIDE:
        return "outdoors during the alarm"
    if not any(can_get(fort, dwarf, kind.tool) for dwarf in able):
        return f"needs {a(kind.tool)}"
    lacking = gather(fort, able[0].cell, job.takes)
    return f"needs {in_words(lacking)}" if isinstance(lacking, str) else ""
