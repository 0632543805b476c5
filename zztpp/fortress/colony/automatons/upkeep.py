"""The jobs that keep automatons going: loading them, knocking out dents, and mending the broken."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.site.automatons import senses
from zztpp.fortress.site.automatons.damage import WRECK
from zztpp.fortress.site.automatons.language import shoots
from zztpp.fortress.site.automatons.records import Automaton
from zztpp.fortress.site.automatons.stands import SPECIES, body_of, called, stands
from zztpp.fortress.site.automatons.turns import give_body
from zztpp.fortress.site.creatures.shooting import BOLT, bolts_of
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.pathfinding import AROUND
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

LOW_SHARE = 0.2
"""Another bundle is brought when this much of the last is left."""


class Load(BuildingJob, tag="load automaton"):
    pass


class Straighten(BuildingJob, tag="straighten automaton"):
    pass


class Mend(BuildingJob, tag="mend automaton"):
    pass


@dataclass
class AutomatonMended(Event):
    topic, weight = "work", ROUTINE
    mechanic: Creature
    stand: Building

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.mechanic)} has mended {called(self.stand)}.", self.stand.cell
        )


def bundles_wanted(automaton: Automaton) -> int:
    return int(shoots(automaton.source)) if automaton.bundles is None else automaton.bundles


def _needs(fort: Fort, stand: Building) -> dict[type[BuildingJob], list[str]]:
    """Return each job that an automaton needs, with what that takes."""
    automaton: Automaton = stand.state
    if not (body := body_of(fort, stand)):
        can_be_mended = automaton.broken and SPECIES in fort.raws.creatures
        remains = "|".join(kind for kind in (WRECK, "bar") if kind in fort.raws.items)
        return {Mend: [remains, "mechanism"]} if can_be_mended and remains else {}
    needs: dict[type[BuildingJob], list[str]] = {Straighten: []} if automaton.damage else {}
    bundles = bolts_of(fort, body) / fort.raws.tuning.military.bolts_a_bundle
    if bundles <= bundles_wanted(automaton) - 1 + LOW_SHARE and BOLT in fort.raws.items:
        needs[Load] = [BOLT]
    return needs


@every(4 * HOUR)
def look_after_automatons(fort: Fort) -> None:
    """Post the jobs that automatons need, and take back those that they no longer do."""
    if not (built := stands(fort)):
        return
    needs = {stand.id: _needs(fort, stand) for stand in built}
    for kind in (Load, Straighten, Mend):
        for job in fort.jobs.of_kind(kind):
            if needs.get(job.building, {}).pop(kind, None) is None:
                fort.jobs.end(job)
    for stand in built:
        for needed, takes in needs[stand.id].items():
            fort.jobs.add(needed(cell=stand.cell, building=stand.id, takes=takes))


def _catch_up(fort: Fort, worker: Creature, job: BuildingJob) -> bool:
    """The step of going to wherever the automaton has walked. A dwarf is the quicker of the two."""
    if not (body := body_of(fort, fort.buildings[job.building])):
        fort.jobs.end(job)
    elif apart(worker, body) <= 1:
        return True
    elif not fort.creatures.stride(worker, body.cell):
        fort.jobs.release(job, "the way is blocked")
    return False


def _waits_for_a_way(fort: Fort, job: BuildingJob) -> str:
    body, components = body_of(fort, fort.buildings[job.building]), fort.ground.components
    return "" if body and components[body.cell] == components[job.cell] else "it is cut off from its stand"


def _waits_for_quiet(fort: Fort, job: BuildingJob) -> str:
    body = body_of(fort, fort.buildings[job.building])
    return (
        "intruders are near it"
        if body and senses.intruders_around(fort, body)
        else _waits_for_a_way(fort, job)
    )


@job_kind(
    Load,
    "loading an automaton",
    (fetch, _catch_up, work(30)),
    labour="hauling",
    reach=AROUND,
    urgency=Urgency.BUILDING,
    waits_for=_waits_for_a_way,
)
def load(fort: Fort, loader: Creature, job: Load) -> None:
    body = fort.creatures[fort.buildings[job.building].state.body]
    bundles = [fort.items[number] for number in job.items]
    fort.jobs.end(job)
    for bundle in bundles:
        if bundle.id in fort.items:
            fort.items.give(body, bundle)


@job_kind(
    Straighten,
    "knocking out an automaton's dents",
    (_catch_up, work(200)),
    labour="mechanics",
    reach=AROUND,
    urgency=Urgency.BUILDING,
    waits_for=_waits_for_quiet,
)
def straighten(fort: Fort, mechanic: Creature, job: Straighten) -> None:
    fort.buildings[job.building].state.damage = 0


@job_kind(
    Mend,
    "mending an automaton",
    (fetch, go_there, work(400)),
    labour="mechanics",
    reach=AROUND,
    urgency=Urgency.BUILDING,
)
def mend(fort: Fort, mechanic: Creature, job: Mend) -> None:
    stand = fort.buildings[job.building]
    use_up(fort, job)
    if not body_of(fort, stand):
        give_body(fort, stand)
        post(fort, AutomatonMended(mechanic, stand))
