"""Plague, which comes with a caravan or a migrant and passes between those who are near each other."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, SEASON, YEAR
from zztpp.fortress.colony.buildings.wells import WELL
from zztpp.fortress.colony.dwarves.sleep import LieDown
from zztpp.fortress.colony.dwarves.troubles import trouble
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.nursing import Nurse, Nursed
from zztpp.fortress.colony.petitions.parties import friendly_sites
from zztpp.fortress.colony.rooms.records import HOSPITAL
from zztpp.fortress.colony.rooms.worth import room_at
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.society.migrants import MigrantsArrived
from zztpp.fortress.colony.threats.pace import grant_peace, is_at_peace
from zztpp.fortress.colony.threats.table import call_off, threat, warn
from zztpp.fortress.colony.trade import CaravanArrived
from zztpp.fortress.colony.work.table import is_interruptible
from zztpp.fortress.site.creatures.ai import apart
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.creatures.shooting import line_of_fire
from zztpp.fortress.site.entities import Creature, Thought
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import MAJOR, ROUTINE, TURNING_POINT, Cause
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .coming import Forewarning, arrives, expect, in_days, is_coming
from .records import Case, Coming, Plague

PLAGUE = "plague"
ADVICE = "A hospital with beds keeps the sick apart. Nurses, and a well, keep them alive."
FEVERISH = thought_kind("plague", "is sick with the plague", -12, "a hospital, a nurse and a well")
MEETINGS_A_DAY, NURSED_DAYS, TOWNS_TOLL = 4, 2, 10
"""A nursing does good for NURSED_DAYS. The town where it began loses one in TOWNS_TOLL."""


class PlagueRumoured(Forewarning):
    pass


@dataclass
class PlagueBrokeOut(Event):
    topic, weight = "threat", MAJOR
    first_case: Creature
    how: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.first_case)}, {self.how}, has fallen sick with the plague."
        return Announcement(text, self.first_case.cell, "alert", advice=ADVICE)


@dataclass
class FellSick(Event):
    topic = "threat"
    dwarf: Creature

    def announcement(self, scene: Scene) -> Announcement:
        """The standing alert counts them, so each is only a detail."""
        return Announcement(f"{scene.name_of(self.dwarf)} has caught the plague.", self.dwarf.cell, "detail")


@dataclass
class GotWell(Event):
    dwarf: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{scene.name_of(self.dwarf)} is over the plague.", self.dwarf.cell, "detail")


@dataclass
class PlagueEnded(Event):
    topic = "threat"
    plague: Plague

    def announcement(self, scene: Scene) -> Announcement:
        dead, sick = self.plague.dead, self.plague.dead + len(self.plague.recovered)
        text = f"The plague has passed. {sick} fell sick, and {dead or 'none'} died."
        return Announcement(text, weight=TURNING_POINT if dead > 1 else MAJOR if dead else ROUTINE)


@threat(PLAGUE)
def hear_of_plague(fort: Fort) -> bool:
    """It rages in a real town. Once the warning has run, the next to come by road bring it."""
    town = next((site for site in friendly_sites(fort) if site.population >= TOWNS_TOLL), None)
    if not town or fort.colony.perils.plague or is_coming(fort, PLAGUE):
        return False
    dead = town.population // TOWNS_TOLL
    town.population -= dead
    text = (
        f"Plague has killed {dead} in {fort.world.say(town.name)}. A caravan or a migrant may bring it here."
    )
    coming = Coming(
        threat=PLAGUE, due=in_days(fort, fort.raws.tuning.perils.plague.warning_days), site=town.id
    )
    expect(fort, coming, PlagueRumoured(text, ADVICE, cause=fort.colony.embarked))
    return True


@arrives(PLAGUE)
def reach_the_roads(fort: Fort, coming: Coming) -> None:
    perils = fort.colony.perils
    perils.plague_abroad, perils.plague_told = fort.world.now + YEAR - SEASON, coming.told
    text = "The plague is on the roads. The next caravan or migrant will bring it."
    warn(fort, PLAGUE, text, fort.world.now, cause=coming.told, lasts=YEAR - SEASON)


def _is_on_the_roads(fort: Fort) -> bool:
    return fort.world.now < fort.colony.perils.plague_abroad and bool(fort.dwarves) and not is_at_peace(fort)


@reacts(MigrantsArrived, on=Fort)
def come_with_a_migrant(fort: Fort, event: MigrantsArrived) -> None:
    if _is_on_the_roads(fort):
        break_out(
            fort, event.migrants[0], f"newly come from {fort.world.say(event.reason.home.name)}", event.id
        )


@reacts(CaravanArrived, on=Fort)
def come_with_a_caravan(fort: Fort, event: CaravanArrived) -> None:
    if _is_on_the_roads(fort):
        nearest = min(fort.dwarves.values(), key=lambda dwarf: apart(dwarf, event.merchant))
        break_out(fort, nearest, f"who met the caravan from {fort.world.say(event.home.name)}", event.id)


def break_out(fort: Fort, dwarf: Creature, how: str, cause: Cause | None) -> None:
    """Make a dwarf the first case. `how` says where it came by the plague, as "who met the caravan" does."""
    perils = fort.colony.perils
    outbreak = post(fort, PlagueBrokeOut(dwarf, how, cause=cause or perils.plague_told))
    perils.plague, perils.plague_abroad = Plague(outbreak), 0
    perils.plague.cases[dwarf.id] = Case(fort.world.now, outbreak, is_sick=True)
    due = in_days(fort, fort.raws.tuning.perils.plague.hidden_days)
    warn(fort, PLAGUE, f"{fort.name_of(dwarf)} is the first case of plague.", due, dwarf.cell, outbreak, YEAR)
    _take_to_bed(fort, dwarf)


def _take_to_bed(fort: Fort, dwarf: Creature) -> None:
    if (job := fort.jobs.of_worker(dwarf)) and is_interruptible(job):
        fort.jobs.release(job, "fell sick")


def has_clean_water(fort: Fort) -> bool:
    return any(well.state.drinks for well in fort.buildings.built(WELL.name))


def _is_in_hospital(fort: Fort, dwarf: Creature) -> bool:
    return isinstance(fort.jobs.of_worker(dwarf), LieDown) and bool(room_at(fort, dwarf.cell, HOSPITAL))


@every(DAY // MEETINGS_A_DAY)
def pass_on_the_plague(fort: Fort) -> None:
    """It is catching from halfway through its hidden days. It does not pass through a wall or a door."""
    plague, now, tuning = fort.colony.perils.plague, fort.world.now, fort.raws.tuning.perils.plague
    if not plague:
        return
    usual = (
        tuning.catching / 100 / MEETINGS_A_DAY * (tuning.with_a_well / 100 if has_clean_water(fort) else 1)
    )
    healthy = [
        one for one in fort.dwarves.values() if one.id not in plague.cases and one.id not in plague.recovered
    ]
    for number, case in sorted(plague.cases.items()):
        carrier = fort.dwarves.get(number)
        if not carrier or now < case.shows - tuning.hidden_days * DAY // 2:
            continue
        chance = usual * (tuning.in_hospital / 100 if _is_in_hospital(fort, carrier) else 1)
        for other in healthy:
            if other.id not in plague.cases and _are_close(fort, carrier, other) and fort.dice.chance(chance):
                plague.cases[other.id] = Case(in_days(fort, tuning.hidden_days), case.caught)


def _are_close(fort: Fort, one: Creature, other: Creature) -> bool:
    far = apart(one, other)
    is_near = far <= fort.raws.tuning.perils.plague.reach
    return is_near and (far <= 1 or bool(line_of_fire(fort, one.cell, other.cell)))


@every(DAY, at=DAWN + 12 * HOUR, order=1)
def run_the_plague(fort: Fort) -> None:
    if not (plague := fort.colony.perils.plague):
        return
    has_nurse = {job.patient for job in fort.jobs.of_kind(Nurse)}
    for number, case in sorted(plague.cases.items()):
        if not (dwarf := fort.dwarves.get(number)):
            del plague.cases[number]
        elif case.is_sick:
            _suffer_a_day(fort, plague, dwarf, case)
            if number in plague.cases and number not in has_nurse and fort.world.now - case.nursed >= DAY:
                fort.jobs.add(Nurse(cell=dwarf.cell, patient=number))
        elif case.shows <= fort.world.now:
            case.is_sick, case.caught = True, post(fort, FellSick(dwarf, cause=case.caught))
            _take_to_bed(fort, dwarf)
    if not plague.cases:
        fort.colony.perils.plague = None
        call_off(fort, PLAGUE)
        post(fort, PlagueEnded(plague, cause=plague.outbreak))


def _suffer_a_day(fort: Fort, plague: Plague, dwarf: Creature, case: Case) -> None:
    tuning, now = fort.raws.tuning.perils.plague, fort.world.now
    help_given = tuning.nursing_helps * (now - case.nursed <= NURSED_DAYS * DAY)
    help_given += tuning.hospital_helps * _is_in_hospital(fort, dwarf) + tuning.well_helps * has_clean_water(
        fort
    )
    case.bad_days += fort.dice.chance((tuning.worsens - help_given) / 100)
    if case.bad_days >= tuning.fatal_days:
        del plague.cases[dwarf.id]
        plague.dead, dwarf.attacker = plague.dead + 1, 0
        kill(fort, dwarf, "the plague", case.caught)
        grant_peace(fort)
    elif now >= case.shows + tuning.sick_days * DAY:
        del plague.cases[dwarf.id]
        plague.recovered.append(dwarf.id)
        post(fort, GotWell(dwarf, cause=case.caught))


@reacts(Nursed, on=Fort)
def ease_the_fever(fort: Fort, event: Nursed) -> None:
    plague = fort.colony.perils.plague
    if plague and (case := plague.cases.get(event.patient.id)):
        case.nursed = fort.world.now


@trouble(order=3)
def sick_with_plague(fort: Fort, dwarf: Creature) -> Thought | None:
    return FEVERISH() if fort.colony.perils.is_sick(dwarf.id) else None
