"""A fortress in play: a scene, with its books and its jobs kept in step."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, cast

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.content.raws import Goods
from zztpp.fortress.history.records import Event, Site
from zztpp.fortress.site.entities import Building, Creature, Item, Settler
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.kernels import STIRS
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.survey import SALTY_FROM
from zztpp.fortress.site.map.terrain import DEPTH, HIDDEN, MAGMA, OUTSIDE, WORKED
from zztpp.fortress.site.scene import PackedScene, Scene
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import Roads

from .moods import mourn
from .records import Colony, Entry, Job

MARKS = ("mine", "stair", "ramp", "channel", "fell", "gather")
"""The jobs that are marked on tiles, one to a tile."""
POSTED = (*MARKS, "build", "remove", "link", "pull", "craft", "sow", "harvest", "nurse", "bury")
"""The jobs that wait for anyone. The rest are a settler's own, and end when it stops."""
FLOOD_WATCH_TICKS, FLOOD_NEWS_TICKS = 10, SEASON


def settler(creature: Creature) -> Settler:
    assert creature.settler
    return creature.settler


class Fort(Scene):
    def __init__(self, world: World, plot: Plot, ground: Ground, site: int | None, colony: Colony) -> None:
        super().__init__(world, plot, ground, site)
        self.colony, self.jobs = colony, colony.jobs
        self.salty = world.land.at("salinity", plot.square) >= SALTY_FROM
        self.waiting: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        """By kind and labour, the cell of each posted job that nobody has taken."""
        self.roads: Roads | None = None
        self.marked: dict[int, Job] = {}
        self.stranded: dict[int, Job] = {}
        """By dwarf, the record that it is cut off: see `cut_off`."""
        self.loose: dict[Goods, dict[int, int]] = defaultdict(dict)
        """The free items that are not on a stockpile that takes them."""
        self.stock: dict[str, dict[int, Item]] = defaultdict(dict)

    def unpack_things(self, packed: PackedScene) -> None:
        super().unpack_things(packed)
        for item in self.items.values():
            if item.owned:
                self.stock[item.kind][item.id] = item
        for job in self.jobs.values():
            self._list_job(job)

    @property
    def settlers(self) -> dict[int, Creature]:
        return self.sides["colony"]

    @property
    def home(self) -> int:
        """The meeting place; or, while nobody can stand there, where most of the dwarves are."""
        components = self.ground.components
        if components[self.colony.meeting]:
            return self.colony.meeting
        cells = [dwarf.cell for dwarf in self.settlers.values() if components[dwarf.cell]]
        heads = Counter(components[cell] for cell in cells)
        return max(cells, key=lambda cell: heads[components[cell]], default=self.colony.meeting)

    @property
    def stirring(self) -> bool:
        """Whether any foe is awake. Those in sealed pockets are not."""
        marks = self.ground.marks
        for foe in self.sides["foe"].values():  # noqa: SIM110  Every settler asks on every turn.
            if not marks[foe.cell] & HIDDEN:
                return True
        return False

    def flowed(self) -> None:
        now, planes = self.world.now, self.ground.planes
        if now % FLOOD_WATCH_TICKS or now < self.colony.flood_told + FLOOD_NEWS_TICKS:
            return
        moved = planes.stirred[: planes.counts[STIRS]]
        indoors = moved[
            (planes.marks[moved] & (WORKED | OUTSIDE) == WORKED) & (planes.fluid[moved] & DEPTH > 1)
        ]
        if len(indoors):
            cell, self.colony.flood_told = int(indoors.min()), now
            self.report(
                f"{'Magma' if planes.fluid[cell] & MAGMA else 'Water'} is flooding the halls!", cell, "alarm"
            )

    def own_site(self) -> Site | None:
        return self.site

    def first_event(self) -> Event | None:
        return None if self.site is None else self.world.history.events[self.colony.founding]

    def built(self, kind: str) -> Iterator[Building]:
        return (building for building in self.buildings.values() if building.kind == kind and building.built)

    # The books.

    def acquire(self, item: Item, entry: Entry) -> Item:
        if not item.owned and self.raws.items[item.kind].goods != "remains":
            item.owned = True
            self.stock[item.kind][item.id] = item
            self.colony.ledger.write(self.world.now, entry, item.product)
            self.colony.wealth += item.value(self.raws)
        return item

    def disown(self, item: Item, entry: Entry) -> None:
        if item.owned:
            item.owned = False
            del self.stock[item.kind][item.id]
            self.colony.ledger.write(self.world.now, entry, item.product)
            self.colony.wealth -= item.value(self.raws)

    def produce(self, kind: str, material: str, cell: int, **facts: Any) -> Item:
        item = self.acquire(self.new_item(kind, material, origin=self.site_id, **facts), "made")
        self.put(item, cell)
        return item

    def give(self, creature: Creature, item: Item) -> None:
        super().give(creature, item)
        if creature.settler:
            self.acquire(item, "brought")

    def drop(self, creature: Creature, item: Item) -> None:
        job = self.jobs.get(item.job)
        if job:  # It was knocked from a worker's hands.
            self.release(job, "dropped what it needed")
        else:
            super().drop(creature, item)

    def destroy(self, item: Item, how: str = "lost") -> None:
        if job := self.jobs.get(item.job):
            job.items.remove(item.id)
            item.job = 0
            self.release(job, f"the {item.kind} is gone")
        self.disown(item, cast(Entry, how))
        super().destroy(item)

    def use_up(self, job: Job) -> list[Item]:
        """All that its worker has brought."""
        items, job.items = [self.items[number] for number in job.items], []
        for item in items:
            item.job = 0
            self.creatures[job.worker].carried.remove(item.id)
            self.destroy(item, "used")
        return items

    def list_item(self, item: Item) -> None:
        super().list_item(item)
        goods, pile = self.raws.items[item.kind].goods, self.building_at.get(item.cell)
        if item.cell and not item.job and not (pile and goods in pile.accepts):
            self.loose[goods][item.id] = item.cell
        else:
            self.loose[goods].pop(item.id, None)

    def relist(self, cells: list[int]) -> None:
        for item in (item for cell in cells for item in self.lying.get(cell, ())):
            self.list_item(item)

    # Jobs.

    def new_job(self, kind: str, cell: int, **facts: Any) -> Job:
        job = Job(self.new_id(), kind, cell, **facts)
        self.jobs[job.id] = job
        self._list_job(job)
        return job

    def _list_job(self, job: Job) -> None:
        if job.kind in MARKS:
            self.marked[job.cell] = job
        elif job.kind == "stranded":
            self.stranded[job.subject] = job
        if job.kind in POSTED and not job.worker:
            self.waiting[job.kind, job.detail][job.id] = job.cell

    def assign(self, job: Job, worker: Creature, items: list[Item]) -> None:
        self.waiting[job.kind, job.detail].pop(job.id, None)
        job.worker, job.items, job.spot, settler(worker).job = (
            worker.id,
            [item.id for item in items],
            0,
            job.id,
        )
        for item in items:
            item.job = job.id
            self.list_item(item)

    def release(self, job: Job, why: str = "") -> None:
        """Its worker stops, and puts down what it brought. A posted job waits for another."""
        worker, items = self.creatures.get(job.worker), [self.items[number] for number in job.items]
        job.worker, job.items = 0, []
        for item in items:
            item.job = 0
        for item in items:
            if worker and item.id in worker.carried:
                super().drop(worker, item)
            else:
                self.list_item(item)
        if worker:
            settler(worker).job = 0
            settler(worker).gave_up = f"{job.kind}: {why}" if why else settler(worker).gave_up
        if job.kind in POSTED:
            self._list_job(job)
        else:
            self.jobs.pop(job.id, None)

    def end(self, job: Job) -> None:
        self.release(job)
        self.jobs.pop(job.id, None)
        self.waiting[job.kind, job.detail].pop(job.id, None)
        if job.kind in MARKS:
            self.marked.pop(job.cell, None)
        elif job.kind == "stranded":
            del self.stranded[job.subject]
        if (building := self.buildings.get(job.subject)) and building.job == job.id:
            building.job = 0

    def demolish(self, building: Building) -> None:
        for job in [job for job in self.jobs.values() if building.id in (job.subject, job.other)]:
            self.end(job)
        self.colony.wealth -= sum(piece.value(self.raws) for piece in building.pieces)
        super().demolish(building)
        self.relist(building.cells)

    def died(self, creature: Creature, cause: str, killer: Creature | None) -> None:
        super().died(creature, cause, killer)
        for job in [job for job in self.jobs.values() if creature.id in (job.worker, job.subject)]:
            (self.release if job.worker == creature.id else self.end)(job)
        if creature.settler:
            self.colony.deaths.append(self.world.now)
            self.colony.conquerors = killer.home if killer and killer.side == "foe" else None
            if bed := self.buildings.get(creature.settler.bed):
                bed.owner = 0
            mourn(self, creature)
