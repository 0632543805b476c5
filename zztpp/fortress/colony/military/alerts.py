"""The standing alerts about squads, the refuge and prisoners."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats.pace import enemies_come, pressure
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.shooting import BOLT, CROSSBOW

from .alarm import room_in_refuge
from .gear import WEAPON, lacking
from .prisoners import captives, is_jailed
from .squads import has_soldiers, members, place_of

MILITARY_KEY = "m"
TOO_MANY_FOR_TRAPS = 5
"""The size of raid from which a passage of traps is no longer enough."""


@standing_alert
def no_soldiers(fort: Fort) -> Iterator[Alert]:
    if has_soldiers(fort) or not enemies_come(fort):
        return
    if (drawn := pressure(fort)) >= TOO_MANY_FOR_TRAPS:
        advice = (
            f"Raids will be about {drawn} strong, and they learn their way round traps. "
            "Press M, then D, to draft some, and order swords, mail and helms with O."
        )
        yield Alert("No soldiers", advice=advice)


@standing_alert
def soldiers_unarmed(fort: Fort) -> Iterator[Alert]:
    lacks = [(dwarf, lacking(fort, dwarf)) for dwarf in fort.dwarves.values()]
    if unarmed := [dwarf for dwarf, slots in lacks if WEAPON in slots or CROSSBOW in slots]:
        advice = "Order weapons or crossbows with O. M shows who lacks what."
        yield Alert(f"{counted(len(unarmed), 'soldier')} unarmed", unarmed[0].cell, advice=advice)
    if spent := [dwarf for dwarf, slots in lacks if BOLT in slots and CROSSBOW not in slots]:
        yield Alert(f"{len(spent)} without bolts", spent[0].cell, advice="Order bolts with O.")


@standing_alert
def posts_out_of_reach(fort: Fort) -> Iterator[Alert]:
    components, military = fort.ground.components, fort.colony.military
    for squad in military.squads.values():
        post = place_of(fort, squad)
        if post and components[post] != components[fort.home] and members(fort, squad):
            advice = f"{squad.name} has no way there from the meeting place."
            yield Alert("Post out of reach", post, Severity.NOTICE, advice)
    if military.refuge and not room_in_refuge(fort):
        advice = "Dig a way to it, or mark another with M."
        yield Alert("Refuge out of reach", military.refuge[0], advice=advice)


@standing_alert
def prisoners_held(fort: Fort) -> Iterator[Alert]:
    held, prisoners = captives(fort), fort.colony.military.prisoners
    if outside := [captive for captive in held if not is_jailed(fort, captive)]:
        advice = "Haulers lead each to a free tile of a jail, which Q marks out. M decides their fate."
        yield Alert(f"{counted(len(outside), 'prisoner')} unjailed", outside[0].cell, advice=advice)
    elif waiting := sum(not prisoners[captive.id].fate for captive in held):
        yield Alert(f"{counted(waiting, 'prisoner')} to judge", severity=Severity.NOTICE, key=MILITARY_KEY)
