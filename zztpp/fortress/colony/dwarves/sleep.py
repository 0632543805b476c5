"""The need to sleep, beds, and resting with a wound."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.rooms.marking import PUBLIC_BEDS
from zztpp.fortress.colony.rooms.owners import give_bed, own_room
from zztpp.fortress.colony.rooms.records import BEDROOM, HOSPITAL
from zztpp.fortress.colony.rooms.worth import furniture, grade, in_words, room_at, rooms_of
from zztpp.fortress.colony.society.relations import GUARDIAN, PARENT, SPOUSE, those
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.nourishment import SLEEP
from zztpp.fortress.site.entities import Building, Creature, Thought, settler
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import forget, thought_kind

from .admiring import admire
from .needs import meets, satisfy
from .troubles import trouble

OWN_BED = thought_kind("own bed", "slept in a bed of their own", 5)
IN_A_BEDROOM = thought_kind("bedroom", "slept in {}", 0)
JOY_A_GRADE = 3
NO_BED = thought_kind("no bed", "slept on the ground", -12, "a bed of their own")
IN_PAIN = thought_kind("in pain", "is in pain", -15, "rest in a bed, and a nurse")


class LieDown(Job, kw_only=True):
    bed: int = 0

    def subjects(self) -> tuple[int, ...]:
        return (self.bed,) if self.bed else ()


class Sleep(LieDown, tag="sleep"):
    pass


class Rest(LieDown, tag="rest"):
    pass


class LieSick(LieDown, tag="lie sick"):
    pass


@dataclass
class Slept(Event):
    sleeper: Creature
    bed: Building | None
    bedroom: Thought | None = None
    """What the sleeper thinks of the room, if the bed is in a bedroom."""

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.sleeper, OWN_BED() if self.bed else NO_BED()
        if self.bed:
            yield from admire(self.sleeper, self.bed)
        if self.bedroom:
            yield self.sleeper, self.bedroom


def _claim_bed(fort: Fort, dwarf: Creature) -> None:
    """Move to a free bed in the family's room. One with no bed takes any, but in a stranger's room last."""
    bed = fort.buildings.get(settler(dwarf).bed)
    family = [dwarf, *those(fort, dwarf, SPOUSE, PARENT, GUARDIAN)]
    home = next(filter(None, (own_room(fort, member) for member in family)), None)
    spare = [spare for spare in furniture(fort, home, "bed") if not spare.owner] if home else []
    if spare and not (bed and fort.rooms.at.get(bed.cell) is home):
        give_bed(fort, spare[0], dwarf)
    elif not bed:
        free = [(bed, fort.rooms.at.get(bed.cell)) for bed in fort.buildings.built("bed") if not bed.owner]
        common = {
            bed.id: bed.cell
            for bed, room in free
            if not room or (not room.owner and room.kind not in PUBLIC_BEDS)
        }
        others = {bed.id: bed.cell for bed, room in free if room and room.owner}
        if found := fort.ground.nearest(dwarf.cell, common) or fort.ground.nearest(dwarf.cell, others):
            give_bed(fort, fort.buildings[found], dwarf)


def _hospital_bed(fort: Fort, patient: Creature) -> Building | None:
    lying = (job for kind in (Rest, Sleep, LieSick) for job in fort.jobs.of_kind(kind))
    taken = {job.bed for job in lying if job.worker != patient.id}
    beds = (bed for ward in rooms_of(fort, HOSPITAL) for bed in furniture(fort, ward, "bed"))
    free = {bed.id: bed.cell for bed in beds if bed.id not in taken}
    return fort.buildings.get(fort.ground.nearest(patient.cell, free))


def _lie_down(fort: Fort, dwarf: Creature, job: LieDown) -> None:
    """Patients go to a hospital, and others to their own beds. With none in reach, the floor will do."""
    ground = fort.ground
    is_patient = healing.needs_rest(dwarf) or fort.colony.perils.is_sick(dwarf.id)
    bed = _hospital_bed(fort, dwarf) if is_patient else None
    if not bed:
        _claim_bed(fort, dwarf)
        bed = fort.buildings.get(settler(dwarf).bed)
    if bed and ground.components[bed.cell] == ground.components[dwarf.cell]:
        job.cell, job.bed = bed.cell, bed.id
    fort.jobs.begin(job, dwarf)


def _verdict_on_bedroom(fort: Fort, sleeper: Creature) -> Thought | None:
    """A room that nobody owns is a dormitory, and its worth counts for half."""
    if not (room := room_at(fort, sleeper.cell, BEDROOM)):
        return None
    forget(sleeper, IN_A_BEDROOM)
    joy = JOY_A_GRADE * (1 + grade(fort, room))
    return IN_A_BEDROOM(in_words(fort, room), joy) if room.owner else IN_A_BEDROOM("a dormitory", joy // 2)


@meets(SLEEP)
def go_to_bed(fort: Fort, dwarf: Creature) -> bool:
    _lie_down(fort, dwarf, Sleep())
    return True


def rest_if_wounded(fort: Fort, dwarf: Creature) -> bool:
    """Send a dwarf to bed if it is wounded or sick. Returns whether it is."""
    is_wounded, is_sick = healing.needs_rest(dwarf), fort.colony.perils.is_sick(dwarf.id)
    if is_wounded or is_sick:
        _lie_down(fort, dwarf, Rest() if is_wounded else LieSick())
    return is_wounded or is_sick


@job_kind(
    Sleep, "asleep", (go_there, work(lambda fort, job: fort.raws.tuning.sleeping_days * DAY)), restful=True
)
def wake(fort: Fort, sleeper: Creature, job: Sleep) -> None:
    satisfy(fort, sleeper, SLEEP)
    post(fort, Slept(sleeper, fort.buildings.get(job.bed), _verdict_on_bedroom(fort, sleeper)))


@job_kind(Rest, "resting, wounded", (go_there, work(DAY)), restful=True, yields_to_needs=True)
def rise(fort: Fort, patient: Creature, job: Rest) -> None:
    satisfy(fort, patient, SLEEP)


@job_kind(LieSick, "lying sick", (go_there, work(DAY)), restful=True, yields_to_needs=True)
def leave_sickbed(fort: Fort, patient: Creature, job: LieSick) -> None:
    satisfy(fort, patient, SLEEP)


@trouble(order=3)
def in_pain(fort: Fort, dwarf: Creature) -> Thought | None:
    return IN_PAIN() if healing.needs_rest(dwarf) else None
