"""Gathering in the tavern; loitering, for want of one; and a loner's time alone."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.colony.dwarves.company import COMPANY, HAD_COMPANY, may_seek_company
from zztpp.fortress.colony.dwarves.friendship import chat
from zztpp.fortress.colony.dwarves.needs import meets, satisfy
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import DRUNKARD, GREGARIOUS, LONER, has_trait
from zztpp.fortress.colony.rooms.owners import own_room
from zztpp.fortress.colony.rooms.records import DINING_HALL, TAVERN
from zztpp.fortress.colony.rooms.worth import furniture, grade, in_words, open_cells, room_at
from zztpp.fortress.colony.society.relations import warmth
from zztpp.fortress.site.entities import Creature, Thought
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .free_time import Leisure, begin, by_trait, company_of, leisure_kind, place_in, place_near
from .table import pastime

GUESTS_A_CHAIR, LOITERING_CHAT_CHANCE, WARMTH_A_WEIGHT = 3, 0.3, 10
QUIET_DISTANCE, LONGEST_WANDER = 8, 30
TAVERN_EVENING = thought_kind("tavern", "spent an evening in the tavern", 2)
BORED = thought_kind("bored", "has had nowhere to go in free time", -8, "a tavern with room for everyone")
PEACE_AND_QUIET = thought_kind("peace and quiet", "enjoyed some peace and quiet", 4)


class Carouse(Leisure, tag="carouse"):
    pass


class Loiter(Leisure, tag="loiter"):
    pass


class BeAlone(Leisure, tag="be alone"):
    pass


@dataclass
class PassedTheTime(Event):
    dwarf: Creature
    verdicts: list[Thought]

    def thoughts(self, scene: Scene) -> Feelings:
        for verdict in self.verdicts:
            yield self.dwarf, verdict


def gathering_place(fort: Fort, dwarf: Creature) -> int:
    """Choose a place in the tavern; or else in the dining hall; or else at the meeting place."""
    return place_in(fort, dwarf, TAVERN) or _poorer_place(fort, dwarf)


def _poorer_place(fort: Fort, dwarf: Creature) -> int:
    return place_in(fort, dwarf, DINING_HALL) or place_near(fort, dwarf, fort.colony.meeting)


@pastime(lambda fort, dwarf: by_trait(fort, dwarf, 24, {LONER: 0, GREGARIOUS: 80, DRUNKARD: 50}))
def join_the_crowd(fort: Fort, dwarf: Creature) -> bool:
    if place := place_in(fort, dwarf, TAVERN):
        return begin(fort, dwarf, Carouse(cell=place))
    place = _poorer_place(fort, dwarf)
    return bool(place) and begin(fort, dwarf, Loiter(cell=place))


@meets(COMPANY, appeal=10)
def take_a_break(fort: Fort, dwarf: Creature) -> bool:
    """A loner takes it alone, and anyone else in the tavern if there is company there."""
    job = fort.jobs.of_worker(dwarf)
    if not may_seek_company(fort, dwarf):
        return False
    if has_trait(fort, dwarf, LONER):
        return isinstance(job, BeAlone) or seek_solitude(fort, dwarf)
    if not any(other is not job for other in fort.jobs.of_kind(Carouse)):
        return False
    if isinstance(job, Carouse):
        return True
    place = place_in(fort, dwarf, TAVERN)
    return bool(place) and begin(fort, dwarf, Carouse(cell=place))


def _mingle(fort: Fort, dwarf: Creature, company: list[Creature], chats: int, doing: str) -> None:
    """Talk to some of the company. A dwarf seeks out those whom it already likes."""
    liked = [1 + max(warmth(fort, dwarf, other), 0) // WARMTH_A_WEIGHT for other in company]
    for _ in range(chats):
        other = fort.dice.weighted(company, liked)
        if dwarf.id in fort.dwarves and other.id in fort.dwarves:  # A quarrel may have come to blows.
            chat(fort, dwarf, other, doing)


@leisure_kind(Carouse, "at the tavern")
def leave_tavern(fort: Fort, dwarf: Creature, job: Carouse) -> None:
    tavern, company = room_at(fort, dwarf.cell, TAVERN), company_of(fort, dwarf)
    if not tavern or not company:
        return
    has_seats = len(furniture(fort, tavern, "chair")) * GUESTS_A_CHAIR > len(company)
    satisfy(fort, dwarf, COMPANY)
    post(fort, PassedTheTime(dwarf, [HAD_COMPANY(), TAVERN_EVENING(bonus=grade(fort, tavern) + has_seats)]))
    _mingle(fort, dwarf, company, by_trait(fort, dwarf, 1, {GREGARIOUS: 2}), "evenings in the tavern")


@leisure_kind(Loiter, "loitering")
def stop_loitering(fort: Fort, dwarf: Creature, job: Loiter) -> None:
    """Nobody expects a tavern in the first season."""
    if fort.age > SEASON:
        post(fort, PassedTheTime(dwarf, [BORED()]))
    if fort.dice.chance(LOITERING_CHAT_CHANCE) and (company := company_of(fort, dwarf)):
        satisfy(fort, dwarf, COMPANY)
        post(fort, PassedTheTime(dwarf, [HAD_COMPANY()]))
        _mingle(fort, dwarf, company, 1, "idle hours together")


@pastime(lambda fort, dwarf: by_trait(fort, dwarf, 2 if own_room(fort, dwarf) else 0, {LONER: 40}))
def seek_solitude(fort: Fort, dwarf: Creature) -> bool:
    room = own_room(fort, dwarf)
    cells = open_cells(fort, dwarf, room) if room else []
    return begin(fort, dwarf, BeAlone(cell=fort.dice.pick(cells) if cells else _quiet_corner(fort, dwarf)))


def _quiet_corner(fort: Fort, dwarf: Creature) -> int:
    """Find the nearest place that is well away from the meeting place, in no room, and no less sheltered."""
    ground, meeting = fort.ground, fort.colony.meeting
    forbidden = OUTSIDE & ~ground.marks[meeting]
    places, seen = [dwarf.cell], {dwarf.cell}
    for cell in places:
        is_quiet = ground.distance(cell, meeting) >= QUIET_DISTANCE and cell not in fort.rooms.at
        if is_quiet and not ground.marks[cell] & forbidden:
            return cell
        if ground.distance(cell, dwarf.cell) < LONGEST_WANDER:
            places += [there for there in ground.neighbours(cell) if there not in seen]
            seen.update(ground.neighbours(cell))
    return dwarf.cell


def _where_alone(fort: Fort, job: BeAlone) -> str:
    room = fort.rooms.at.get(job.cell)
    return (
        f"alone in {in_words(fort, room)}" if room and room.owner == job.worker else "keeping to themselves"
    )


@leisure_kind(BeAlone, "enjoying solitude", title=_where_alone)
def end_solitude(fort: Fort, dwarf: Creature, job: BeAlone) -> None:
    """It does for a loner what company does for others, and more so in a room of its own."""
    if has_trait(fort, dwarf, LONER):
        room = own_room(fort, dwarf)
        satisfy(fort, dwarf, COMPANY)
        post(fort, PassedTheTime(dwarf, [PEACE_AND_QUIET(bonus=2 + grade(fort, room) if room else 0)]))
