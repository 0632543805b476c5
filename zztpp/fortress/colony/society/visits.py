"""Going to find another dwarf, and whether a dwarf can be called on."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.sleep import LieDown
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.rooms.jail import is_imprisoned
from zztpp.fortress.colony.work.steps import walk_to_spot
from zztpp.fortress.colony.work.table import is_emergency, is_interruptible
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.map.terrain import OUTSIDE

BESIDE, FURTHEST_VISIT, LONGEST_SEARCH = 2, 60, DAY


class Visit(Job, kw_only=True):
    """A job that is done beside another dwarf, wherever that dwarf is."""

    host: int
    gives_up: int = 0
    """The moment at which the visitor stops following a host who keeps moving on."""

    def subjects(self) -> tuple[int, ...]:
        return (self.host,)


def is_about(fort: Fort, dwarf: Creature) -> bool:
    """Tell whether a dwarf is up, at liberty and in its right mind."""
    is_abed = isinstance(fort.jobs.of_worker(dwarf), LieDown)
    return not (is_abed or is_imprisoned(fort, dwarf) or settler(dwarf).mind.is_beyond_reach)


def can_leave_work(fort: Fort, dwarf: Creature) -> bool:
    """Tell whether a dwarf would drop what it is doing for a matter of its own."""
    job, colony = fort.jobs.of_worker(dwarf), fort.colony
    is_on_duty = settler(dwarf).drafted and (colony.post or colony.charge)
    is_busy = job is not None and (is_emergency(job) or not is_interruptible(job))
    return not (is_busy or is_on_duty or colony.alarm) and is_about(fort, dwarf)


def pay_visit(fort: Fort, dwarf: Creature, job: Visit) -> bool:
    """Begin a visit, if its host is about and within a walk. Returns whether it began."""
    host = fort.dwarves[job.host]
    is_out_of_bounds = fort.colony.alarm and fort.ground.marks[host.cell] & OUTSIDE
    if is_out_of_bounds or not is_about(fort, host) or not ai.closest(fort, dwarf, [host], FURTHEST_VISIT):
        return False
    job.gives_up = fort.world.now + LONGEST_SEARCH
    fort.jobs.begin(job, dwarf)
    return True


def find_host(fort: Fort, dwarf: Creature, job: Visit) -> bool:
    """The step of walking to where the host was last seen, until the two are side by side."""
    host = fort.creatures[job.host]
    if job.progress or ai.apart(dwarf, host) <= BESIDE:
        return True
    if fort.world.now >= job.gives_up or (fort.colony.alarm and fort.ground.marks[host.cell] & OUTSIDE):
        fort.jobs.release(job)
    else:
        job.spot = host.cell if job.spot in (0, dwarf.cell) else job.spot
        walk_to_spot(fort, dwarf, job)
    return False


def with_host(doing: str) -> Callable[[Fort, Visit], str]:
    """Make the title of a visit, such as "courting Urist"."""
    return lambda fort, job: f"{doing} {fort.name_of(fort.creatures[job.host])}"
