"""A roof that has been dug too wide sheds dust for weeks, and then falls, unless it is propped up.

A roof is looked at only when rock or a support is taken from under it, so old halls stand as they are.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.placing import square_around
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.threats.pace import grant_peace
from zztpp.fortress.colony.threats.table import call_off, warn
from zztpp.fortress.prose import counted
from zztpp.fortress.site.buildings.demolition import Demolished, demolish
from zztpp.fortress.site.buildings.kinds import FLAT
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.map.terrain import ROCK, SOIL
from zztpp.fortress.site.scene import Scene

from .spans import by_level, holds_up_a_roof, is_plainly_safe, unsafe_near

THREAT = "cave-in"
"""Its row of threats.toml."""
HEAP_REACH = 1
"""What falls leaves a heap this far round its middle, which holds up the roof there from then on."""
DANGEROUS_DAYS = 7


def _advice(scene: Scene) -> str:
    reach = scene.raws.tuning.plans.roof_reach
    return f"Build a support or a wall under the orange tiles. Each holds the roof for {reach} tiles around."


@dataclass
class DustFell(Event):
    topic = "threat"
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        days = counted(scene.raws.tuning.plans.dust_days, "day")
        text = f"Dust trickles from the roof of a hall that is dug too wide. It will fall in {days}."
        return Announcement(text, self.cell, "alert", advice=_advice(scene))


@dataclass
class RoofHeld(Event):
    topic = "threat"
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement("The dust has stopped falling: the roof will hold.", self.cell)


@dataclass
class RoofFell(Event):
    topic, weight = "threat", MAJOR
    cell: int
    buildings: int

    def announcement(self, scene: Scene) -> Announcement:
        smashed = f", and smashed {counted(self.buildings, 'building')}" if self.buildings else ""
        return Announcement(f"Part of a roof that nothing held up has fallen in{smashed}!", self.cell)


def look_at_roof(fort: Fort, cell: int) -> None:
    """A tile no longer holds up the roof. Warn of whatever that leaves too far from a support."""
    if is_plainly_safe(fort, cell):
        return
    plans = fort.colony.plans
    if not (unsafe := [there for there in unsafe_near(fort, [cell]) if there not in plans.sagging]):
        return
    is_news = not plans.sagging
    plans.sagging |= dict.fromkeys(unsafe, fort.world.now + fort.raws.tuning.plans.dust_days * DAY)
    if is_news:
        plans.dust = post(fort, DustFell(unsafe[0]))
        _list_the_danger(fort)


@reacts(Demolished, on=Fort)
def miss_a_support(fort: Fort, event: Demolished) -> None:
    if event.building.built and holds_up_a_roof(fort.raws, event.building.kind):
        look_at_roof(fort, event.building.cell)


def _weakest(fort: Fort) -> tuple[int, int]:
    """Return the moment at which a roof can next fall, and where."""
    return min((due, cell) for cell, due in fort.colony.plans.sagging.items())


def _list_the_danger(fort: Fort) -> None:
    due, cell = _weakest(fort)
    warn(fort, THREAT, "Dust falls from a roof that is too wide", due, cell, fort.colony.plans.dust)


def _forget_what_is_held(fort: Fort) -> None:
    sagging = fort.colony.plans.sagging
    unsafe = {cell for level in by_level(fort, sagging) for cell in unsafe_near(fort, level)}
    fort.colony.plans.sagging = {cell: due for cell, due in sagging.items() if cell in unsafe}


@every(DAY)
def strain_roofs(fort: Fort) -> None:
    plans, now = fort.colony.plans, fort.world.now
    if not plans.sagging:
        return
    _, worst = _weakest(fort)
    _forget_what_is_held(fort)
    if not plans.sagging:
        call_off(fort, THREAT)
        post(fort, RoofHeld(worst, cause=plans.dust))
        return
    if due := [cell for cell, moment in plans.sagging.items() if moment <= now]:
        _fall(fort, fort.dice.pick(due))
        _forget_what_is_held(fort)
        respite = now + fort.raws.tuning.plans.days_between_falls * DAY
        plans.sagging = {cell: max(moment, respite) for cell, moment in plans.sagging.items()}
    if plans.sagging and _weakest(fort)[1] != worst:
        _list_the_danger(fort)


def _fall(fort: Fort, middle: int) -> None:
    """No armour helps whoever is under it."""
    ground, tuning = fort.ground, fort.raws.tuning.plans
    struck = square_around(fort, middle, min(tuning.fall_reach, tuning.roof_reach))
    standing = (fort.buildings.at[cell] for cell in struck if cell in fort.buildings.at)
    smashed = [building for building in dict.fromkeys(standing) if building.pieces]
    fall = post(fort, RoofFell(middle, len(smashed), cause=fort.colony.plans.dust))
    for creature in [creature for cell in struck for creature in fort.creatures.at(cell)]:
        if creature.settler:
            grant_peace(fort)
        creature.attacker = 0
        kill(fort, creature, "crushing in a cave-in", fall)
    for building in smashed:
        demolish(fort, building)
    for cell in square_around(fort, middle, HEAP_REACH):
        if ground.elements[cell] in FLAT and cell not in fort.buildings.at:
            is_soil = fort.raws.all_materials[ground.material(cell)].family == "soil"
            fort.reshape(cell, SOIL if is_soil else ROCK)
    fort.colony.plans.sagging.pop(middle)


@standing_alert
def roof_sagging(fort: Fort) -> Iterator[Alert]:
    if fort.colony.plans.sagging:
        due, cell = _weakest(fort)
        days = max((due - fort.world.now) // DAY, 0)
        severity = Severity.DANGER if days <= DANGEROUS_DAYS else Severity.WARNING
        yield Alert(
            f"Cave-in in {counted(days, 'day')}" if days else "Cave-in today", cell, severity, _advice(fort)
        )
