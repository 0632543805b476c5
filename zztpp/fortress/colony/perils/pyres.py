"""Burning the dead on a pyre, so that they neither rise nor haunt the living."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.colony.buildings.offers import Offer, Switches, offers
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.jobs.burial import Bury
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.society.relations import LOVED, grown_dwarves, those
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import may_do, nearest_item, use_up
from zztpp.fortress.colony.work.table import is_interruptible, job_kind
from zztpp.fortress.site.buildings.behaviours import described
from zztpp.fortress.site.buildings.kinds import BUILDINGS, building_kind
from zztpp.fortress.site.creatures.healing import needs_rest
from zztpp.fortress.site.entities import Building, Creature, Item, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .dead import unburied, whose

PYRE = BUILDINGS.declare("pyre", one_at_a_time=True)
FUELS = ("log", "fuel")
STRANGERS, OWN = "strangers", "our own dead"
NO_GRAVE = thought_kind("no grave", "has no grave at which to mourn {}", -6, "coffins for the dead")


class Cremate(Job, tag="cremate", kw_only=True):
    pyre: int

    def subjects(self) -> tuple[int, ...]:
        return (self.pyre,)


@dataclass
class Cremated(Event):
    weight = ROUTINE
    corpse: Item
    cell: int
    dead: Person | None
    mourners: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        if self.dead:
            return Announcement(f"{scene.name_of(self.dead)} has been burned on the pyre.", self.cell)
        return Announcement(f"The {self.corpse.label} has been burned.", self.cell, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        for mourner in self.mourners:
            yield mourner, NO_GRAVE(scene.name_of(self.dead) if self.dead else "the dead")


def burn_the_dead(fort: Fort, strangers: bool, own: bool) -> None:
    """Say whose corpses go to the pyres. One of the fortress's own goes to a coffin if there is one."""
    pyres = fort.colony.perils.pyres
    pyres.strangers, pyres.own = strangers, own


def pyres_built(fort: Fort) -> list[Building]:
    return fort.buildings.built(PYRE.name) if building_kind(fort.raws, PYRE.name) is PYRE else []


def to_be_burned(fort: Fort) -> list[Item]:
    orders = fort.colony.perils.pyres
    burns_own = orders.own and not fort.jobs.count_waiting(Bury)
    return [corpse for corpse in unburied(fort) if (burns_own if corpse.mourned else orders.strangers)]


def is_free_to_help(fort: Fort, dwarf: Creature) -> bool:
    """Tell whether a dwarf is fit, in its right mind, and doing nothing that cannot be left."""
    job = fort.jobs.of_worker(dwarf)
    is_unfit = (
        needs_rest(dwarf) or fort.colony.perils.is_sick(dwarf.id) or settler(dwarf).mind.is_beyond_reach
    )
    return not is_unfit and dwarf.id not in fort.colony.sentences and (not job or is_interruptible(job))


@every(3 * HOUR)
def call_pyre_bearers(fort: Fort) -> None:
    """Each pyre takes one corpse at a time. During the alarm, those outside are left."""
    busy = {job.pyre for job in fort.jobs.of_kind(Cremate)}
    for pyre in (pyre for pyre in pyres_built(fort) if pyre.id not in busy):
        ground = fort.ground
        corpses = {
            corpse.id: corpse.cell
            for corpse in to_be_burned(fort)
            if not (fort.colony.alarm and (ground.marks[corpse.cell] | ground.marks[pyre.cell]) & OUTSIDE)
        }
        if not (corpse := fort.items.get(ground.nearest(pyre.cell, corpses))):
            continue
        haulers = (one for one in grown_dwarves(fort) if may_do(one, "hauling") and not settler(one).drafted)
        free = {one.id: one.cell for one in haulers if is_free_to_help(fort, one)}
        bearer = fort.dwarves.get(ground.nearest(corpse.cell, free))
        if bearer and (fuel := nearest_item(fort, bearer, *FUELS)):
            fort.jobs.begin(Cremate(cell=pyre.cell, pyre=pyre.id), bearer, [corpse, fuel])


@job_kind(Cremate, "burning the dead", (fetch, go_there, work(150)), reach=BESIDE)
def cremate(fort: Fort, bearer: Creature, job: Cremate) -> None:
    corpse = use_up(fort, job)[0]
    dead = whose(fort, corpse)
    mourners = those(fort, dead, *LOVED) if dead else []
    post(fort, Cremated(corpse, job.cell, dead, mourners, cause=dead.parting if dead else None))


@offers(PYRE.id)
def choose_whom_to_burn(fort: Fort, pyre: Building) -> Iterator[Offer]:
    orders = fort.colony.perils.pyres

    def is_on(whom: str) -> bool:
        return orders.own if whom == OWN else orders.strangers

    def turn(whom: str, on: bool) -> None:
        burn_the_dead(fort, *(on if name == whom else is_on(name) for name in (STRANGERS, OWN)))

    yield Switches("Choose whom it burns", "Pyres burn", (STRANGERS, OWN), is_on, turn)


@described(PYRE.id)
def describe_pyre(scene: Scene, pyre: Building) -> str:
    if not isinstance(scene, Fort):
        return "pyre"
    orders = scene.colony.perils.pyres
    whom = " and ".join(name for name, on in ((STRANGERS, orders.strangers), (OWN, orders.own)) if on)
    lacking = "" if any(scene.items.free[kind] for kind in FUELS) else "; it needs a log or fuel"
    return f"pyre (burns {whom or 'nobody'}{lacking})"
