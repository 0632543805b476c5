"""Betrothals, weddings, and the bed that spouses share."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import is_mayor
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.rooms.owners import RoomLost, own_room
from zztpp.fortress.colony.rooms.records import DINING_HALL, TAVERN, TEMPLE
from zztpp.fortress.colony.rooms.worth import best_room, grade, in_words, open_cells, room_at, worth
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.society.feuds import feud_between
from zztpp.fortress.colony.society.mourning import is_mourning
from zztpp.fortress.colony.society.records import Couple
from zztpp.fortress.colony.society.relations import (
    INDIFFERENCE,
    LOVER,
    SPOUSE,
    Parted,
    reconcile,
    relate,
    relation,
    shuns,
    those,
    warmth,
)
from zztpp.fortress.colony.society.time_together import spend_time_in_company
from zztpp.fortress.colony.society.visits import can_leave_work
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.history import event_kinds
from zztpp.fortress.prose import counted
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

DEVOTION, ENGAGEMENT_DAYS = 70, 7
GATHERING, LONGEST_WAIT, PRESENT = DAY, 3 * DAY, 5
"""How long the guests have to come, how long the couple have, and how near counts as being there."""
JOY_A_GRADE = 3
WAS_WED = thought_kind("married", "has married {}", 25)
AT_A_WEDDING = thought_kind("at a wedding", "danced at a wedding", 8)


class AttendWedding(Job, tag="attend wedding"):
    pass


@dataclass
class Betrothed(Event):
    one: Creature
    other: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.one)} and {scene.name_of(self.other)} are to be married."
        return Announcement(text, self.one.cell, "detail")


@dataclass
class Married(Event):
    weight = MAJOR
    one: Creature
    other: Creature
    guests: tuple[Creature, ...]
    """It is no list, so that the event is not counted among the guests' own."""
    place: str
    splendour: int = 0
    """The grade of the room, counted from 1."""

    def announcement(self, scene: Scene) -> Announcement:
        who = f"{scene.name_of(self.one)} and {scene.name_of(self.other)}"
        company = f"before {counted(len(self.guests), 'guest')}" if self.guests else "with no guests"
        return Announcement(f"{who} have married {self.place}, {company}.", self.one.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.one, WAS_WED(scene.name_of(self.other), JOY_A_GRADE * self.splendour)
        yield self.other, WAS_WED(scene.name_of(self.one), JOY_A_GRADE * self.splendour)
        for guest in self.guests:
            yield guest, AT_A_WEDDING(bonus=self.splendour)

    def write_legend(self, scene: Scene) -> None:
        one, other = scene.figure_of(self.one), scene.figure_of(self.other)
        if one and other and scene.site:
            one.spouse, other.spouse = other.id, one.id
            scene.scribe.record(event_kinds.MARRY, scene.site, one, other=other, cause=scene.first_event())


@every(6 * HOUR)
def arrange_weddings(fort: Fort) -> None:
    now, courtship = fort.world.now, fort.raws.tuning.courtship_days * DAY
    for couple in fort.colony.society.couples:
        one, other = map(fort.dwarves.get, couple.partners)
        if not (one and other and relation(fort, one, other) == LOVER):
            continue
        if couple.venue:
            _hold_wedding(fort, couple, one, other)
        elif couple.wedding:
            is_a_good_day = not fort.creatures.any_foe_awake() and not fort.jobs.of_kind(AttendWedding)
            if now >= couple.wedding and is_a_good_day:
                _begin_wedding(fort, couple, one, other)
        elif now - couple.since >= courtship and _are_devoted(fort, one, other):
            couple.wedding = now + ENGAGEMENT_DAYS * DAY
            couple.cause = post(fort, Betrothed(one, other, cause=couple.cause))


def _are_devoted(fort: Fort, one: Creature, other: Creature) -> bool:
    return min(warmth(fort, one, other), warmth(fort, other, one)) >= DEVOTION


def _can_come(fort: Fort, dwarf: Creature, venue: int) -> bool:
    is_in_reach = fort.ground.components[dwarf.cell] == fort.ground.components[venue]
    return is_in_reach and can_leave_work(fort, dwarf) and not is_mourning(fort, dwarf)


def _begin_wedding(fort: Fort, couple: Couple, one: Creature, other: Creature) -> None:
    """It is held in the best temple, dining hall or tavern, once both of the couple can come."""
    rooms = (best_room(fort, one, kind) for kind in (TEMPLE, DINING_HALL, TAVERN))
    room = next(filter(None, rooms), None)
    places = open_cells(fort, one, room) if room else [fort.home]
    venue = places[len(places) // 2]
    if _can_come(fort, one, venue) and _can_come(fort, other, venue):
        couple.venue, couple.wedding = venue, fort.world.now
        _call_guests(fort, venue, one, other)


def _call_guests(fort: Fort, venue: int, one: Creature, other: Creature) -> None:
    """Everyone whom either is fond of is asked, but nobody comes who shuns either."""
    ties = [*fort.people[one.id].ties.items(), *fort.people[other.id].ties.items()]
    asked = dict.fromkeys(fort.dwarves.get(number) for number, tie in ties if tie.warmth >= INDIFFERENCE)
    room, components = fort.rooms.at.get(venue), fort.ground.components
    places = [cell for cell in room.cells if _is_near(fort, cell, venue)] if room else [venue]
    places = [cell for cell in places if components[cell] == components[venue]]
    for guest in filter(None, asked):
        if _can_come(fort, guest, venue) and not (shuns(fort, guest, one) or shuns(fort, guest, other)):
            place = venue if guest in (one, other) else fort.dice.pick(places)
            fort.jobs.begin(AttendWedding(cell=place), guest)


def _hold_wedding(fort: Fort, couple: Couple, one: Creature, other: Creature) -> None:
    """It is put off for a week if the couple are kept away."""
    waited = fort.world.now - couple.wedding
    jobs = fort.jobs.of_kind(AttendWedding)
    party = [fort.dwarves[job.worker] for job in jobs]
    are_there = _is_near(fort, one.cell, couple.venue) and _is_near(fort, other.cell, couple.venue)
    if waited < (GATHERING if are_there else LONGEST_WAIT):
        _call_guests(fort, couple.venue, one, other)
        return
    for job in jobs:
        fort.jobs.end(job)
    if are_there:
        present = (dwarf for dwarf in party if _is_near(fort, dwarf.cell, couple.venue))
        marry(fort, couple, [dwarf for dwarf in present if dwarf not in (one, other)])
    else:
        couple.venue, couple.wedding = 0, fort.world.now + ENGAGEMENT_DAYS * DAY


def _is_near(fort: Fort, cell: int, venue: int) -> bool:
    return fort.ground.distance(cell, venue) <= PRESENT


@job_kind(AttendWedding, "at a wedding", (go_there, work(LONGEST_WAIT)), restful=True)
def go_home(fort: Fort, guest: Creature, job: AttendWedding) -> None:
    """The couple never came. A wedding that is held ends the job sooner."""


def marry(fort: Fort, couple: Couple, guests: list[Creature]) -> None:
    """A wedding across a feud ends the feud."""
    one, other = (fort.dwarves[number] for number in couple.partners)
    room = room_at(fort, couple.venue)
    place, splendour = (
        (f"in {in_words(fort, room)}", grade(fort, room) + 1) if room else ("at the meeting place", 0)
    )
    relate(fort, one, other, SPOUSE)
    wedding = post(fort, Married(one, other, tuple(guests), place, splendour, cause=couple.cause))
    relate(fort, one, other, SPOUSE, wedding, "their wedding")
    couple.since, couple.cause, couple.wedding, couple.venue = fort.world.now, wedding, 0, 0
    share_bed(fort, one, other)
    if feud := feud_between(fort, one, other):
        first, second = (fort.people[number] for number in feud.principals)
        reconcile(fort, first, second, wedding, "a wedding between their sides")
    spend_time_in_company(fort, guests, "a wedding", wedding)


@every(DAY)
def move_in_together(fort: Fort) -> None:
    for couple in fort.colony.society.couples:
        one, other = map(fort.dwarves.get, couple.partners)
        if one and other and relation(fort, one, other) == SPOUSE:
            share_bed(fort, one, other)


def share_bed(fort: Fort, one: Creature, other: Creature) -> None:
    """Spouses keep the better of their beds and rooms, and give up the other."""

    def comfort(dwarf: Creature) -> tuple[bool, int, bool]:
        room = own_room(fort, dwarf)
        has_bed = settler(dwarf).bed in fort.buildings
        return bool(room) and is_mayor(fort, dwarf), worth(fort, room) if room else -1, has_bed

    if settler(one).bed == settler(other).bed and (bed := fort.buildings.get(settler(one).bed)):
        bed.owner = bed.owner or one.id
        return
    host, guest = sorted((one, other), key=comfort, reverse=True)
    if spare_room := own_room(fort, guest):
        fort.rooms.set_owner(spare_room, 0)
    if own_bed := fort.buildings.get(settler(guest).bed):
        if (room := own_room(fort, host)) and fort.rooms.at.get(own_bed.cell) is room:
            return
        if own_bed.owner == guest.id:
            own_bed.owner = 0
    settler(guest).bed = settler(host).bed


@reacts(RoomLost, on=Fort)
def turn_out_spouse(fort: Fort, event: RoomLost) -> None:
    for spouse in those(fort, event.loser, SPOUSE):
        if (bed := fort.buildings.get(settler(spouse).bed)) and bed.cell in event.room.cells:
            settler(spouse).bed = 0


@reacts(Parted, on=Fort)
def move_out(fort: Fort, event: Parted) -> None:
    one, other = fort.dwarves[event.one.id], fort.dwarves[event.other.id]
    keeper, leaver = (one, other) if own_room(fort, one) else (other, one)
    if (bed := fort.buildings.get(settler(keeper).bed)) and settler(leaver).bed == bed.id:
        bed.owner, settler(leaver).bed = keeper.id, 0
