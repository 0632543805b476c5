"""Laying the fortress's dead in coffins, and what it does to the living if they are left lying."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.troubles import GRACE_DAYS, trouble
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import MOURNED_CORPSE, candidates, use_up
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.site.entities import Building, Creature, Item, Thought
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import forget, thought_kind

DREAD_A_CORPSE, MOST_CORPSES_FELT = 5, 4
DECENT_BURIAL = thought_kind("decent burial", "was comforted by a decent burial", 10)
HAUNTED = thought_kind("haunted", "is haunted by the unburied dead", -10, "coffins for the dead")


class Bury(BuildingJob, tag="bury"):
    pass


@dataclass
class Buried(Event):
    weight = ROUTINE
    bearer: Creature
    coffin: Building
    dead: Person | None = None

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{self.coffin.label} has been laid to rest.", self.coffin.cell)

    def together(self, scene: Scene) -> str:
        return "{count} of the dead have been laid to rest."

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in scene.creatures.sides["colony"].values():
            yield dwarf, DECENT_BURIAL()


@every(DAY, at=DAWN + 12 * HOUR, order=1)
def call_bearers(fort: Fort) -> None:
    unclaimed = len(candidates(fort, MOURNED_CORPSE)) - fort.jobs.count_waiting(Bury)
    empty = [coffin for coffin in fort.buildings.built("coffin") if not coffin.label and not coffin.job]
    for coffin in empty[: max(unclaimed, 0)]:
        coffin.job = fort.jobs.add(Bury(cell=coffin.cell, building=coffin.id, takes=[MOURNED_CORPSE])).id


@job_kind(Bury, "burying the dead", (fetch, go_there, work(100)), labour="hauling", urgency=Urgency.BURIAL)
def bury(fort: Fort, bearer: Creature, job: Bury) -> None:
    coffin, (corpse,) = fort.buildings[job.building], use_up(fort, job)
    coffin.label = corpse.label.removeprefix("corpse of ")
    if dead := _whose(fort, corpse):
        fort.colony.society.graves[dead.id] = coffin.id
    post(fort, Buried(bearer, coffin, dead, cause=dead.parting if dead else None))
    if not candidates(fort, MOURNED_CORPSE):
        for dwarf in fort.dwarves.values():
            forget(dwarf, HAUNTED)


def _whose(fort: Fort, corpse: Item) -> Person | None:
    """Find the dwarf who died when a corpse was made. The dead of a reclaimed ruin are strangers."""
    graves = fort.colony.society.graves
    fallen = [one for one in fort.people.values() if one.left == corpse.made and not one.alive]
    unburied = [one for one in fallen if one.id not in graves]
    return max(unburied, key=lambda one: corpse.label.endswith(fort.name_of(one)), default=None)


@trouble(order=4)
def unburied_dead(fort: Fort, dwarf: Creature) -> Thought | None:
    died_before = fort.world.now - GRACE_DAYS * DAY
    unburied = sum(fort.items[number].made < died_before for number in candidates(fort, MOURNED_CORPSE))
    return HAUNTED(bonus=-DREAD_A_CORPSE * min(unburied, MOST_CORPSES_FELT)) if unburied else None
