"""Sitting with a dwarf who is hurt, unhappy or in jail."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.company import COMPANY, Visit, go_to_partner, start_visit
from zztpp.fortress.colony.dwarves.needs import satisfy
from zztpp.fortress.colony.dwarves.sleep import Rest
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import KIND, has_trait
from zztpp.fortress.colony.society.relations import LOVED, shuns, those, warm
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.mind import Stage
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .free_time import by_trait, stay
from .table import pastime

VISITING_TICKS, FURTHEST_VISIT, GRATITUDE, FONDNESS = 400, 120, 12, 4
VISITED = thought_kind("visited", "was visited in a bad time", 8)


class Comfort(Visit, tag="comfort"):
    pass


@dataclass
class Comforted(Event):
    visitor: Creature
    sufferer: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.visitor)} has sat a while with {scene.name_of(self.sufferer)}."
        return Announcement(text, self.sufferer.cell, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.sufferer, VISITED()


def _wants_a_visit(fort: Fort, dwarf: Creature) -> bool:
    """One visit lasts a sufferer for a week."""
    mind = settler(dwarf).mind
    is_laid_up = isinstance(fort.jobs.of_worker(dwarf), Rest) or dwarf.id in fort.colony.sentences
    if mind.is_raging or not (is_laid_up or mind.stage > Stage.WELL):
        return False
    lately = fort.world.now - 7 * DAY
    return not any(old.kind == VISITED.name and old.moment > lately for old in settler(dwarf).thoughts)


@pastime(lambda fort, dwarf: by_trait(fort, dwarf, 20, {KIND: 200}))
def visit_a_sufferer(fort: Fort, dwarf: Creature) -> bool:
    """The kind visit anyone, and others only those whom they love."""
    others = list(fort.dwarves.values()) if has_trait(fort, dwarf, KIND) else those(fort, dwarf, *LOVED)
    sufferers = [
        other
        for other in others
        if other is not dwarf and _wants_a_visit(fort, other) and not shuns(fort, other, dwarf)
    ]
    if not sufferers:
        return False
    attended = {job.partner for job in fort.jobs.of_kind(Comfort)}
    sufferer = ai.closest(fort, dwarf, (one for one in sufferers if one.id not in attended), FURTHEST_VISIT)
    return sufferer is not None and start_visit(fort, dwarf, Comfort, sufferer, VISITING_TICKS)


@job_kind(
    Comfort,
    "visiting",
    (go_to_partner, stay),
    restful=True,
    yields_to_needs=True,
    title=lambda fort, job: f"sitting with {fort.name_of(fort.creatures[job.partner])}",
)
def finish_visit(fort: Fort, visitor: Creature, job: Comfort) -> None:
    sufferer = fort.creatures[job.partner]
    satisfy(fort, visitor, COMPANY)
    satisfy(fort, sufferer, COMPANY)
    visit = post(fort, Comforted(visitor, sufferer))
    warm(fort, sufferer, visitor, GRATITUDE, visit, "kindness in a bad time")
    warm(fort, visitor, sufferer, FONDNESS, visit, "kindness in a bad time")
