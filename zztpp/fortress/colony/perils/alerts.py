"""The standing alerts about perils."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.rooms.records import HOSPITAL
from zztpp.fortress.colony.rooms.worth import rooms_of
from zztpp.fortress.colony.work.supplies import may_do
from zztpp.fortress.prose import capital, counted, listed

from . import beasts
from .coming import is_coming
from .dead import DEAD, unburied
from .fires import FightFire
from .plague import has_clean_water
from .pyres import FUELS, pyres_built


@standing_alert
def fire_burning(fort: Fort) -> Iterator[Alert]:
    if burning := fort.fires.burning:
        nearest = min(burning, key=lambda cell: fort.ground.distance(cell, fort.colony.meeting))
        advice = "Water is being carried to it."
        if not fort.jobs.of_kind(FightFire):
            advice = "Nobody is fighting it: it is out in the wilds, or no well or river is near."
        yield Alert(f"Fire: {counted(len(burning), 'tile')}", nearest, Severity.DANGER, advice)


@standing_alert
def beasts_hunting(fort: Fort) -> Iterator[Alert]:
    if pack := fort.colony.perils.pack:
        here = filter(None, map(fort.creatures.sides["wild"].get, pack.members))
        if hungry := [beast for beast in here if beast.leaves > fort.world.now]:
            who = counted(len(hungry), pack.species, fort.raws.plural(pack.species))
            yield Alert(f"{who} hunting", hungry[0].cell, Severity.DANGER, beasts.ADVICE)


@standing_alert
def child_in_a_sack(fort: Fort) -> Iterator[Alert]:
    for snatcher, number in fort.colony.perils.snatched.items():
        if snatcher in fort.creatures.sides["foe"] and (child := fort.dwarves.get(number)):
            advice = "Post a squad in its way, or have a dog there, before it reaches the edge of the map."
            yield Alert("A child is being taken", child.cell, Severity.DANGER, advice)


@standing_alert
def corpses_may_rise(fort: Fort) -> Iterator[Alert]:
    if (fort.colony.perils.curse or is_coming(fort, DEAD)) and (corpses := unburied(fort)):
        advice = "Build coffins for your own dead, and a pyre for strangers."
        if pyres_built(fort):
            has_fuel = any(fort.items.free[kind] for kind in FUELS)
            advice = (
                "Enter on the pyre chooses whom it burns." if has_fuel else "The pyre needs logs or fuel."
            )
        yield Alert(f"{counted(len(corpses), 'corpse')} may rise", corpses[0].cell, Severity.DANGER, advice)


@standing_alert
def crop_blighted(fort: Fort) -> Iterator[Alert]:
    if blight := fort.colony.perils.blight:
        days = counted(max((blight.until - fort.world.now) // DAY, 1), "more day")
        advice = f"{capital(blight.crop)} will die for {days}. Sow another crop."
        yield Alert(f"Blight: {blight.crop}", next(iter(blight.tiles), 0), advice=advice)


@standing_alert
def sick_with_the_plague(fort: Fort) -> Iterator[Alert]:
    perils = fort.colony.perils
    if perils.plague and (sick := [dwarf for dwarf in fort.dwarves.values() if perils.is_sick(dwarf.id)]):
        cares = {
            "a hospital": rooms_of(fort, HOSPITAL),
            "a nurse": any(may_do(dwarf, "nursing") for dwarf in fort.dwarves.values()),
            "a well with water": has_clean_water(fort),
        }
        lacking = [care for care, is_given in cares.items() if not is_given]
        advice = f"They need {listed(lacking)}." if lacking else "They have a hospital, nurses and a well."
        yield Alert(f"{len(sick)} sick with plague", sick[0].cell, Severity.DANGER, advice)
