"""The mayor's visits to the unhappy, and the ambitious dwarf's visits to the voters."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.company import Visit, go_to_partner, start_visit
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import by_trait, stay
from zztpp.fortress.colony.leisure.table import pastime
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.people.traits import AMBITIOUS, GLOOMY, KIND, LONER, has_trait
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.society.relations import FRIENDSHIP, grown_dwarves, shuns, warm, warmth
from zztpp.fortress.colony.work.table import is_emergency, is_interruptible, job_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import mood, thought_kind

from .office import mayor_of

UNHAPPY, DAYS_BETWEEN_VISITS, VISITING_TICKS, FURTHEST_VISIT = -15, 28, 300, 100
GRATITUDE, FLATTERY, SUSPICION = 10, 8, -4
CALMED = thought_kind("calmed", "was heard out by the mayor", 26)
BEDSIDE_MANNER = {KIND: 10, GLOOMY: -8, LONER: -8}
"""What the mayor's trait adds to that thought."""


class Calm(Visit, tag="calm"):
    pass


class Canvass(Visit, tag="canvass"):
    pass


@dataclass
class MayorListened(Event):
    mayor: Creature
    sufferer: Creature
    bonus: int

    def announcement(self, scene: Scene) -> Announcement:
        text = (
            f"Mayor {scene.name_of(self.mayor)} has heard out {scene.name_of(self.sufferer)}, "
            "who is calmer for it."
        )
        return Announcement(text, self.sufferer.cell, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.sufferer, CALMED(bonus=self.bonus)


def _is_free(fort: Fort, mayor: Creature) -> bool:
    job, colony = fort.jobs.of_worker(mayor), fort.colony
    is_busy = job and (isinstance(job, Calm) or is_emergency(job) or not is_interruptible(job))
    is_on_duty = colony.alarm or squads.is_on_duty(fort, mayor)
    is_unable = settler(mayor).mind.is_beyond_reach or mayor.id in colony.sentences
    return not (is_busy or is_on_duty or is_unable) and fort.world.now >= colony.government.sulks_until


@every(DAY, at=DAWN + 14 * HOUR)
def send_mayor_to_the_unhappy(fort: Fort) -> None:
    """The mayor leaves its work for the unhappiest dwarf who would listen and has not had a visit lately."""
    if not (mayor := mayor_of(fort)) or not _is_free(fort, mayor):
        return
    lately, consoled = fort.world.now - DAYS_BETWEEN_VISITS * DAY, fort.colony.government.consoled
    sufferers = [
        dwarf
        for dwarf in fort.dwarves.values()
        if dwarf is not mayor
        and consoled.get(dwarf.id, lately) <= lately
        and mood(fort.world, dwarf) <= UNHAPPY
        and not settler(dwarf).mind.is_mad
        and not shuns(fort, dwarf, mayor)
        and ai.closest(fort, mayor, [dwarf], FURTHEST_VISIT)
    ]
    if sufferers:
        start_visit(
            fort, mayor, Calm, min(sufferers, key=lambda dwarf: mood(fort.world, dwarf)), VISITING_TICKS
        )


@job_kind(
    Calm,
    "calming",
    (go_to_partner, stay),
    yields_to_needs=True,
    title=lambda fort, job: f"calming {fort.name_of(fort.creatures[job.partner])}",
)
def calm(fort: Fort, mayor: Creature, job: Calm) -> None:
    sufferer, government = fort.creatures[job.partner], fort.colony.government
    government.consoled[sufferer.id] = fort.world.now
    bonus = by_trait(fort, mayor, 0, BEDSIDE_MANNER)
    visit = post(fort, MayorListened(mayor, sufferer, bonus, cause=government.election))
    warm(fort, sufferer, mayor, GRATITUDE, visit, "the mayor's visit")


def _urge_to_canvass(fort: Fort, dwarf: Creature) -> int:
    if dwarf.id in fort.colony.government.candidates:
        return 60 if has_trait(fort, dwarf, AMBITIOUS) else 10
    return 15 if has_trait(fort, dwarf, AMBITIOUS) else 0


@pastime(_urge_to_canvass)
def court_votes(fort: Fort, dwarf: Creature) -> bool:
    """Go to someone who is neither won over nor hostile."""
    voter = fort.dice.pick(grown_dwarves(fort) or [dwarf])
    is_worth_it = (
        voter is not dwarf and warmth(fort, voter, dwarf) < FRIENDSHIP and not shuns(fort, voter, dwarf)
    )
    is_in_reach = ai.closest(fort, dwarf, [voter], FURTHEST_VISIT) is not None
    return is_worth_it and is_in_reach and start_visit(fort, dwarf, Canvass, voter, VISITING_TICKS)


@job_kind(
    Canvass,
    "courting votes",
    (go_to_partner, stay),
    yields_to_needs=True,
    title=lambda fort, job: f"courting {fort.name_of(fort.creatures[job.partner])}'s vote",
)
def canvass(fort: Fort, dwarf: Creature, job: Canvass) -> None:
    """A loner hates to be asked, and another ambitious dwarf sees through it."""
    voter = fort.creatures[job.partner]
    amount = by_trait(fort, voter, FLATTERY, {LONER: SUSPICION, AMBITIOUS: SUSPICION})
    warm(fort, voter, dwarf, amount, why="canvassing" if amount < 0 else "talks about the fortress's future")
