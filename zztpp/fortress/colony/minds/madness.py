"""Madness: how it begins, how the berserk are held down, and how it ends."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import BRAVE, has_trait
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.society.relations import LOVED, is_grown, relation, those, warm
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.prose import listed
from zztpp.fortress.site.creatures import ai, healing
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.mind import STATES, Stage, StateName
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .conduct import mind_of, set_state
from .leaving import begin_leaving, feelings_at_leaving, way_out
from .outbursts import Chase, breakdown_for, catch_up
from .telling import headline

MADNESS_AFTER: dict[StateName, StateName] = {
    "tantrum": "berserk",
    "despair": "melancholy",
    "wandering": "raving",
}
DIES_OF = {"berserk": "exhaustion", "melancholy": "melancholy", "raving": "madness"}
BERSERK_DAYS = 5
RECOVERY_CHANCE, CHANCE_A_COMFORTER, MOST_COMFORTERS = 0.15, 0.2, 3
GRATITUDE = 20
SOLDIERS_HELP = "A drafted {race} can hold down the berserk."
FRIENDS_HELP = "Only friends and family who are in good heart can bring back the mad."
FEARS_FOR = thought_kind("fears for", "has seen {} go mad", -12, "time, and friends to talk to")
SANE_AGAIN = thought_kind("sane again", "has come back from madness", 20)


class HoldDown(Chase, tag="hold down"):
    pass


def _advice(scene: Scene, state: StateName) -> str:
    return SOLDIERS_HELP.format(race=scene.raws.founders) if STATES[state].raging else FRIENDS_HELP


@dataclass
class WentMad(Event):
    weight, quiet_days = MAJOR, 28
    dwarf: Creature
    state: StateName
    why: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} {self.why}, and is {STATES[self.state].words}!"
        return Announcement(text, self.dwarf.cell, "alert", advice=_advice(scene, self.state))

    def together(self, scene: Scene) -> str:
        return f"{{who}} are {STATES[self.state].words}!"

    def thoughts(self, scene: Scene) -> Feelings:
        for other in scene.creatures.sides["colony"].values():
            if relation(scene, other, self.dwarf) in LOVED:
                yield other, FEARS_FOR(scene.name_of(self.dwarf))


@dataclass
class HeldDown(Event):
    holder: Creature
    dwarf: Creature

    def announcement(self, scene: Scene) -> Announcement:
        holder, name = scene.name_of(self.holder), scene.name_of(self.dwarf)
        text = f"{holder} has held down and disarmed {name}, who is still mad but will hurt nobody."
        return Announcement(text, self.dwarf.cell)


@dataclass
class BecameSane(Event):
    weight = MAJOR
    dwarf: Creature
    helpers: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        thanks = f", thanks to {listed([scene.name_of(one) for one in self.helpers])}" if self.helpers else ""
        text = f"{scene.name_of(self.dwarf)} has come back from madness{thanks}, with every skill blunted."
        return Announcement(text, self.dwarf.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.dwarf, SANE_AGAIN()


@dataclass
class WanderedOff(Event):
    weight = MAJOR
    dwarf: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)}, still raving, is wandering off and will not come back."
        return Announcement(text, self.dwarf.cell)

    def together(self, scene: Scene) -> str:
        return "{who}, still raving, are wandering off and will not come back."

    def thoughts(self, scene: Scene) -> Feelings:
        return feelings_at_leaving(scene, self.dwarf)


def comforters(fort: Fort, dwarf: Creature) -> list[Creature]:
    """List the friends and family who are well enough to help a dwarf through."""
    loved = those(fort, dwarf, *LOVED)
    return [one for one in loved if mind_of(one).stage < Stage.SHIRKING][:MOST_COMFORTERS]


def go_mad(fort: Fort, dwarf: Creature, why: str) -> None:
    """`why` follows the dwarf's name. The kind of madness follows from the breakdown, or else from traits."""
    mind = mind_of(dwarf)
    state = MADNESS_AFTER[mind.state if mind.state in MADNESS_AFTER else breakdown_for(fort, dwarf)]
    told = post(fort, WentMad(dwarf, state, why, cause=mind.cause))
    set_state(
        fort, dwarf, state, told, BERSERK_DAYS if STATES[state].raging else fort.raws.tuning.madness_days
    )


def end_madness(fort: Fort, dwarf: Creature) -> None:
    """One who comes back has forgotten its sorrows and half its practice. Nobody comes back twice."""
    mind, own, helpers = mind_of(dwarf), settler(dwarf), comforters(fort, dwarf)
    if not mind.has_been_mad and fort.dice.chance(RECOVERY_CHANCE + CHANCE_A_COMFORTER * len(helpers)):
        own.thoughts = [thought for thought in own.thoughts if thought.worth > 0]
        dwarf.practice = {skill: practice // 2 for skill, practice in dwarf.practice.items()}
        mind.has_been_mad, mind.breakdowns = True, mind.breakdowns + 1
        told = post(fort, BecameSane(dwarf, helpers, cause=mind.cause))
        set_state(fort, dwarf, "well", told)
        for helper in helpers:
            warm(fort, dwarf, helper, GRATITUDE, told, "care in madness")
    elif mind.state == "raving" and way_out(fort, dwarf):
        begin_leaving(fort, dwarf, post(fort, WanderedOff(dwarf, cause=mind.cause)))
    else:
        dwarf.attacker = 0
        kill(fort, dwarf, DIES_OF[mind.state], mind.cause)


@every(6 * HOUR)
def send_soldiers_to_the_berserk(fort: Fort) -> None:
    """The nearest who is drafted or brave goes."""
    chased = {job.quarry for job in fort.jobs.of_kind(HoldDown)}
    for dwarf in fort.dwarves.values():
        if mind_of(dwarf).state == "berserk" and dwarf.id not in chased:
            able = (other for other in fort.dwarves.values() if _would_hold_down(fort, other))
            if holder := ai.closest(fort, dwarf, able, ai.RAID_SIGHT):
                fort.jobs.begin(HoldDown(quarry=dwarf.id, gives_up=fort.world.now + DAY), holder)


def _would_hold_down(fort: Fort, dwarf: Creature) -> bool:
    is_willing = settler(dwarf).drafted or (has_trait(fort, dwarf, BRAVE) and is_grown(fort, dwarf))
    is_able = not mind_of(dwarf).is_beyond_reach and not healing.needs_rest(dwarf)
    return is_willing and is_able and not isinstance(fort.jobs.of_worker(dwarf), HoldDown)


@job_kind(HoldDown, "holding down the berserk", (catch_up,))
def hold_down(fort: Fort, holder: Creature, job: HoldDown) -> None:
    dwarf = fort.creatures[job.quarry]
    if mind_of(dwarf).state == "berserk":
        told = post(fort, HeldDown(holder, dwarf, cause=mind_of(dwarf).cause))
        set_state(fort, dwarf, "raving", told, fort.raws.tuning.madness_days)


@standing_alert
def mad_dwarves(fort: Fort) -> Iterator[Alert]:
    mad = [dwarf for dwarf in fort.dwarves.values() if mind_of(dwarf).is_mad]
    for word, raging in (("berserk", True), ("mad", False)):
        if some := [dwarf for dwarf in mad if mind_of(dwarf).is_raging == raging]:
            mind = mind_of(some[0])
            advice = f"{fort.name_of(some[0])} is {mind.words}. {_advice(fort, mind.state)}"
            yield Alert(headline(fort, some, word), some[0].cell, Severity.DANGER, advice)
