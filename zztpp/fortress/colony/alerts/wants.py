"""The standing alerts about what the dwarves lack: drink, food, beds, care and burial."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.dwarves.troubles import GRACE_DAYS
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.society.relations import is_infant
from zztpp.fortress.colony.work.supplies import MOURNED_CORPSE, candidates
from zztpp.fortress.colony.workshops import lacking
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.healing import needs_nursing
from zztpp.fortress.site.creatures.nourishment import GOOD_DRINK, HUNGER, THIRST, feels
from zztpp.fortress.site.entities import settler

from . import Alert, Severity, standing_alert

LOW_DAYS = 28
"""Stores that will not last this long are running out."""
BREW = "Build a still, and order ale with O. It takes 2 plants and a barrel."
GROW = "Build a farm on soil, gather shrubs with G, or build a fishery."


def in_store(fort: Fort, need: str) -> int:
    return sum(len(fort.stock[kind]) for kind in fort.raws.foods[need])


def days_of_stores(fort: Fort, need: str) -> int:
    """Return how long the drink or the food would last if no more were made."""
    return in_store(fort, need) * fort.raws.needs[need].days // max(len(fort.dwarves), 1)


def _workshop(fort: Fort, kind: str) -> int:
    """Return the cell of a building of this kind, or else the meeting place."""
    return next((building.cell for building in fort.buildings.built(kind)), fort.colony.meeting)


def _how_to_brew(fort: Fort) -> str:
    """One who has a still and an order needs to hear what is wrong with those."""
    drinks, recipes = fort.raws.foods[THIRST], fort.raws.recipes
    order = next((order for order in fort.colony.orders if recipes[order.recipe].makes in drinks), None)
    if not order:
        return BREW
    if lack := lacking(fort, order):
        return f"The order for {order.recipe} waits: {lack}."
    return f"The order for {order.recipe} falls behind. Raise it with O, or find more stills and brewers."


@standing_alert
def ale_running_out(fort: Fort) -> Iterator[Alert]:
    if not in_store(fort, THIRST):
        thoughts = (thought for dwarf in fort.dwarves.values() for thought in settler(dwarf).thoughts)
        drinks = [thought.moment for thought in thoughts if thought.kind == GOOD_DRINK.name]
        days = (fort.world.now - max(drinks, default=fort.world.now)) // DAY
        text = f"No ale for {counted(days, 'day')}" if days else "No ale"
        yield Alert(text, _workshop(fort, "still"), Severity.WARNING, _how_to_brew(fort))
    elif (days := days_of_stores(fort, THIRST)) < LOW_DAYS:
        text = f"Ale for only {counted(max(days, 1), 'day')}"
        yield Alert(text, _workshop(fort, "still"), Severity.NOTICE, _how_to_brew(fort))


@standing_alert
def food_running_out(fort: Fort) -> Iterator[Alert]:
    if not in_store(fort, HUNGER):
        yield Alert("No food", _workshop(fort, "farm"), Severity.DANGER, GROW)
    elif (days := days_of_stores(fort, HUNGER)) < LOW_DAYS:
        yield Alert(f"Food for only {counted(max(days, 1), 'day')}", _workshop(fort, "farm"), advice=GROW)


@standing_alert
def going_without(fort: Fort) -> Iterator[Alert]:
    for need, state, stores in ((THIRST, "parched", "drink"), (HUNGER, "starving", "food")):
        if dwarves := [
            dwarf for dwarf in fort.dwarves.values() if feels(fort.world, dwarf, need, GRACE_DAYS)
        ]:
            advice = f"They will die unless there is {stores} that they can walk to."
            yield Alert(f"{len(dwarves)} {state}", dwarves[0].cell, Severity.DANGER, advice)


@standing_alert
def too_few_beds(fort: Fort) -> Iterator[Alert]:
    """Spouses may share a bed, and an infant needs none."""
    sleepers = [dwarf for dwarf in fort.dwarves.values() if not is_infant(fort, dwarf)]
    bedless = [dwarf for dwarf in sleepers if settler(dwarf).bed not in fort.buildings]
    if (short := len(bedless) - sum(not bed.owner for bed in fort.buildings.built("bed"))) > 0:
        severity = Severity.WARNING if fort.site and fort.age > MONTH else Severity.NOTICE
        advice = "Order beds from a carpenter with O, and then place them with B."
        yield Alert(f"{short} without beds", bedless[0].cell, severity, advice)


@standing_alert
def untended_wounds(fort: Fort) -> Iterator[Alert]:
    if patients := [dwarf for dwarf in fort.dwarves.values() if needs_nursing(dwarf)]:
        advice = "Untended wounds can fester. Someone needs the labour nursing, and a way to them."
        yield Alert(f"{len(patients)} hurt, untended", patients[0].cell, advice=advice)


@standing_alert
def unburied(fort: Fort) -> Iterator[Alert]:
    if corpses := list(candidates(fort, MOURNED_CORPSE).values()):
        advice = "The unburied haunt the living. Order coffins from a mason with O, and place them with B."
        yield Alert(f"{len(corpses)} unburied", corpses[0], advice=advice)
