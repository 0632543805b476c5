"""The chores that move dwarves into free bedrooms, and that announce finished rooms."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import is_mayor
from zztpp.fortress.colony.people.traits import GREEDY, LONER, VAIN, has_trait
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.society.relations import SPOUSE, grown_dwarves, those
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.scene import Scene

from .owners import give_room, is_private, own_room, owner_of
from .records import BEDROOM, Room
from .worth import FINE, GRADES, furniture, grade, lacking, open_cells, worth

EAGER_FOR_A_ROOM = (VAIN, GREEDY, LONER)


@every(DAY)
def fill_free_bedrooms(fort: Fort) -> None:
    """Whoever sleeps in one has it. Then the best goes to the mayor, the eager, and those who came first."""
    free = [
        room for room in fort.rooms.of_kind(BEDROOM) if not owner_of(fort, room) and is_private(fort, room)
    ]
    if not free:
        return
    waiting = [dwarf for dwarf in grown_dwarves(fort) if not own_room(fort, dwarf)]
    waiting.sort(key=lambda dwarf: _claim(fort, dwarf), reverse=True)
    for room in sorted(free, key=lambda room: -worth(fort, room)) if waiting else ():
        beds = {bed.id for bed in furniture(fort, room, "bed")}
        sleeper = next((dwarf for dwarf in waiting if settler(dwarf).bed in beds), None)
        hopefuls = (dwarf for dwarf in waiting if _would_move_to(fort, dwarf, room))
        if dwarf := sleeper or next(hopefuls, None):
            waiting.remove(dwarf)
            give_room(fort, room, dwarf)


def _claim(fort: Fort, dwarf: Creature) -> tuple[bool, bool]:
    return is_mayor(fort, dwarf), any(has_trait(fort, dwarf, trait) for trait in EAGER_FOR_A_ROOM)


def _would_move_to(fort: Fort, dwarf: Creature, room: Room) -> bool:
    """Nobody leaves a bed in a spouse's room, or takes a room that is out of reach."""
    bed = fort.buildings.get(settler(dwarf).bed)
    home = fort.rooms.at.get(bed.cell) if bed else None
    lives_with_spouse = home and owner_of(fort, home) in those(fort, dwarf, SPOUSE)
    return not lives_with_spouse and bool(open_cells(fort, dwarf, room))


@dataclass
class RoomFinished(Event):
    topic, weight = "work", ROUTINE
    room: Room
    grade: int
    is_first: bool

    def announcement(self, scene: Scene) -> Announcement:
        kind, about = self.room.kind, scene.raws.rooms[self.room.kind].about
        if self.is_first:
            return Announcement(f"The fortress has {a(kind)}, where {about}.", self.room.middle)
        text = f"The fortress now has {a(GRADES[self.grade])} {kind}, its best yet."
        return Announcement(text, self.room.middle, "detail")


@every(7 * DAY)
def announce_rooms(fort: Fort) -> None:
    """Tell of the first room of each kind, and of each grade from fine up that none had reached."""
    for kind in fort.raws.rooms:
        rooms = fort.rooms.of_kind(kind)
        told = max((room.grade_told for room in rooms), default=-1)
        grades = {room.id: grade(fort, room) for room in rooms if not lacking(fort, room)}
        best = max(grades, key=grades.__getitem__, default=0)
        if best and grades[best] > told and (told < 0 or grades[best] >= FINE):
            fort.rooms[best].grade_told = grades[best]
            post(fort, RoomFinished(fort.rooms[best], grades[best], is_first=told < 0))
