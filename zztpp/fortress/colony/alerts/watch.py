"""The standing alerts about who is where: enemies, armies, caravans and dwarves who are cut off."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.courage import SMALL_ENEMY
from zztpp.fortress.colony.threats.armies import days_off
from zztpp.fortress.colony.trade import is_at_depot
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST
from zztpp.fortress.site.entities import Creature

from . import Alert, Severity, standing_alert


def enemies_in_sight(fort: Fort) -> list[Creature]:
    return fort.creatures.foes_in_sight()


def is_vermin(fort: Fort, foe: Creature) -> bool:
    return fort.raws.creatures[foe.species].size < SMALL_ENEMY


@standing_alert
def enemies(fort: Fort) -> Iterator[Alert]:
    """A maggot at the edge of the map must not look like a raid, or the player learns to ignore red."""
    foes = enemies_in_sight(fort)
    if raiders := [foe for foe in foes if not is_vermin(fort, foe)]:
        advice = "M sounds the alarm and gives the guard its orders. L lists the enemy."
        yield _foes_here(fort, raiders, Severity.DANGER, advice)
    elif foes:
        advice = "Anyone can kill vermin, so they need no alarm. L lists them."
        yield _foes_here(fort, foes, Severity.NOTICE, advice)


def _foes_here(fort: Fort, foes: list[Creature], severity: Severity, advice: str) -> Alert:
    nearest = min(foes, key=lambda foe: fort.ground.distance(foe.cell, fort.colony.meeting))
    is_one_race = all(foe.species == nearest.species for foe in foes)
    words = (nearest.species, fort.raws.plural(nearest.species)) if is_one_race else ("enemy", "enemies")
    return Alert(capital(f"{counted(len(foes), *words)} here"), nearest.cell, severity, advice)


@standing_alert
def armies_on_the_march(fort: Fort) -> Iterator[Alert]:
    for army in fort.colony.armies:
        if army.warning is not None and army.count:
            size, days = army.count + (army.leader is not None), counted(days_off(fort, army), "day")
            yield Alert(f"Army of {size} in {days}", key="w")


@standing_alert
def alarm_sounding(fort: Fort) -> Iterator[Alert]:
    if fort.colony.alarm:
        yield Alert("The alarm is sounding", key="m")


@standing_alert
def cut_off(fort: Fort) -> Iterator[Alert]:
    if stranded := [fort.dwarves[number] for number in fort.colony.stranded if number in fort.dwarves]:
        advice = "They have no way home. Dig one, build a stair or a floor, or unlock a door."
        yield Alert(f"{len(stranded)} cut off", stranded[0].cell, Severity.DANGER, advice)


@standing_alert
def stores_out_of_reach(fort: Fort) -> Iterator[Alert]:
    """The sidebar counts them all the same, as when a new moat has left the ale at the wagon."""
    for need, stores in ((THIRST, "Drink"), (HUNGER, "Food")):
        piles = [pile for kind in fort.raws.foods[need] if (pile := fort.items.free[kind])]
        if piles and not any(fort.ground.nearest(fort.home, pile) for pile in piles):
            advice = "There is no way to it from the meeting place. Bridge, dig or unlock one."
            yield Alert(f"{stores} out of reach", next(iter(piles[0].values())), Severity.DANGER, advice)


@standing_alert
def caravan_waiting(fort: Fort) -> Iterator[Alert]:
    for caravan in fort.colony.caravans:
        if merchant := fort.creatures.get(caravan.merchant):
            days = counted(max((caravan.leaves - fort.world.now) // DAY, 1), "day")
            if not fort.buildings.built("depot"):
                advice = f"Build a depot that it can walk to. It leaves in {days}."
                yield Alert("Caravan needs a depot", merchant.cell, advice=advice)
            elif is_at_depot(fort, caravan):
                who = capital(fort.raws.plural(merchant.species))
                text = f"{who} trade: {days}" if len(fort.colony.caravans) > 1 else f"Trade: {days} left"
                yield Alert(text, merchant.cell, Severity.NOTICE, key="t")
            else:
                advice = f"T trades once it is at the depot. It leaves in {days}."
                yield Alert("Caravan on its way", merchant.cell, Severity.NOTICE, advice)
