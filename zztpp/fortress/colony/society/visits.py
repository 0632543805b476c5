"""Whether a dwarf can be called on, or called away, and paying one a visit."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.colony.dwarves.company import FURTHEST_VISIT, Visit, start_visit
from zztpp.fortress.colony.dwarves.sleep import LieDown
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.rooms.jail import is_imprisoned
from zztpp.fortress.colony.work.table import is_emergency, is_interruptible
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature, settler


def is_about(fort: Fort, dwarf: Creature) -> bool:
    """Tell whether a dwarf is up, at liberty and in its right mind."""
    is_abed = isinstance(fort.jobs.of_worker(dwarf), LieDown)
    return not (is_abed or is_imprisoned(fort, dwarf) or settler(dwarf).mind.is_beyond_reach)


def can_leave_work(fort: Fort, dwarf: Creature) -> bool:
    """Tell whether a dwarf would drop what it is doing for a matter of its own."""
    job, colony = fort.jobs.of_worker(dwarf), fort.colony
    is_on_duty = squads.is_on_duty(fort, dwarf)
    is_busy = job is not None and (is_emergency(job) or not is_interruptible(job))
    return not (is_busy or is_on_duty or colony.alarm) and is_about(fort, dwarf)


def pay_visit(fort: Fort, dwarf: Creature, kind: type[Visit], host: Creature, ticks: int = 0) -> bool:
    """Begin a visit, if its host is about and within a walk. Returns whether it began."""
    is_at_hand = is_about(fort, host) and ai.closest(fort, dwarf, [host], FURTHEST_VISIT) is not None
    return is_at_hand and start_visit(fort, dwarf, kind, host, ticks)


def with_partner(doing: str) -> Callable[[Fort, Visit], str]:
    """Make the title of a visit, such as "courting Urist"."""
    return lambda fort, job: f"{doing} {fort.name_of(fort.creatures[job.partner])}"
