"""A beast of the deep wakes: the tremors, the fleeing animals, and its arrival."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.perils.coming import (
    Forewarning,
    arrives,
    expect,
    forewarn,
    gives_sign,
    in_days,
    is_coming,
    lessons_of,
    remembered,
)
from zztpp.fortress.colony.perils.dragons.rampage import open_wounds
from zztpp.fortress.colony.perils.records import Coming
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.threats.pace import difficulty, enemies_come, is_at_peace
from zztpp.fortress.colony.threats.table import call_off, threat
from zztpp.fortress.history.event_kinds import EventKind, declare
from zztpp.fortress.history.records import Figure
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.depths.barriers import is_sealed
from zztpp.fortress.site.depths.natures import habits, invent_beast, living_beast, portrait
from zztpp.fortress.site.depths.prowling import devour, take_back
from zztpp.fortress.site.depths.ruins import deep_places
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import TURNING_POINT
from zztpp.fortress.site.scene import Scene

from .records import Rising
from .unrest import REASONS, unrest, worst_deed

DEEP = "deep"
EMERGE = declare(
    EventKind("emerge", ("{actor}, {note}, rose from the deep under {site}",), drama=4, is_rumoured=True)
)
SEAL, WOUNDS = "seal", "wounds"
LESSONS = {
    SEAL: "It was shut out before, and will wait twice as long.",
    WOUNDS: "It has felt the fortress's weapons, and will fight more cunningly.",
}
SEALING = (
    "Bring everyone up, and seal off the caverns and all below them with a wall, a raised bridge,"
    " or a locked door or hatch of steel."
)
FUGITIVES, CUNNING = 4, 3
"""So many animals flee, and a beast that was driven off comes back with so many more levels of skill."""


class TremorsFelt(Forewarning):
    pass


class AnimalsFled(Forewarning):
    pass


@dataclass
class BeastRose(Event):
    topic, weight = "threat", TURNING_POINT
    beast: Figure
    reason: str
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        race, name = self.beast.race, scene.world.say(self.beast.name)
        text = f"The {race} {name} has risen from the deep, {self.reason}!"
        return Announcement(text, self.cell, "alert", advice=f"It {habits(scene.raws, race)}.")

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            scene.scribe.record(EMERGE, scene.site, self.beast, note=portrait(scene.raws, self.beast.race))


def _urge(fort: Fort) -> float:
    uneasy = fort.raws.tuning.depths.unrest.uneasy
    return unrest(fort) / uneasy if unrest(fort) >= uneasy else 0


@threat(DEEP, urge=_urge)
def wake_beast(fort: Fort) -> bool:
    """The same one comes again for as long as it lives."""
    depths, days = fort.colony.depths, fort.raws.tuning.depths.beast.warning_days
    gap = fort.raws.tuning.depths.unrest.least_gap_days * DAY
    is_rested = not depths.woken or fort.world.now >= depths.woken + gap
    if not _urge(fort) or not is_rested or depths.rising or is_coming(fort, DEEP):
        return False
    figure = living_beast(fort) or invent_beast(fort)
    if not figure or figure.away:
        return False
    coming = Coming(threat=DEEP, due=in_days(fort, days), figure=figure.id, cell=depths.disturbed)
    coming.reason, coming.signs = REASONS[worst_deed(fort)], [in_days(fort, days // 2)]
    depths.unrest, depths.woken = {}, fort.world.now
    text = f"Tremors shake the depths. Old tales name {fort.world.say(figure.name)},"
    text += f" {portrait(fort.raws, figure.race)}. It will rise in about {days} days, {coming.reason}."
    text += remembered(fort, DEEP, figure.id, LESSONS)
    advice = f"{SEALING} Or meet it with what it fears: little else will wound it."
    expect(fort, coming, TremorsFelt(text, advice, coming.cell, cause=depths.opening))
    return True


@every(DAY)
def rouse_the_deep(fort: Fort) -> None:
    """Greed does not wait for the director, even in a siege. The beast takes the place of the next threat."""
    if unrest(fort) < fort.raws.tuning.depths.unrest.roused or DEEP not in fort.raws.threats:
        return
    if enemies_come(fort) and not is_at_peace(fort) and wake_beast(fort):
        threats = fort.colony.threats
        threats.sent.append((fort.world.now, DEEP))
        threats.next_threat = max(threats.next_threat, in_days(fort, min(difficulty(fort).gap_days)))


def rising_place(fort: Fort, disturbed: int) -> int:
    """Choose where a beast comes out, or 0. It finds any part of the depths that has been left unsealed."""
    ground, places = fort.ground, deep_places(fort.ground)
    homes = [dwarf.cell for dwarf in fort.dwarves.values()]
    areas = {ground.components[one]: one for one in places}
    unsealed = {area for area, cell in areas.items() if not is_sealed(fort, cell, homes)}
    places = [cell for cell in places if ground.components[cell] in unsealed] or places
    return min(places, key=lambda cell: ground.distance(cell, disturbed), default=0)


@gives_sign(DEEP)
def send_animals_fleeing(fort: Fort, coming: Coming) -> None:
    raws, start = fort.raws, rising_place(fort, coming.cell)
    figure = fort.world.history.figures[coming.figure or 0]
    timid = [name for name in raws.in_role("cave") if raws.creatures[name].temper != "fierce"]
    for _ in range(FUGITIVES if timid and start else 0):
        animal = fort.creatures.spawn(timid[0], "wild", start, leaves=in_days(fort, 2))
        fort.creatures.walk(animal, fort.entrance)
    days = counted(max((coming.due - fort.world.now) // DAY, 1), "day")
    text = f"{capital(raws.plural(timid[0]) if timid else 'animals')} are fleeing the depths."
    text += f" {fort.world.say(figure.name)}, {portrait(raws, figure.race)}, is {days} away."
    forewarn(fort, coming, AnimalsFled(text, SEALING, start, level="news"))


@arrives(DEEP)
def raise_beast(fort: Fort, coming: Coming) -> None:
    figure, place = fort.world.history.figures[coming.figure or 0], rising_place(fort, coming.cell)
    if figure.death is not None or figure.away or not place:
        call_off(fort, DEEP)
        return
    lessons = lessons_of(fort, DEEP, figure.id)
    arrival = post(fort, BeastRose(figure, coming.reason, place, cause=coming.told))
    for part in fort.world.history.bodies.get(figure.id, ()):
        part.open = part.festering = False  # It has slept its wounds off, but keeps the scars.
    beast = fort.creatures.spawn(figure.race, "foe", place, figure, errand="raid", arrival=arrival)
    beast.tactic, beast.reason = (
        (take_back if coming.reason == REASONS["ore"] else devour).name,
        coming.reason,
    )
    beast.leaves = in_days(fort, fort.raws.tuning.depths.beast.stay_days * (1 + (SEAL in lessons)))
    beast.learn("fighting", beast.skill("fighting") + CUNNING * (WOUNDS in lessons))
    for omen in [omen for omen in fort.colony.threats.omens if omen.threat == DEEP][-1:]:
        omen.over = beast.leaves  # Its warning stays among the dangers while it is here.
    fort.colony.depths.rising = Rising(beast.id, figure.id, arrival, open_wounds(beast))
