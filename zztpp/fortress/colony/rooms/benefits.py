"""What the dining hall, the hospital, the barracks and the tomb do for those who use them."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.sleep import LieDown
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.burial import Buried
from zztpp.fortress.colony.people.traits import LONER, has_trait
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.society.relations import LOVED, those
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Building, Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .owners import own_room
from .records import BARRACKS, DINING_HALL, HOSPITAL, TOMB
from .worth import best_room, furniture, grade, in_words, open_cells, room_at

FURTHEST_TABLE, JOY_A_GRADE = 40, 2
HEALING_IN_HOSPITAL, HEALING_A_GRADE, HEALING_WITH_A_TABLE = 0.5, 0.125, 0.25
"""The days of mending that each of these adds to a day in bed."""
COMFORT, COMFORT_A_GRADE = 20, 10
"""The percentage of their grief that a tomb takes from mourners."""
HONOURED = thought_kind("honoured", "saw {} laid in a tomb", 4)


def choose_table(fort: Fort, dwarf: Creature, food: int) -> Building | None:
    """Choose one in the best dining hall, or else the nearest to the food. A loner takes none in a hall."""
    is_loner = has_trait(fort, dwarf, LONER)
    if not is_loner and (hall := best_room(fort, dwarf, DINING_HALL)):
        cells = open_cells(fort, dwarf, hall)
        if tables := [table for table in furniture(fort, hall, "table") if table.cell in cells]:
            return tables[dwarf.id % len(tables)]
    near = {
        table.id: table.cell
        for table in fort.buildings.built("table")
        if fort.ground.distance(table.cell, food) < FURTHEST_TABLE
        and not (is_loner and fort.rooms.at.get(table.cell) not in (None, own_room(fort, dwarf)))
    }
    return fort.buildings.get(fort.ground.nearest(food, near))


def joy_of_dining(fort: Fort, eater: Creature) -> int:
    """Return what the room adds to the thought of having dined at a table."""
    hall = room_at(fort, eater.cell, DINING_HALL)
    return JOY_A_GRADE * (1 + grade(fort, hall)) if hall else 0


@every(DAY, at=DAWN + 2 * HOUR)
def care_for_patients(fort: Fort) -> None:
    """In a hospital's bed no wound festers, a fever breaks, and wounds mend faster."""
    for patient in fort.dwarves.values() if fort.rooms.of_kind(HOSPITAL) else ():
        is_in_bed = isinstance(fort.jobs.of_worker(patient), LieDown)
        if is_in_bed and (ward := room_at(fort, patient.cell, HOSPITAL)):
            extra_days = HEALING_IN_HOSPITAL + HEALING_A_GRADE * grade(fort, ward)
            extra_days += HEALING_WITH_A_TABLE * bool(furniture(fort, ward, "table"))
            healing.clean_and_mend(patient, extra_days)


def training_place(fort: Fort, soldier: Creature) -> int:
    """Choose a soldier's place in the best barracks, or return 0."""
    barracks = best_room(fort, soldier, BARRACKS)
    cells = open_cells(fort, soldier, barracks) if barracks else [0]
    return cells[soldier.id % len(cells)]


def worth_of_drill(fort: Fort, soldier: Creature) -> int:
    """Return the practice that a spell of training gives, where the soldier is."""
    barracks = room_at(fort, soldier.cell, BARRACKS)
    return 2 + grade(fort, barracks) // 2 if barracks else 1


@dataclass
class Entombed(Event):
    dead: Person
    mourners: list[Creature]
    tomb: str
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dead)} lies in {self.tomb}, which eases the grief of those who are left."
        return Announcement(text, self.cell, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        for mourner in self.mourners:
            yield mourner, HONOURED(scene.name_of(self.dead))


@reacts(Buried, on=Fort)
def comfort_mourners(fort: Fort, event: Buried) -> None:
    tomb, dead = room_at(fort, event.coffin.cell, TOMB), event.dead
    if tomb and dead:
        for dwarf in fort.dwarves.values():
            _ease_grief(dwarf, dead.parting, COMFORT + COMFORT_A_GRADE * grade(fort, tomb))
        mourners = those(fort, dead, *LOVED)
        post(fort, Entombed(dead, mourners, in_words(fort, tomb), event.coffin.cell, cause=event.id))


def _ease_grief(dwarf: Creature, death: Cause | None, percent: int) -> None:
    for thought in settler(dwarf).thoughts:
        if death and thought.cause == death and thought.worth < 0:
            thought.worth += -thought.worth * percent // 100
