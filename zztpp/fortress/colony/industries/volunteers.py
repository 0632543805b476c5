"""Dwarves take up the lesser labours, and those of the dead, so that work goes on without further orders."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.table import JOBS
from zztpp.fortress.prose import listed
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.scene import Scene


@dataclass
class Volunteered(Event):
    topic = "work"
    dwarf: Creature
    labour: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} has taken up {self.labour}."
        return Announcement(text, self.dwarf.cell, "detail")


@dataclass
class LaboursInherited(Event):
    topic = "work"
    heir: Creature
    dead: Creature
    labours: list[str]

    def announcement(self, scene: Scene) -> Announcement:
        heir, dead = scene.name_of(self.heir), scene.name_of(self.dead)
        text = f"With {dead} dead, nobody was left for {listed(self.labours)}. {heir} has taken over."
        return Announcement(text, self.heir.cell)


def _civilians(fort: Fort) -> list[Creature]:
    children = fort.colony.society.children
    return [one for one in fort.dwarves.values() if one.id not in children and not settler(one).drafted]


@reacts(Died, on=Fort)
def pass_on_labours(fort: Fort, event: Died) -> None:
    """One who has been freed from all work, such as a noble, inherits none."""
    if not (own := event.victim.settler) or own.drafted:
        return
    workers = [one for one in _civilians(fort) if one is not event.victim and settler(one).labours]
    covered = {labour for one in workers for labour in settler(one).labours}
    if workers and (left := [labour for labour in own.labours if labour not in covered]):
        heir = min(workers, key=lambda one: (len(settler(one).labours), -one.id))
        settler(heir).labours += left
        post(fort, LaboursInherited(heir, event.victim, left, cause=event.id))


def _labours_in_demand(fort: Fort) -> set[str]:
    """Those of the workshops that stand, and of the jobs that wait."""
    crafts = {(recipe.workshop, recipe.labour) for recipe in fort.raws.recipes.values()}
    labours = {labour for workshop, labour in crafts if fort.buildings.built(workshop)}
    return labours | {own or JOBS[kind].labour for (kind, own), jobs in fort.jobs.waiting.items() if jobs}


@every(12 * HOUR, at=DAWN, order=-1)
def call_volunteers(fort: Fort) -> None:
    """A volunteer from whom the player has taken the labour still counts, so that nobody overrules that."""
    raws, called = fort.raws, fort.colony.industries.volunteers
    in_demand = _labours_in_demand(fort)
    labours = [name for name, facts in raws.labours.items() if facts.volunteers and name in in_demand]
    if not labours:
        return
    able = _civilians(fort)
    hands = 1 + len(able) // raws.tuning.industries.dwarves_a_volunteer
    for labour in labours:
        asked = called[labour] = [number for number in called.get(labour, ()) if number in fort.dwarves]
        others = [one for one in able if labour not in settler(one).labours and one.id not in asked]
        if others and len(able) - len(others) < hands:
            dwarf = min(others, key=lambda one: (-one.skill(labour), len(settler(one).labours), -one.id))
            settler(dwarf).labours.append(labour)
            asked.append(dwarf.id)
            post(fort, Volunteered(dwarf, labour))
