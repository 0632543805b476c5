"""When, and from which side, a job may be done that takes footing away: a channel, a wall and the like.

site/map/retreat.py does the reckoning. A plan is made afresh from the map whenever one is needed, so
nothing is stored, and a reloaded game goes on in the same way.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Haul, Job
from zztpp.fortress.site.entities import Creature, Item, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map import retreat
from zztpp.fortress.site.map.kernels import Cells
from zztpp.fortress.site.map.pathfinding import ON
from zztpp.fortress.site.map.terrain import FLOOR, HIDDEN, OUTSIDE, STAIR
from zztpp.fortress.site.scene import Scene

from .excavation import excavate
from .steps import go_there, walk_to_spot, work
from .supplies import candidates, gather, has, may_do
from .table import JOBS, JobKind, is_emergency, is_interruptible, is_outdated, job_kind, kind_of

FIRST_CUTS = {retreat.CUT_FLOOR_FIRST: FLOOR, retreat.CUT_STAIR_FIRST: STAIR}
LOOK_AGAIN_TICKS = 50
NO_WAY = "no way to reach it yet"


class MakeWay(Job, tag="make way"):
    pass


@job_kind(MakeWay, "making way", (go_there, work(300)))
def make_way(fort: Fort, dwarf: Creature, job: MakeWay) -> None:
    """Nothing comes of waiting."""


@dataclass
class MeetingPlaceMoved(Event):
    topic, weight = "work", ROUTINE
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement("The meeting place has been moved clear of the work.", self.cell)


def may_be_risky(kind: JobKind) -> bool:
    return bool(kind.marking.effect if kind.marking else kind.effect)


def _is_finite(kind: JobKind) -> bool:
    """A way is kept open for marks and buildings. Farms and workshops never run out of jobs to wait for."""
    return bool(kind.marking or kind.effect)


def _effect(fort: Fort, job: Job) -> int:
    kind = kind_of(job)
    return (
        kind.marking.effect if kind.marking else kind.effect(fort, job) if kind.effect else retreat.HARMLESS
    )


def is_risky(fort: Fort, job: Job) -> bool:
    """Tell whether finishing the job could take away somebody's way home."""
    if not (effect := _effect(fort, job)):
        return False
    return effect in (retreat.CHANNELS, retreat.BLOCKS) or any(
        retreat.doomed_by(fort.ground.planes.elements, fort.ground.up, job.cell, effect)
    )


class Plan:
    """The spot to work from and the verdict for every mark and planned building, as things stand."""

    def __init__(self, fort: Fort, worker: Creature | None = None) -> None:
        self.fort, components = fort, fort.ground.components
        self.home = fort.home
        self.start = worker.cell if worker else self.home
        if components[self.start] != components[self.home]:
            self.home = self.start  # Those who are cut off at least keep together.
        self.others = [dwarf for dwarf in fort.dwarves.values() if dwarf is not worker]
        self.numbers, self.works = _list_works(fort, self.home)
        walkable = self._reckon()
        if self.ways.flags[self.home] & retreat.DOOMED and (lasting := self._lasting_ground(walkable)):
            self.home = lasting
            self._reckon()
        self.to_fetch = self._materials_to_fetch()
        if self.to_fetch:
            self._reckon(self.to_fetch.cell)

    def _reckon(self, *also_kept: int) -> int:
        ground = self.fort.ground
        self.ways = retreat.blank_ways(ground.size)
        kept = np.array([*(dwarf.cell for dwarf in self.others), *also_kept], np.int32)
        return retreat.plan(ground.planes, self.ways, self.works, self.home, self.start, kept)

    def _lasting_ground(self, walkable: int) -> int:
        """Home itself is to go. Return the nearest tile of the largest piece of ground that will be left."""
        cells = self.fort.ground.planes.queue[:walkable]
        cells = cells[self.ways.flags[cells] & retreat.DOOMED == 0]
        if not len(cells):
            return 0
        _, firsts, sizes = np.unique(self.ways.via[cells], return_index=True, return_counts=True)
        return int(cells[firsts[sizes.argmax()]])

    def _materials_to_fetch(self) -> Item | None:
        """Return an item from beyond the work, if the walls that remain have too few on the home side."""
        fort, ways = self.fort, self.ways
        rows = (self.works.effects == retreat.BLOCKS) & (self.works.feasible > 0) & (self.works.spots > 0)
        jobs = [fort.jobs[number] for number in self.numbers[rows].tolist()]
        for wanted, count in sorted(Counter(t for job in jobs if not job.items for t in job.takes).items()):
            free = candidates(fort, wanted)
            numbers, cells = (np.fromiter(part, np.int32, len(free)) for part in (free, free.values()))
            reached, beyond = ways.rank[cells] > 0, ways.via[cells] > 0
            if np.count_nonzero(reached & ~beyond) < count:
                far = dict(zip(numbers[beyond].tolist(), cells[beyond].tolist(), strict=True))
                if number := fort.ground.nearest(self.home, far):
                    return fort.items[number]
        return None

    def of(self, job: Job) -> tuple[int, int]:
        """Return the job's verdict and its spot."""
        row = int((self.numbers == job.id).argmax())
        return int(self.works.verdicts[row]), int(self.works.spots[row])

    def ready(self) -> dict[int, int]:
        """Return the spot of each job that can be worked on now."""
        rows = self.works.verdicts >= retreat.READY
        return dict(zip(self.numbers[rows].tolist(), self.works.spots[rows].tolist(), strict=True))

    def is_awaited(self, cell: int) -> bool:
        """Whether some job waits only because the way home from this cell crosses it."""
        while cell and not self.ways.flags[cell] & retreat.AWAITED:
            cell = int(self.ways.via[cell])
        return bool(cell)

    def in_the_way(self) -> Iterator[Creature]:
        return (dwarf for dwarf in self.others if self.is_awaited(dwarf.cell))


def _list_works(fort: Fort, home: int) -> tuple[Cells, retreat.Works]:
    """Return the ids of all marks and planned buildings, and their rows for the kernel."""
    ground = fort.ground
    boards = {key: dict(jobs) for key, jobs in fort.jobs.waiting.items() if jobs and _is_finite(JOBS[key[0]])}
    taken = (fort.jobs.of_worker(dwarf) for dwarf in fort.dwarves.values())
    under_way = [job for job in taken if job and _is_finite(kind_of(job))]
    for job in under_way:
        boards.setdefault((type(job), job.labour), {})[job.id] = job.cell

    @cache
    def is_supplied(*takes: str) -> bool:
        # The last log may be in a builder's hands, and must not close the way to walls that wait for more.
        in_hand = any(tuple(job.takes) == takes for job in under_way)
        return in_hand or not isinstance(gather(fort, home, takes, fort.colony.alarm), str)

    tables = [np.zeros((7, 0), np.int32)]
    for (record, labour), board in boards.items():
        kind = JOBS[record]
        tables.append(table := np.zeros((7, len(board)), np.int32))
        numbers, cells, effects, reaches, feasible = table[:5]
        numbers[:], cells[:] = (np.fromiter(part, np.int32, len(board)) for part in (board, board.values()))
        reaches[:], feasible[:] = kind.reach, _has_workers(fort, kind, labour, home)
        if kind.marking:
            suits = np.isin(ground.planes.elements[cells], kind.marking.terrain)
            effects[:] = suits * kind.marking.effect
            feasible &= suits
        else:
            jobs = [fort.jobs[number] for number in board]
            effects[:] = [_effect(fort, job) for job in jobs]
            feasible &= [
                is_supplied(*job.takes) and not (kind.waits_for and kind.waits_for(fort, job)) for job in jobs
            ]
        if fort.colony.alarm:
            feasible &= ground.planes.marks[cells] & OUTSIDE == 0
    numbers, *columns = np.concatenate(tables, axis=1)
    return numbers, retreat.Works(*columns)


def _has_workers(fort: Fort, kind: JobKind, labour: str, home: int) -> bool:
    ground = fort.ground
    tool_lies_free = not kind.tool or ground.nearest(home, fort.items.free[kind.tool])
    return any(
        may_do(dwarf, kind.labour or labour)
        and not settler(dwarf).drafted
        and ground.components[dwarf.cell] == ground.components[home]
        and bodies.working(dwarf.parts, "grasp")
        and (tool_lies_free or has(fort, dwarf, kind.tool))
        for dwarf in fort.dwarves.values()
    )


def sort_out(
    fort: Fort, worker: Creature, jobs: dict[int, int], reach: int
) -> tuple[dict[int, int], dict[int, int]]:
    """Return the cells of the harmless jobs, and the spots of the risky ones that can be worked on now.

    If none can, clear the way for them: that may give the worker a load to fetch.
    """
    ground, now = fort.ground, fort.world.now
    harmless, risky = {}, {}
    for number, cell in list(jobs.items()):
        job = fort.jobs[number]
        if is_outdated(fort, job):
            if not ground.marks[cell] & HIDDEN:
                fort.jobs.end(job)
        elif not is_risky(fort, job):
            harmless[number] = cell
        elif job.set_aside <= now:
            risky[number] = cell
    if not (ground.nearest(worker.cell, risky, reach) or ground.nearest(worker.cell, risky, ON)):
        return harmless, {}
    plan = Plan(fort, worker)
    spots = {number: spot for number, spot in plan.ready().items() if number in risky}
    if not spots:
        _call_out_of_the_way(fort, plan)
        if plan.to_fetch and plan.is_awaited(plan.to_fetch.cell):
            fort.jobs.begin(Haul(cell=plan.home), worker, [plan.to_fetch])
        for number in risky:  # Every idler would otherwise make the same plan.
            fort.jobs[number].set_aside = now + LOOK_AGAIN_TICKS
    return harmless, spots


def _call_out_of_the_way(fort: Fort, plan: Plan) -> None:
    for dwarf in plan.in_the_way():
        job = fort.jobs.of_worker(dwarf)
        if not job or not _is_left_to_finish(job, plan):
            fort.jobs.begin(MakeWay(cell=plan.home), dwarf)


def _is_left_to_finish(job: Job, plan: Plan) -> bool:
    is_coming_home = isinstance(job, Haul) and job.cell == plan.home
    return is_coming_home or _is_finite(kind_of(job)) or is_emergency(job) or not is_interruptible(job)


def go_to_home_side(fort: Fort, worker: Creature, job: Job) -> bool:
    """The step of walking to a job that may be risky. If it is, the worker stands between it and home."""
    if job.spot or not is_risky(fort, job):
        return go_there(fort, worker, job)
    job.spot = Plan(fort, worker).of(job)[1]
    return walk_to_spot(fort, worker, job)


def keep_ways_home(fort: Fort, worker: Creature, job: Job) -> bool:
    """The step of checking that the last stroke may be struck, for things may have changed meanwhile.

    If not, the worker changes sides, or cuts a way on to other marks, or leaves the job for later.
    """
    if is_outdated(fort, job) or not is_risky(fort, job):
        return True
    plan = Plan(fort, worker)
    verdict, spot = plan.of(job)
    if verdict < retreat.READY:
        _call_out_of_the_way(fort, plan)
        fort.jobs.release(job)
    elif spot != worker.cell:
        job.spot = spot
    elif verdict in FIRST_CUTS:
        excavate(fort, job.cell, FIRST_CUTS[verdict])
        job.progress = 0
        fort.jobs.release(job)
    else:
        _save_what_lies_there(fort, worker, job, plan)
        return True
    return False


def _save_what_lies_there(fort: Fort, worker: Creature, job: Job, plan: Plan) -> None:
    """Move the meeting place off the tile, and any goods. Only rubble and remains are left to fall."""
    for item in list(fort.items.lying.get(job.cell, ())):
        if not kind_of(job).marking or fort.raws.items[item.kind].goods not in ("stone", "remains"):
            fort.items.put(item, worker.cell)
    meeting, components = fort.colony.meeting, fort.ground.components
    if meeting != plan.home and components[meeting] == components[plan.home]:
        fort.colony.meeting = plan.home
        post(fort, MeetingPlaceMoved(plan.home))


def why_waiting(fort: Fort, job: Job) -> str:
    """Say what a risky job is waiting for, or nothing if it can be worked on."""
    key = fort.world.now, fort.ids.last, len(fort.jobs)
    if not _shown or _shown[0][:2] != (fort, key):
        _shown[:] = [(fort, key, Plan(fort))]
    verdict = _shown[0][2].of(job)[0]
    return {
        retreat.OUT_OF_REACH: NO_WAY,
        retreat.WAITS_FOR_WORK: "waits for the work beyond it",
        retreat.WAITS_FOR_DWARF: "waits until all are on the home side",
    }.get(verdict, "")


_shown: list[tuple[Fort, tuple[int, int, int], Plan]] = []
"""The last plan made for the screen, which asks about many jobs at once. The rules never use it."""
