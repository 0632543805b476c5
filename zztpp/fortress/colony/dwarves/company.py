"""The need for company, which a dwarf meets by going to talk to another."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import Leisure, begin, by_trait, stay
from zztpp.fortress.colony.leisure.table import pastime
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.people.traits import GREGARIOUS, LONER
from zztpp.fortress.colony.society.relations import LOVED, shuns, those
from zztpp.fortress.colony.work.steps import walk_to_spot
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.nourishment import feels
from zztpp.fortress.site.entities import Creature, Thought
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .friendship import chat
from .needs import meets, satisfy
from .sleep import Sleep
from .troubles import trouble

COMPANY = "company"
BUSY_DAYS, LONELY_DAYS = 10, 20
"""So long after the need is due, a dwarf leaves its work for it; and so long after, it suffers."""
EARSHOT, FURTHEST_VISIT, LONGEST_CHASE = 3, 80, DAY
TALKING_TICKS = 300
HAD_COMPANY = thought_kind("had company", "enjoyed some company", 2)
LONELY = thought_kind("lonely", "is lonely", -10, "time off, and a tavern to spend it in")


class Visit(Leisure, kw_only=True):
    """A pastime that is spent wherever another dwarf is."""

    partner: int
    gives_up: int
    """The moment at which the dwarf stops following a partner who keeps moving on."""

    def subjects(self) -> tuple[int, ...]:
        return (self.partner,)


class Talk(Visit, tag="talk"):
    pass


@dataclass
class KeptCompany(Event):
    visitor: Creature
    partner: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.visitor, HAD_COMPANY()
        yield self.partner, HAD_COMPANY()


def may_seek_company(fort: Fort, dwarf: Creature) -> bool:
    """Company is for free time. Soldiers on duty, dwarves at work and everyone in an alarm put it off."""
    colony, job = fort.colony, fort.jobs.of_worker(dwarf)
    is_on_duty = squads.is_on_duty(fort, dwarf)
    is_free = isinstance(job, Leisure | None) or feels(fort.world, dwarf, COMPANY, BUSY_DAYS)
    return is_free and not isinstance(job, Visit) and not is_on_duty and not colony.alarm


def start_visit(fort: Fort, dwarf: Creature, kind: type[Visit], partner: Creature, ticks: int) -> bool:
    return begin(fort, dwarf, kind(partner=partner.id, gives_up=fort.world.now + LONGEST_CHASE), ticks)


@meets(COMPANY)
def visit_someone(fort: Fort, dwarf: Creature) -> bool:
    return may_seek_company(fort, dwarf) and go_to_talk(fort, dwarf)


@pastime(lambda fort, dwarf: by_trait(fort, dwarf, 3, {LONER: 1, GREGARIOUS: 10}))
def go_to_talk(fort: Fort, dwarf: Creature) -> bool:
    partner = _choose_partner(fort, dwarf)
    return partner is not None and start_visit(fort, dwarf, Talk, partner, TALKING_TICKS)


def _choose_partner(fort: Fort, dwarf: Creature) -> Creature | None:
    """Choose the nearest loved one who is at leisure; or else anyone who is; or else anyone who is awake."""
    job_of = fort.jobs.of_worker

    def nearest(others: Iterable[Creature]) -> Creature | None:
        welcome = (other for other in others if other is not dwarf and not shuns(fort, dwarf, other))
        return ai.closest(fort, dwarf, welcome, FURTHEST_VISIT)

    everyone = fort.dwarves.values()
    return (
        nearest(other for other in those(fort, dwarf, *LOVED) if isinstance(job_of(other), Leisure | None))
        or nearest(other for other in everyone if isinstance(job_of(other), Leisure | None))
        or nearest(other for other in everyone if not isinstance(job_of(other), Sleep))
    )


def go_to_partner(fort: Fort, dwarf: Creature, job: Visit) -> bool:
    """The step of walking to where the partner was last seen, until it is in earshot."""
    partner = fort.creatures[job.partner]
    if job.progress or ai.apart(dwarf, partner) <= EARSHOT:
        return True
    if fort.world.now >= job.gives_up:
        fort.jobs.release(job, f"could not catch up with {fort.name_of(partner)}")
        return False
    if job.spot in (0, dwarf.cell):
        job.spot = partner.cell
    return walk_to_spot(fort, dwarf, job)


@job_kind(
    Talk,
    "talking",
    (go_to_partner, stay),
    restful=True,
    yields_to_needs=True,
    title=lambda fort, job: f"talking to {fort.name_of(fort.creatures[job.partner])}",
)
def finish_talk(fort: Fort, dwarf: Creature, job: Talk) -> None:
    """Both have had company. Friends enjoy it more, and others may become friends."""
    partner = fort.creatures[job.partner]
    satisfy(fort, dwarf, COMPANY)
    satisfy(fort, partner, COMPANY)
    post(fort, KeptCompany(dwarf, partner))
    chat(fort, dwarf, partner)


@trouble()
def lonely(fort: Fort, dwarf: Creature) -> Thought | None:
    # A mod may have turned the need down.
    return LONELY() if COMPANY in fort.raws.needs and feels(fort.world, dwarf, COMPANY, LONELY_DAYS) else None
