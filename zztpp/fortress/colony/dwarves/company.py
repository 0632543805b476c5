"""The need for company, which a dwarf meets by going to talk to another."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.society.relations import FRIEND, relation
from zztpp.fortress.colony.work.steps import walk_to_spot, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.nourishment import feels
from zztpp.fortress.site.entities import Creature, Thought, settler
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.map.terrain import OUTSIDE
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
BONDING_CHANCE = 0.15
HAD_COMPANY = thought_kind("had company", "enjoyed some company", 3)
LONELY = thought_kind("lonely", "is lonely", -10)


class Talk(Job, tag="talk", kw_only=True):
    partner: int
    gives_up: int
    """The moment at which the dwarf stops following a partner who keeps moving on."""

    def subjects(self) -> tuple[int, ...]:
        return (self.partner,)


@dataclass
class KeptCompany(Event):
    visitor: Creature
    partner: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.visitor, HAD_COMPANY()
        yield self.partner, HAD_COMPANY()


@meets(COMPANY)
def visit_someone(fort: Fort, dwarf: Creature) -> bool:
    """Talk is for free time. Soldiers on duty and dwarves at work put it off."""
    own, colony = settler(dwarf), fort.colony
    is_on_duty = own.drafted and (colony.post or colony.charge)
    if is_on_duty or (own.job and not feels(fort.world, dwarf, COMPANY, BUSY_DAYS)):
        return False
    if partner := _choose_partner(fort, dwarf):
        fort.jobs.begin(Talk(partner=partner.id, gives_up=fort.world.now + LONGEST_CHASE), dwarf)
    return partner is not None


def _choose_partner(fort: Fort, dwarf: Creature) -> Creature | None:
    """Choose the nearest friend who is idle; or else the nearest idler; or else the nearest who is awake."""
    awake = [
        other
        for other in fort.dwarves.values()
        if other is not dwarf
        and not isinstance(fort.jobs.of_worker(other), Sleep)
        and not (fort.colony.alarm and fort.ground.marks[other.cell] & OUTSIDE)
    ]
    idle = [other for other in awake if not settler(other).job]
    idle_friends = [other for other in idle if relation(fort, dwarf, other) == FRIEND]
    nearest = (ai.closest(fort, dwarf, others, FURTHEST_VISIT) for others in (idle_friends, idle, awake))
    return next(filter(None, nearest), None)


def _go_to_partner(fort: Fort, dwarf: Creature, job: Talk) -> bool:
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
    (_go_to_partner, work(150)),
    restful=True,
    title=lambda fort, job: f"talking to {fort.name_of(fort.creatures[job.partner])}",
)
def finish_talk(fort: Fort, dwarf: Creature, job: Talk) -> None:
    """Both have had company. Friends enjoy it more, and others may become friends."""
    partner = fort.creatures[job.partner]
    satisfy(fort, dwarf, COMPANY)
    satisfy(fort, partner, COMPANY)
    post(fort, KeptCompany(dwarf, partner))
    if relation(fort, dwarf, partner) == FRIEND or fort.dice.chance(BONDING_CHANCE):
        chat(fort, dwarf, partner)


@trouble()
def lonely(fort: Fort, dwarf: Creature) -> Thought | None:
    # A mod may have turned the need down.
    return LONELY() if COMPANY in fort.raws.needs and feels(fort.world, dwarf, COMPANY, LONELY_DAYS) else None
