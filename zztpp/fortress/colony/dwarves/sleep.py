"""The need to sleep, beds, and resting with a wound."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.nourishment import SLEEP
from zztpp.fortress.site.entities import Building, Creature, Thought, settler
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .admiring import admire
from .needs import meets, satisfy
from .troubles import trouble

OWN_BED = thought_kind("own bed", "slept in a bed of their own", 15)
NO_BED = thought_kind("no bed", "slept on the ground", -12)
IN_PAIN = thought_kind("in pain", "is in pain", -15)


class LieDown(Job, kw_only=True):
    bed: int = 0

    def subjects(self) -> tuple[int, ...]:
        return (self.bed,) if self.bed else ()


class Sleep(LieDown, tag="sleep"):
    pass


class Rest(LieDown, tag="rest"):
    pass


@dataclass
class Slept(Event):
    sleeper: Creature
    bed: Building | None

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.sleeper, OWN_BED() if self.bed else NO_BED()
        if self.bed:
            yield from admire(self.sleeper, self.bed)


def _lie_down(fort: Fort, dwarf: Creature, job: LieDown) -> None:
    """A dwarf with no bed claims the nearest free one. One that cannot reach its bed lies where it is."""
    own, ground = settler(dwarf), fort.ground
    if own.bed not in fort.buildings:
        free = {bed.id: bed.cell for bed in fort.buildings.built("bed") if not bed.owner}
        own.bed = ground.nearest(dwarf.cell, free)
    if bed := fort.buildings.get(own.bed):
        bed.owner = dwarf.id
        if ground.components[bed.cell] == ground.components[dwarf.cell]:
            job.cell, job.bed = bed.cell, bed.id
    fort.jobs.begin(job, dwarf)


@meets(SLEEP)
def go_to_bed(fort: Fort, dwarf: Creature) -> bool:
    _lie_down(fort, dwarf, Sleep())
    return True


def rest_if_wounded(fort: Fort, dwarf: Creature) -> bool:
    if is_wounded := healing.needs_rest(dwarf):
        _lie_down(fort, dwarf, Rest())
    return is_wounded


@job_kind(
    Sleep, "asleep", (go_there, work(lambda fort, job: fort.raws.tuning.sleeping_days * DAY)), restful=True
)
def wake(fort: Fort, sleeper: Creature, job: Sleep) -> None:
    satisfy(fort, sleeper, SLEEP)
    post(fort, Slept(sleeper, fort.buildings.get(job.bed)))


@job_kind(Rest, "resting, wounded", (go_there, work(DAY)), restful=True, yields_to_needs=True)
def rise(fort: Fort, patient: Creature, job: Rest) -> None:
    satisfy(fort, patient, SLEEP)


@trouble(order=3)
def in_pain(fort: Fort, dwarf: Creature) -> Thought | None:
    return IN_PAIN() if healing.needs_rest(dwarf) else None
