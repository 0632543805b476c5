"""What pastimes share: their record, where they are spent, and how they give way to work."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.jobs.hauling import find_load
from zztpp.fortress.colony.people.traits import DILIGENT, LAZY, has_trait
from zztpp.fortress.colony.rooms.records import Room
from zztpp.fortress.colony.rooms.worth import open_cells, rooms_of, worth
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.work.finding import find_work
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.supplies import may_do
from zztpp.fortress.colony.work.table import JOBS, Outcome, Urgency, job_kind
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.mind import Stage

SHORTEST_STAY, LONGEST_STAY = DAY, 2 * DAY
BREAK_TICKS = {DILIGENT: 100, LAZY: DAY}
USUAL_BREAK = 400
"""How long a dwarf who has left its work for company stays."""
LINGERING_TICKS = DAY // 2
"""How long a lazy dwarf goes on with a pastime before it will so much as look for work."""
LOOK_FOR_WORK_TICKS, ENOUGH_TO_COUNT = 4 * HOUR, 200
NEARBY = 4


class Leisure(Job, kw_only=True):
    """A pastime. The dwarf leaves it for a need, for work, and for the alarm."""

    ticks: int = 150
    """How long the dwarf means to stay."""
    is_break: bool = False
    """The dwarf has left its work for this, and does not go back until it is over."""
    next_look: int = 0
    """The moment at which the dwarf next looks for work."""


L = TypeVar("L", bound=Leisure)
stay = work(lambda fort, job: job.ticks)
"""The step of spending the time."""


def leisure_kind(record: type[L], doing: str, **facts: Any) -> Callable[[Outcome[L]], Outcome[L]]:
    """Declare a pastime's job that is only going to its cell and staying there."""
    return job_kind(record, doing, (go_there, stay), **{"yields_to_needs": True, "restful": True} | facts)


def begin(fort: Fort, dwarf: Creature, job: Leisure, ticks: int = 0) -> bool:
    """Set a dwarf to a pastime, for a day or two unless `ticks` says. One who is at work takes a break."""
    last = fort.jobs.of_worker(dwarf)
    job.is_break = last.is_break if isinstance(last, Leisure) else last is not None
    if job.is_break:
        job.ticks = by_trait(fort, dwarf, USUAL_BREAK, BREAK_TICKS)
    else:
        job.ticks = ticks or fort.dice.between(SHORTEST_STAY, LONGEST_STAY)
    delay = by_trait(fort, dwarf, LOOK_FOR_WORK_TICKS // 2, {DILIGENT: 0, LAZY: LINGERING_TICKS})
    job.next_look = fort.world.now + delay
    fort.jobs.begin(job, dwarf)
    return True


def by_trait(fort: Fort, dwarf: Creature, usual: int, by_name: dict[str, int]) -> int:
    """Return the number for the first of these traits that a dwarf has, or the usual one."""
    traits = fort.people[dwarf.id].traits
    return next((number for trait, number in by_name.items() if trait in traits), usual)


@every(2 * HOUR)
def call_back_to_work(fort: Fort) -> None:
    now = fort.world.now
    waiting = (JOBS[record] for (record, _), jobs in fort.jobs.waiting.items() if jobs)
    is_emergency = any(kind.urgency is Urgency.EMERGENCY for kind in waiting)
    for dwarf in list(fort.dwarves.values()):
        job = fort.jobs.of_worker(dwarf)
        if not isinstance(job, Leisure) or not (is_emergency or fort.colony.alarm or now >= job.next_look):
            continue
        job.next_look = now + (0 if has_trait(fort, dwarf, DILIGENT) else LOOK_FOR_WORK_TICKS)
        if fort.colony.alarm or (not job.is_break and _is_wanted_elsewhere(fort, dwarf)):
            fort.jobs.release(job)
        elif (is_emergency or not job.is_break) and not job.items:
            _leave_for_work(fort, dwarf, job)


def _is_wanted_elsewhere(fort: Fort, dwarf: Creature) -> bool:
    return settler(dwarf).drafted or dwarf.id in fort.colony.stranded or healing.needs_rest(dwarf)


def _leave_for_work(fort: Fort, dwarf: Creature, job: Leisure) -> None:
    """Swap the pastime for work, if there is any. If the dwarf has stayed a while, it still does it good."""
    own = settler(dwarf)
    if own.mind.stage >= Stage.SHIRKING or not bodies.working(dwarf.parts, "grasp"):
        return
    own.job = 0  # Work is only given to a dwarf who has no job.
    if not (find_work(fort, dwarf) or (may_do(dwarf, "hauling") and find_load(fort, dwarf))):
        own.job = job.id
        return
    job.worker = 0
    fort.jobs.end(job)
    if job.progress >= ENOUGH_TO_COUNT:
        JOBS[type(job)].outcome(fort, dwarf, job)


def free_place(fort: Fort, dwarf: Creature, cells: Sequence[int]) -> int:
    """Choose one of the cells that nobody else is at or heading for: the dwarf's own, if it is one."""
    jobs = fort.jobs
    taken = {
        job.cell for other in fort.dwarves.values() if other is not dwarf and (job := jobs.of_worker(other))
    }
    free = [cell for cell in cells if cell not in taken]
    return dwarf.cell if dwarf.cell in free else fort.dice.pick(free) if free else 0


def place_in(fort: Fort, dwarf: Creature, kind: str) -> int:
    """Choose a free place in the best room of a kind that has one, or return 0."""
    rooms = rooms_of(fort, kind)
    if len(rooms) > 1:
        rooms.sort(key=lambda room: -worth(fort, room))
    for room in rooms:
        cells = [cell for cell in open_cells(fort, dwarf, room) if _is_standing_room(fort, cell)]
        if place := free_place(fort, dwarf, cells):
            return place
    return 0


def _is_standing_room(fort: Fort, cell: int) -> bool:
    building = fort.buildings.at.get(cell)
    return not building or building.kind == "chair" or len(building.cells) > 1


def place_near(fort: Fort, dwarf: Creature, centre: int) -> int:
    """Choose a free place within a few steps of a cell, or return 0 if the dwarf cannot get there."""
    ground = fort.ground
    if not 0 < ground.components[dwarf.cell] == ground.components[centre]:
        return 0
    places, edge = {centre: None}, [centre]
    for _ in range(NEARBY - 1):
        beside = (there for cell in edge for there in ground.neighbours(cell) if there not in places)
        edge = list(dict.fromkeys(beside))
        places |= dict.fromkeys(edge)
    return free_place(fort, dwarf, list(places)) or fort.dice.pick(list(places))


def company_of(fort: Fort, dwarf: Creature) -> list[Creature]:
    """List the others who are at leisure in the same room, or nearby if the dwarf is in none."""
    room: Room | None = fort.rooms.at.get(dwarf.cell)
    x, y, z = dwarf.x, dwarf.y, dwarf.z
    if room:
        there = (other for other in fort.dwarves.values() if fort.rooms.at.get(other.cell) is room)
    else:
        on_level = (other for other in fort.dwarves.values() if other.z == z)
        there = (other for other in on_level if abs(other.x - x) + abs(other.y - y) <= NEARBY)
    return [
        other
        for other in there
        if other is not dwarf and isinstance(fort.jobs.of_worker(other), Leisure | None)
    ]
