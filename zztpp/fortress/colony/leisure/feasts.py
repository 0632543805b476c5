"""Feasts, at which the fortress downs tools to eat and drink together."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH, SEASON, season_of
from zztpp.fortress.colony.dwarves.company import COMPANY
from zztpp.fortress.colony.dwarves.needs import satisfy
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.people.traits import LONER, has_trait
from zztpp.fortress.colony.rooms.records import DINING_HALL, TAVERN, Feast, Room
from zztpp.fortress.colony.rooms.worth import grade, open_cells, rooms_of, worth
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.society.mourning import is_mourning
from zztpp.fortress.colony.society.relations import is_infant
from zztpp.fortress.colony.society.time_together import spend_time_in_company
from zztpp.fortress.colony.work.steps import fetch, go_there
from zztpp.fortress.colony.work.supplies import nearest_item, use_up
from zztpp.fortress.colony.work.table import is_emergency, is_interruptible, job_kind
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted, listed
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, name_or_count, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .free_time import Leisure, free_place, stay

FEAST_TICKS, LEAST_STAY = 2 * DAY, 6 * HOUR
FARE = ("meal", "ale")
"""Each guest has one of each."""
PLENTY = 150
"""Dwarves call a feast of their own accord only with this percentage of what it takes in store."""
FEAST_SEASONS = ("spring", "winter")
FEWEST_GUESTS = 3
FEASTED = thought_kind("feasted", "was at a feast", 8)
JOY_A_GRADE = 2


class AttendFeast(Leisure, tag="feast"):
    pass


@dataclass
class FeastCalled(Event):
    feast: Feast
    hall: Room

    def announcement(self, scene: Scene) -> Announcement:
        text = f"Work stops for a feast in the {self.hall.kind}, {self.feast.occasion}."
        return Announcement(text, self.hall.middle, "detail")


@dataclass
class FeastHeld(Event):
    guests: list[Creature]
    occasion: str
    hall: Room
    splendour: int
    mourners: list[int]

    def announcement(self, scene: Scene) -> Announcement:
        guests = name_or_count(scene, [guest.id for guest in self.guests])
        text = f"{guests} have feasted in the {self.hall.kind}, {self.occasion}."
        if self.mourners:
            text += f" {capital(name_or_count(scene, self.mourners))} stayed away, in mourning."
        return Announcement(text, self.hall.middle)

    def thoughts(self, scene: Scene) -> Feelings:
        for guest in self.guests:
            yield guest, FEASTED(bonus=JOY_A_GRADE * self.splendour)


def _feast_hall(fort: Fort) -> Room | None:
    halls = rooms_of(fort, DINING_HALL) or rooms_of(fort, TAVERN)
    return max(halls, key=lambda hall: worth(fort, hall), default=None)


def why_no_feast(fort: Fort, percent: int = 100) -> str:
    """Say why a feast cannot be held, if it cannot. The stores must have this share of what it takes."""
    last, wanted = fort.colony.feast, len(fort.dwarves) * percent // 100
    if not _feast_hall(fort):
        return "it takes a dining hall or a tavern"
    if fort.colony.alarm:
        return "the alarm is sounding"
    if last and (days := (last.ends + MONTH - fort.world.now) // DAY) > 0:
        return f"there has just been one, so wait {counted(days, 'day')}"
    short = [counted(wanted, kind, fort.raws.plural(kind)) for kind in FARE if len(fort.stock[kind]) < wanted]
    return f"it takes {listed(short)}" if short else ""


def order_feast(fort: Fort) -> None:
    """The player may call one with less in store than the dwarves would."""
    if why := why_no_feast(fort):
        raise Refused(f"There can be no feast: {why}.")
    _begin_feast(fort, "by the overseer's order", None)


def celebrate(fort: Fort, occasion: str, cause: Cause | None = None) -> bool:
    """Call a feast if there is a hall and plenty in store. `occasion` is as in "for the wedding"."""
    if can := not why_no_feast(fort, PLENTY):
        _begin_feast(fort, occasion, cause)
    return can


@every(SEASON, at=MONTH + 9 * HOUR)
def keep_the_season(fort: Fort) -> None:
    if (season := season_of(fort.world.now)) in FEAST_SEASONS:
        celebrate(fort, f"to mark the {season}")


def _begin_feast(fort: Fort, occasion: str, cause: Cause | None) -> None:
    hall = _feast_hall(fort)
    assert hall
    feast = fort.colony.feast = Feast(hall.id, fort.world.now + FEAST_TICKS, occasion)
    called = post(fort, FeastCalled(feast, hall, cause=cause))
    feast.cause = cause or called


@every(2 * HOUR)
def run_feast(fort: Fort) -> None:
    """Send each dwarf to the feast as it comes free, and end the feast when its time is up."""
    feast = fort.colony.feast
    if not feast or feast.is_over:
        return
    hall, left = fort.rooms.get(feast.hall), feast.ends - fort.world.now
    if left <= 0 or fort.colony.alarm or not hall:
        _end_feast(fort, feast, hall)
    elif left > LEAST_STAY:
        for dwarf in fort.dwarves.values():
            if dwarf.id not in feast.guests and _would_come(fort, dwarf, fort.jobs.of_worker(dwarf)):
                _send_to_feast(fort, dwarf, hall)


def _would_come(fort: Fort, dwarf: Creature, job: Job | None) -> bool:
    colony = fort.colony
    is_busy = job and (isinstance(job, AttendFeast) or is_emergency(job) or not is_interruptible(job))
    is_on_duty = squads.is_on_duty(fort, dwarf)
    is_unable = healing.needs_rest(dwarf) or is_infant(fort, dwarf) or settler(dwarf).mind.is_beyond_reach
    is_unwilling = has_trait(fort, dwarf, LONER) or is_mourning(fort, dwarf)
    return not (is_busy or is_on_duty or is_unable or is_unwilling or dwarf.id in colony.sentences)


def _send_to_feast(fort: Fort, dwarf: Creature, hall: Room) -> None:
    """Each guest brings its own helping. Those for whom the hall has no place go on as they were."""
    place = free_place(fort, dwarf, open_cells(fort, dwarf, hall))
    if place and (fare := [item for kind in FARE if (item := nearest_item(fort, dwarf, kind))]):
        fort.jobs.begin(AttendFeast(cell=place, ticks=FEAST_TICKS, is_break=True), dwarf, fare)


def _eat_and_drink(fort: Fort, guest: Creature, job: AttendFeast) -> bool:
    """The step of using up the helping, which makes the dwarf one of the guests."""
    if job.items and (feast := fort.colony.feast):
        for item in use_up(fort, job):
            if need := fort.raws.items[item.kind].meets:
                satisfy(fort, guest, need)
        satisfy(fort, guest, COMPANY)
        feast.guests.append(guest.id)
    return True


@job_kind(AttendFeast, "feasting", (fetch, go_there, _eat_and_drink, stay), restful=True)
def leave_feast(fort: Fort, guest: Creature, job: AttendFeast) -> None:
    """The guests' thoughts and friendships come when the whole feast ends."""


def _end_feast(fort: Fort, feast: Feast, hall: Room | None) -> None:
    feast.is_over = True
    for job in fort.jobs.of_kind(AttendFeast):
        fort.jobs.release(job)
    guests = [fort.dwarves[guest] for guest in feast.guests if guest in fort.dwarves]
    if hall and len(guests) >= FEWEST_GUESTS:
        absent = (dwarf for dwarf in fort.dwarves.values() if dwarf.id not in feast.guests)
        mourners = [dwarf.id for dwarf in absent if is_mourning(fort, dwarf)]
        held = FeastHeld(guests, feast.occasion, hall, grade(fort, hall), mourners, cause=feast.cause)
        spend_time_in_company(fort, guests, "a feast", post(fort, held))
