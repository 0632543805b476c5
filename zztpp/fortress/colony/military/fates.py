"""The table of what can be done with a prisoner: ransom it, exchange it, free it, or put it to death."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import PostedJob
from zztpp.fortress.colony.people.pasts import hatred_of
from zztpp.fortress.colony.people.traits import KIND, VENGEFUL
from zztpp.fortress.colony.petitions.absences import abroad, come_home
from zztpp.fortress.colony.petitions.goods import riches
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.history.records import Site
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a, capital, counted, listed
from zztpp.fortress.site.creatures.ai import GotAway
from zztpp.fortress.site.creatures.lifecycle import introduce, kill
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from . import reckonings
from .prisoners import ESCAPING, captives, is_jailed, let_loose
from .reckonings import grant_truce, living_home

JUSTICE = thought_kind("saw justice done", "was glad to see {} put to death", 10)
SICKENED = thought_kind("sickened by an execution", "is sickened that a prisoner was killed", -15, "mercy")
CHEATED = thought_kind("cheated of revenge", "is bitter that {} went free", -12, "an enemy's death")


class Execute(PostedJob, tag="execute", kw_only=True):
    captive: int

    def subjects(self) -> tuple[int, ...]:
        return (self.captive,)


def _wants_it_dead(scene: Scene, dwarf: Creature, captive: Creature) -> bool:
    person = scene.people[dwarf.id]
    return VENGEFUL in person.traits or bool(hatred_of(person, captive.species))


@dataclass
class PrisonerReleased(Event):
    topic = "threat"
    captive: Creature
    terms: str
    """Such as "for 5 gold coins"."""
    hostages: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{introduce(scene, self.captive)} has been let go {self.terms}.", self.captive.cell
        )

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in scene.creatures.sides["colony"].values():
            if (
                self.captive.home is not None
                and not self.hostages
                and _wants_it_dead(scene, dwarf, self.captive)
            ):
                yield dwarf, CHEATED(a(self.captive.species))


@dataclass
class RansomRefused(Event):
    topic = "threat"
    captive: Creature
    why: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"No ransom will come for {introduce(scene, self.captive)}: {self.why}."
        return Announcement(text, self.captive.cell)


@dataclass
class PrisonerExecuted(Event):
    topic = "threat"
    captive: Creature
    headsman: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.headsman)} has put {introduce(scene, self.captive)} to death."
        return Announcement(text, self.captive.cell, "detail" if self.captive.home is None else "news")

    def together(self, scene: Scene) -> str:
        return "{count} prisoners have been put to death."

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in scene.creatures.sides["colony"].values() if self.captive.home is not None else ():
            if _wants_it_dead(scene, dwarf, self.captive):
                yield dwarf, JUSTICE(a(self.captive.species))
            elif dwarf is self.headsman or KIND in scene.people[dwarf.id].traits:
                yield dwarf, SICKENED()


Rule = Callable[[Fort, Creature], str]


class Fate(NamedTuple):
    word: str
    """Scripts and saves call it this."""
    label: str
    pending: str
    """What is said of a prisoner who waits for it."""
    foresee: Rule
    """It says what would come of it."""
    objection: Rule = lambda fort, captive: ""
    """It says why it cannot be, if it cannot."""
    pay: Callable[[Fort, Creature], PrisonerReleased] | None = None
    """A ransom has this. It is called when the answer comes from the prisoner's home."""


def _home(fort: Fort, captive: Creature) -> Site:
    return fort.world.history.sites[captive.home or 0]


def _home_name(fort: Fort, captive: Creature) -> str:
    return fort.world.say(_home(fort, captive).name)


def _standing(fort: Fort, captive: Creature) -> int:
    """Return how many common warriors a prisoner is worth to its people."""
    return fort.raws.tuning.military.worth_of_a_champion if captive.figure is not None else 1


def _why_no_ransom(fort: Fort, captive: Creature) -> str:
    return "" if living_home(fort, captive.home) else "it has no people who would pay"


def _price(fort: Fort, captive: Creature) -> int:
    return fort.raws.tuning.military.ransom_worth * _standing(fort, captive)


def _truce_days(fort: Fort, captive: Creature) -> int:
    return fort.raws.tuning.military.ransom_truce_days * _standing(fort, captive)


def _why_no_truce(fort: Fort, captive: Creature) -> str:
    if why := _why_no_ransom(fort, captive):
        return why
    until = fort.colony.truces.get(_home(fort, captive).owner or 0, 0)
    return "its people will promise no longer a truce" if until > fort.world.now + YEAR // 2 else ""


def _hostage_cases(fort: Fort, captive: Creature) -> list[Petition]:
    """List the petitions about those whom a prisoner's people hold, the youngest hostage first."""
    petitions, sites = fort.colony.petitions, fort.world.history.sites
    cases = [*petitions.waiting, *(pending.petition for pending in petitions.pending)]
    held = (
        case for case in cases if case.is_about_the_absent and case.site is not None and abroad(fort, case)
    )
    theirs = (case for case in held if sites[case.site or 0].owner == _home(fort, captive).owner)
    return sorted(theirs, key=lambda case: -fort.people[case.people[0]].born)


def _why_no_exchange(fort: Fort, captive: Creature) -> str:
    why = _why_no_ransom(fort, captive)
    return why or ("" if _hostage_cases(fort, captive) else "its people hold none of ours")


def _pay_goods(fort: Fort, captive: Creature) -> PrisonerReleased:
    gold = riches(fort, _price(fort, captive))
    gold.apply(fort, Petition())
    return PrisonerReleased(captive, f"for {gold.words(fort)} from {_home_name(fort, captive)}", [])


def _pay_truce(fort: Fort, captive: Creature) -> PrisonerReleased:
    days = grant_truce(fort, _home(fort, captive), _truce_days(fort, captive))
    return PrisonerReleased(captive, f"for {days} days' truce with {_home_name(fort, captive)}", [])


def _pay_hostage(fort: Fort, captive: Creature) -> PrisonerReleased:
    """A rescuer who is on the road comes home too."""
    case, petitions = _hostage_cases(fort, captive)[0], fort.colony.petitions
    petitions.waiting = [other for other in petitions.waiting if other is not case]
    petitions.pending = [other for other in petitions.pending if other.petition is not case]
    hostages = abroad(fort, case)
    come_home(fort, hostages)
    return PrisonerReleased(
        captive, f"in exchange for {listed([fort.name_of(one) for one in hostages])}", hostages
    )


def _foresee_goods(fort: Fort, captive: Creature) -> str:
    return f"{riches(fort, _price(fort, captive)).words(fort)}; a thief may come for them"


def _foresee_exchange(fort: Fort, captive: Creature) -> str:
    return f"{fort.name_of(fort.people[_hostage_cases(fort, captive)[0].people[0]])} comes home"


def _if_it_has_people(then: str, otherwise: str) -> Rule:
    return lambda fort, captive: then if living_home(fort, captive.home) else otherwise


KEEP = Fate("keep", "Keep it", "", lambda fort, captive: "it may escape, and tell of the traps")
GOODS = Fate("goods", "Ransom for goods", "held for goods", _foresee_goods, _why_no_ransom, _pay_goods)
TRUCE = Fate(
    "truce",
    "Ransom for a truce",
    "held for a truce",
    lambda fort, captive: f"no new attack by its people for {_truce_days(fort, captive)} days",
    _why_no_truce,
    _pay_truce,
)
EXCHANGE = Fate(
    "exchange", "Exchange it", "to be exchanged", _foresee_exchange, _why_no_exchange, _pay_hostage
)
FREE = Fate(
    "free", "Set it free", "", _if_it_has_people("it may speak for peace, or tell of the traps", "it leaves")
)
DEATH = Fate(
    "death",
    "Put it to death",
    "condemned",
    _if_it_has_people("any truce ends, and its kin come for revenge", "nobody will miss it"),
)
FATES = {fate.word: fate for fate in (KEEP, GOODS, TRUCE, EXCHANGE, FREE, DEATH)}


def decide(fort: Fort, captive: Creature, fate: Fate) -> None:
    """Choose what becomes of a prisoner. Until that has come about, the player can choose again."""
    if why := fate.objection(fort, captive):
        raise Refused(f"{capital(why)}.")
    prisoner = fort.colony.military.prisoners[captive.id]
    if prisoner.fate == fate.word:
        return
    for job in fort.jobs.of_kind(Execute):
        if job.captive == captive.id:
            fort.jobs.end(job)
    prisoner.fate = fate.word
    prisoner.due = fort.world.now + fort.raws.tuning.military.ransom_days * DAY if fate.pay else 0
    if fate is FREE:
        _release(fort, PrisonerReleased(captive, "out of mercy", []), fate)


def _release(fort: Fort, event: PrisonerReleased, fate: Fate) -> None:
    prisoner = fort.colony.military.prisoners[event.captive.id]
    event.cause = prisoner.cause
    prisoner.cause = post(fort, event)
    let_loose(fort, event.captive, fate.word, is_hostile=False)


@every(6 * HOUR)
def see_fates_through(fort: Fort) -> None:
    """Take the answers to demands for ransom, and send for the headsman."""
    prisoners = fort.colony.military.prisoners
    for captive in captives(fort):
        prisoner = prisoners[captive.id]
        fate = FATES.get(prisoner.fate, KEEP)
        if fate is DEATH:
            _send_headsman(fort, captive)
        elif fate.pay and fort.world.now >= prisoner.due:
            if why := fate.objection(fort, captive):
                prisoner.fate, prisoner.due = "", 0
                post(fort, RansomRefused(captive, why, cause=prisoner.cause))
            else:
                _release(fort, fate.pay(fort, captive), fate)


@reacts(GotAway, on=Fort)
def carry_word_home(fort: Fort, event: GotAway) -> None:
    """One who escaped always tells what it saw. One who was freed may be grateful instead."""
    if not (prisoner := fort.colony.military.prisoners.pop(event.creature.id, None)):
        return
    tuning, sequel = fort.raws.tuning.military, None
    if prisoner.fate == FREE.word:
        is_grateful = fort.dice.chance(tuning.freed_who_are_grateful / 100)
        sequel = reckonings.gratitude if is_grateful else reckonings.betrayal
    elif prisoner.fate == ESCAPING:
        sequel = reckonings.betrayal
    elif prisoner.fate == GOODS.word and fort.dice.chance(tuning.ransoms_stolen_back / 100):
        sequel = reckonings.greed
    if sequel:
        reckonings.expect(fort, sequel, event.creature, prisoner.cause)


def _send_headsman(fort: Fort, captive: Creature) -> None:
    jobs = [job for job in fort.jobs.of_kind(Execute) if job.captive == captive.id]
    if jobs and jobs[0].cell != captive.cell:
        fort.jobs.end(jobs.pop())
    if not jobs:
        fort.jobs.add(Execute(cell=captive.cell, captive=captive.id))


@job_kind(
    Execute,
    "putting a prisoner to death",
    (go_there, work(50)),
    labour="hauling",
    reach=BESIDE,
    urgency=Urgency.BURIAL,
)
def execute(fort: Fort, headsman: Creature, job: Execute) -> None:
    captive = fort.creatures[job.captive]
    if captive.cell != job.cell:  # It has been led away meanwhile.
        return
    cause = fort.colony.military.prisoners[captive.id].cause
    execution = post(fort, PrisonerExecuted(captive, headsman, cause=cause))
    if home := living_home(fort, captive.home):
        fort.colony.truces.pop(home.owner or 0, None)
        reckonings.expect(fort, reckonings.vengeance, captive, execution, _standing(fort, captive))
    captive.attacker = headsman.id
    kill(fort, captive, "beheading", execution, fort.name_of(headsman))


def state_of(fort: Fort, captive: Creature) -> str:
    """Say where a prisoner is, and what it waits for."""
    prisoner = fort.colony.military.prisoners[captive.id]
    pending = FATES.get(prisoner.fate, KEEP).pending
    if prisoner.due:
        pending += f", answer in {counted(max(-((fort.world.now - prisoner.due) // DAY), 1), 'day')}"
    return ", ".join(filter(None, ["in jail" if is_jailed(fort, captive) else "bound", pending]))
