"""Children: being carried, playing, learning from their parents, being orphaned, and growing up."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.company import Visit, go_to_partner
from zztpp.fortress.colony.dwarves.needs import satisfy
from zztpp.fortress.colony.dwarves.population import Joined, depart
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.leisure.free_time import stay
from zztpp.fortress.colony.leisure.table import pastime
from zztpp.fortress.colony.people.traits import (
    KIND,
    has_trait,
)
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.society.deeds import best_trade
from zztpp.fortress.colony.society.households import TRADES_A_MIGRANT
from zztpp.fortress.colony.society.relations import (
    GUARDIAN,
    MOST_WARMTH,
    PARENT,
    SIBLING,
    grown_dwarves,
    is_grown,
    is_infant,
    relate,
    those,
    warmth,
)
from zztpp.fortress.colony.society.time_together import spend_time
from zztpp.fortress.colony.society.visits import pay_visit, with_partner
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.prose import listed
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.site.people import age_of
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

MOST_LEARNT = 5
"""The level of skill that a child can reach by watching."""
YOUNGEST_PUPIL, PLAYMATES_DISTANCE, ALONE_DAYS = 5, 25, 14
PLAYING_TICKS, WATCHING_TICKS, ARMS_LENGTH = DAY, DAY, 4
CHILDISH = 100
"""The appeal to a child of its own pastimes."""
PLAYED = thought_kind("played", "had a good game", 6)
TAKEN_IN = thought_kind("taken in", "was taken in by {}", 12)
PROUD_PARENT = thought_kind("proud parent", "has seen {} grow up", 12)


class BeCarried(Job, tag="be carried", kw_only=True):
    carer: int

    def subjects(self) -> tuple[int, ...]:
        return (self.carer,)


class Play(Visit, tag="play"):
    pass


class TagAlong(Visit, tag="tag along"):
    pass


@dataclass
class Played(Event):
    child: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.child, PLAYED()


@dataclass
class TakenIn(Event):
    orphan: Creature
    guardian: Creature

    def announcement(self, scene: Scene) -> Announcement:
        orphan, guardian = scene.name_of(self.orphan), scene.name_of(self.guardian)
        return Announcement(
            f"{guardian} has taken in {orphan}, who has no parent left here.", self.orphan.cell
        )

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.orphan, TAKEN_IN(scene.name_of(self.guardian))


@dataclass
class CameOfAge(Event):
    dwarf: Creature
    trade: str
    teacher: Creature | None

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} has come of age, and takes up {self.trade or 'work'}"
        learnt = f", learnt at the side of {scene.name_of(self.teacher)}" if self.teacher else ""
        return Announcement(f"{text}{learnt}.", self.dwarf.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        if self.teacher:
            yield self.teacher, PROUD_PARENT(scene.name_of(self.dwarf))


@dataclass
class ChildrenLeftAlone(Event):
    weight = MAJOR
    children: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        text = (
            f"Only children are left. Unless migrants come, they will be fetched away in {ALONE_DAYS} days."
        )
        return Announcement(text, self.children[0].cell, "alert")


@dataclass
class ChildrenFetchedAway(Event):
    weight = MAJOR
    children: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        who = listed([scene.name_of(child) for child in self.children])
        return Announcement(f"Travellers have led {who} away from the empty halls.", self.children[0].cell)


def carers(fort: Fort, child: Creature) -> list[Creature]:
    """List a child's parents or guardians in the fortress; or else its grown brothers and sisters."""
    return those(fort, child, PARENT, GUARDIAN) or [
        sibling for sibling in those(fort, child, SIBLING) if is_grown(fort, sibling)
    ]


@reacts(Joined, on=Fort)
def register_child(fort: Fort, event: Joined) -> None:
    if not is_grown(fort, event.dwarf) and not _is_young(fort, event.dwarf):
        fort.colony.society.children.append(event.dwarf.id)


@every(DAY // 2)
def mind_children(fort: Fort) -> None:
    society = fort.colony.society
    known = set(society.children)
    society.children = [one.id for one in fort.dwarves.values() if one.id in known or not is_grown(fort, one)]
    for child in [fort.dwarves[number] for number in society.children]:
        mind_child(fort, child)
    if society.children and len(society.children) == len(fort.dwarves):
        _wait_for_help(fort)
    else:
        society.children_alone = None


def mind_child(fort: Fort, child: Creature) -> None:
    if is_grown(fort, child):
        _come_of_age(fort, child)
        return
    if not carers(fort, child):
        _find_guardian(fort, child)
    if is_infant(fort, child):
        _carry(fort, child)
    elif isinstance(fort.jobs.of_worker(child), BeCarried):
        fort.jobs.interrupt(child)


def _come_of_age(fort: Fort, dwarf: Creature) -> None:
    """It takes up the trades that it has learnt most of, and others to make up the usual number."""
    fort.colony.society.children.remove(dwarf.id)
    trades = sorted(fort.dice.shuffled(fort.raws.trades), key=lambda trade: -dwarf.practice.get(trade, 0))
    settler(dwarf).labours = [*trades[:TRADES_A_MIGRANT], *fort.raws.common_labours]
    learnt = best_trade(fort, dwarf)
    teachers = [carer for carer in carers(fort, dwarf) if learnt and carer.skill(learnt)]
    teacher = max(teachers, key=lambda carer: carer.skill(learnt), default=None)
    post(fort, CameOfAge(dwarf, trades[0] if trades else "", teacher, cause=fort.people[dwarf.id].arrival))


def _find_guardian(fort: Fort, orphan: Creature) -> None:
    """Whoever has its brother or sister comes first, then whoever loved its parents best, then the kind."""
    ties = fort.people[orphan.id].ties.items()
    lost = [fort.people[number] for number, tie in ties if tie.relation in (PARENT, GUARDIAN)]
    fosterers = [
        carer for sibling in those(fort, orphan, SIBLING) for carer in those(fort, sibling, GUARDIAN)
    ]

    def claim(dwarf: Creature) -> tuple[bool, int]:
        love = sum(warmth(fort, dwarf, parent) for parent in lost)
        return dwarf in fosterers, love + MOST_WARMTH // 2 * has_trait(fort, dwarf, KIND)

    sane = (dwarf for dwarf in grown_dwarves(fort) if not settler(dwarf).mind.is_mad)
    if guardian := max(sane, key=claim, default=None):
        last = max(lost, key=lambda parent: parent.left or 0, default=None)
        taken_in = post(fort, TakenIn(orphan, guardian, cause=last.parting if last else None))
        relate(fort, orphan, guardian, GUARDIAN, taken_in, "being taken in")


def _wait_for_help(fort: Fort) -> None:
    """With no grown dwarf the fortress cannot go on, and ends once its children are taken to a town."""
    society, children = fort.colony.society, list(fort.dwarves.values())
    if society.children_alone is None:
        last = max(fort.people.values(), key=lambda person: person.left or 0)
        society.children_alone = fort.world.now, post(fort, ChildrenLeftAlone(children, cause=last.parting))
    elif fort.world.now - society.children_alone[0] >= ALONE_DAYS * DAY:
        parting = post(fort, ChildrenFetchedAway(children, cause=society.children_alone[1]))
        for child in children:
            depart(fort, child, parting)


def _carry(fort: Fort, infant: Creature) -> None:
    """Its mother carries and feeds it, unless she is a soldier or out of her mind and another can."""

    def fitness(carer: Creature) -> tuple[bool, bool, bool]:
        own = settler(carer)
        return not own.mind.is_beyond_reach, not own.drafted, fort.people[carer.id].female

    components = fort.ground.components
    near = [carer for carer in carers(fort, infant) if components[carer.cell] == components[infant.cell]]
    if carer := max(near, key=fitness, default=None):
        job = fort.jobs.of_worker(infant)
        if not isinstance(job, BeCarried) or job.carer != carer.id:
            fort.jobs.begin(BeCarried(carer=carer.id), infant)
        for need in fort.raws.needs:
            satisfy(fort, infant, need)


def _cling(fort: Fort, infant: Creature, job: BeCarried) -> bool:
    """The step of keeping with the carer. It is never done: `mind_child` ends the job."""
    carer = fort.creatures[job.carer]
    if infant.cell != carer.cell:
        if ai.apart(infant, carer) <= ARMS_LENGTH:
            fort.creatures.move(infant, carer.cell)
        elif not fort.creatures.walk(infant, carer.cell):
            fort.jobs.release(job)
    return False


@job_kind(
    BeCarried,
    "being carried",
    (_cling,),
    restful=True,
    title=lambda fort, job: f"in the arms of {fort.name_of(fort.creatures[job.carer])}",
)
def be_put_down(fort: Fort, infant: Creature, job: BeCarried) -> None:
    """Nothing comes of it."""


def run_from(fort: Fort, child: Creature, enemy: Creature) -> bool:
    """A child never fights, and an infant stays in its carer's arms. Returns whether it took the turn."""
    if isinstance(fort.jobs.of_worker(child), BeCarried):
        return False
    fort.jobs.interrupt(child, f"frightened by {fort.name_of(enemy)}")
    ai.flee(fort, child, enemy)
    return True


def _is_young(fort: Fort, dwarf: Creature) -> bool:
    return dwarf.id in fort.colony.society.children


@pastime(lambda fort, dwarf: CHILDISH * _is_young(fort, dwarf))
def find_playmate(fort: Fort, child: Creature) -> bool:
    others = (fort.dwarves.get(number) for number in fort.colony.society.children if number != child.id)
    mates = [mate for mate in others if mate and not is_infant(fort, mate)]
    near = [mate for mate in mates if ai.apart(child, mate) <= PLAYMATES_DISTANCE] or carers(fort, child)
    return bool(near) and pay_visit(fort, child, Play, fort.dice.pick(near), PLAYING_TICKS)


@job_kind(Play, "playing", (go_to_partner, stay), yields_to_needs=True, title=with_partner("playing with"))
def play(fort: Fort, child: Creature, job: Play) -> None:
    post(fort, Played(child))
    spend_time(fort, child, fort.dwarves[job.partner], "their games")


@pastime(lambda fort, dwarf: CHILDISH * _is_young(fort, dwarf))
def follow_parent(fort: Fort, child: Creature) -> bool:
    """A child does not follow a soldier, nor anyone out of doors."""
    marks = fort.ground.marks
    safe = [
        carer
        for carer in carers(fort, child)
        if not settler(carer).drafted and (marks[child.cell] & OUTSIDE or not marks[carer.cell] & OUTSIDE)
    ]
    return bool(safe) and pay_visit(fort, child, TagAlong, fort.dice.pick(safe), WATCHING_TICKS)


@job_kind(TagAlong, "watching", (go_to_partner, stay), yields_to_needs=True, title=with_partner("watching"))
def learn_from_parent(fort: Fort, child: Creature, job: TagAlong) -> None:
    parent = fort.dwarves[job.partner]
    trade, is_old_enough = (
        best_trade(fort, parent),
        age_of(fort.world, fort.people[child.id]) >= YOUNGEST_PUPIL,
    )
    if trade and is_old_enough and child.skill(trade) < min(parent.skill(trade), MOST_LEARNT):
        child.practise(trade)
    spend_time(fort, child, parent)
