"""Nursing the wounded."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import PostedJob
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.map.pathfinding import STAIRWISE
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

BEDSIDE = 2
"""A patient who has gone further from the nurse than this is missed."""
WAS_NURSED = thought_kind("nursed", "was nursed", 8)


class Nurse(PostedJob, tag="nurse", kw_only=True):
    patient: int

    def subjects(self) -> tuple[int, ...]:
        return (self.patient,)


@dataclass
class Nursed(Event):
    patient: Creature
    nurse: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.patient, WAS_NURSED()


@every(DAY, at=DAWN + 12 * HOUR)
def call_nurses(fort: Fort) -> None:
    """Post a job for each patient. One for a patient who has moved is posted afresh the next day."""
    posted = {job.patient: job for job in fort.jobs.of_kind(Nurse)}
    for patient in fort.dwarves.values():
        if job := posted.get(patient.id):
            if job.cell != patient.cell:
                fort.jobs.end(job)
        elif healing.needs_nursing(patient):
            fort.jobs.add(Nurse(cell=patient.cell, patient=patient.id))


@job_kind(Nurse, "nursing", (go_there, work(200)), labour="nursing", reach=STAIRWISE, urgency=Urgency.NURSING)
def nurse_patient(fort: Fort, nurse: Creature, job: Nurse) -> None:
    patient = fort.creatures[job.patient]
    if fort.ground.distance(patient.cell, nurse.cell) <= BEDSIDE:
        healing.tend(patient)
        post(fort, Nursed(patient, nurse))
