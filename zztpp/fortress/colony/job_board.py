"""The jobs of a fortress: which wait, which are marked on tiles, and who has taken which."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from zztpp.fortress.site.entities import Creature, Item, settler
from zztpp.fortress.site.map.cell_index import CellIndex
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.items import ItemWatcher

from .job_records import Job, Mark, PostedJob

J = TypeVar("J", bound=Job)


class JobBoard(dict[int, Job], ItemWatcher):
    """Every job, by id. Read it as a dict, and change it only through its methods."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._by_kind: dict[type[Job], dict[int, Job]] = defaultdict(dict)
        self.waiting: dict[tuple[type[Job], str], CellIndex] = defaultdict(CellIndex)
        """By kind and own labour, and then by id, the cell of each posted job that nobody has taken."""
        self.marked: dict[int, Mark] = {}
        """The mark on each cell that has one."""
        scene.items.watchers.append(self)

    def restore(self, jobs: Iterable[Job]) -> None:
        """Take in stored jobs."""
        for job in jobs:
            self[job.id] = self._by_kind[type(job)][job.id] = job
            if isinstance(job, Mark):
                self.marked[job.cell] = job
            if isinstance(job, PostedJob) and not job.worker:
                self.waiting[type(job), job.labour].place(job.id, job.cell)

    def add(self, job: J) -> J:
        job.id = self._scene.ids.new()
        self.restore([job])
        return job

    def of_kind(self, kind: type[J]) -> list[J]:
        return [job for job in self._by_kind[kind].values() if isinstance(job, kind)]

    def count_waiting(self, kind: type[Job]) -> int:
        return sum(len(jobs) for (listed, _), jobs in self.waiting.items() if listed is kind)

    def of_worker(self, dwarf: Creature) -> Job | None:
        return self.get(settler(dwarf).job)

    def assign(self, job: Job, worker: Creature, items: list[Item]) -> None:
        """Give a job to a dwarf who has none, and reserve the items for it."""
        self.waiting[type(job), job.labour].discard(job.id)
        job.worker, job.items, job.spot = worker.id, [item.id for item in items], 0
        settler(worker).job, worker.thinks_at = job.id, 0
        for item in items:
            item.job = job.id
            self._scene.items.relist(item)

    def begin(self, job: J, worker: Creature, items: Iterable[Item] = ()) -> J:
        """Have a dwarf leave what it is doing for a new job."""
        self.interrupt(worker)
        self.assign(self.add(job), worker, list(items))
        return job

    def interrupt(self, worker: Creature, why: str = "") -> None:
        """Have a dwarf stop its job, if it has one."""
        if job := self.of_worker(worker):
            self.release(job, why)

    def release(self, job: Job, why: str = "") -> None:
        """Have the job's worker stop, and put down what it brought. `why` is shown on the dwarf's page."""
        store = self._scene.items
        worker, items = self._scene.creatures.get(job.worker), [store[number] for number in job.items]
        job.worker, job.items = 0, []
        for item in items:
            item.job = 0
        for item in items:
            if worker and item.id in worker.carried:
                store.drop(worker, item)
            else:
                store.relist(item)
        if worker:
            settler(worker).job = worker.thinks_at = 0
            if why:
                settler(worker).gave_up = f"{job.kind}: {why}"
        if isinstance(job, PostedJob):
            self.waiting[type(job), job.labour].place(job.id, job.cell)
        else:
            self._forget(job)

    def end(self, job: Job) -> None:
        """Take a job off the board, whether it is done or cancelled."""
        self.release(job)
        self._forget(job)
        for subject in job.subjects():
            if (building := self._scene.buildings.get(subject)) and building.job == job.id:
                building.job = 0

    def end_those_about(self, subject: int) -> None:
        """End every job that needs a building or a creature that has gone."""
        kinds = (jobs for kind, jobs in self._by_kind.items() if kind.subjects is not Job.subjects)
        about_it = [job for jobs in kinds for job in jobs.values() if subject in job.subjects()]
        for job in sorted(about_it, key=lambda job: job.id):
            self.end(job)

    def _forget(self, job: Job) -> None:
        self.pop(job.id, None)
        self._by_kind[type(job)].pop(job.id, None)
        self.waiting[type(job), job.labour].discard(job.id)
        if isinstance(job, Mark):
            self.marked.pop(job.cell, None)

    def item_dropping(self, item: Item) -> None:
        if job := self.get(item.job):
            self.release(job, "dropped what it needed")

    def item_destroying(self, item: Item) -> None:
        if job := self.get(item.job):
            job.items.remove(item.id)
            item.job = 0
            self.release(job, f"the {item.kind} is gone")
