"""Dwarves take up the lesser labours by themselves, so that a new workshop works without further orders."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.table import JOBS
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene


@dataclass
class Volunteered(Event):
    topic = "work"
    dwarf: Creature
    labour: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} has taken up {self.labour}."
        return Announcement(text, self.dwarf.cell, "detail")


def _labours_in_demand(fort: Fort) -> set[str]:
    """Those of the workshops that stand, and of the jobs that wait."""
    crafts = {(recipe.workshop, recipe.labour) for recipe in fort.raws.recipes.values()}
    labours = {labour for workshop, labour in crafts if fort.buildings.built(workshop)}
    return labours | {own or JOBS[kind].labour for (kind, own), jobs in fort.jobs.waiting.items() if jobs}


@every(12 * HOUR, at=DAWN, order=-1)
def call_volunteers(fort: Fort) -> None:
    """A volunteer from whom the player has taken the labour still counts, so that nobody overrules that."""
    raws, called = fort.raws, fort.colony.industries.volunteers
    in_demand, children = _labours_in_demand(fort), fort.colony.society.children
    labours = [name for name, facts in raws.labours.items() if facts.volunteers and name in in_demand]
    if not labours:
        return
    able = [one for one in fort.dwarves.values() if one.id not in children and not settler(one).drafted]
    hands = 1 + len(able) // raws.tuning.industries.dwarves_a_volunteer
    for labour in labours:
        asked = called[labour] = [number for number in called.get(labour, ()) if number in fort.dwarves]
        others = [one for one in able if labour not in settler(one).labours and one.id not in asked]
        if others and len(able) - len(others) < hands:
            dwarf = min(others, key=lambda one: (-one.skill(labour), len(settler(one).labours), -one.id))
            settler(dwarf).labours.append(labour)
            asked.append(dwarf.id)
            post(fort, Volunteered(dwarf, labour))
