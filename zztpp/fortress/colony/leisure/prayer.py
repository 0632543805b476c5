"""Prayer, which in a temple eases what weighs on a dwarf."""

from __future__ import annotations

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import PIOUS, has_trait
from zztpp.fortress.colony.rooms.records import TEMPLE
from zztpp.fortress.colony.rooms.worth import grade, room_at
from zztpp.fortress.colony.society.time_together import spend_time
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import post
from zztpp.fortress.site.thoughts import burdens, thought_kind

from .free_time import Leisure, begin, company_of, leisure_kind, place_in
from .gathering import PassedTheTime
from .table import pastime

SORROW = -25
"""A thought as bad as this sends anyone to the temple."""
PRAYED = thought_kind("prayed", "prayed in the temple", 1)
PIOUS_BONUS = 5
NO_TEMPLE = thought_kind("no temple", "has had no temple to pray in", -10, "a temple")


class Pray(Leisure, tag="pray"):
    pass


def _wish_to_pray(fort: Fort, dwarf: Creature) -> int:
    if has_trait(fort, dwarf, PIOUS):
        return 40
    if not fort.rooms.of_kind(TEMPLE):
        return 0
    return 20 if any(thought.worth <= SORROW for thought in settler(dwarf).thoughts) else 2


@pastime(_wish_to_pray)
def go_to_pray(fort: Fort, dwarf: Creature) -> bool:
    """With no temple, the pious pray where they are."""
    place = place_in(fort, dwarf, TEMPLE)
    return bool(place or has_trait(fort, dwarf, PIOUS)) and begin(fort, dwarf, Pray(cell=place))


@leisure_kind(Pray, "praying")
def finish_prayer(fort: Fort, dwarf: Creature, job: Pray) -> None:
    is_pious = has_trait(fort, dwarf, PIOUS)
    if not (temple := room_at(fort, dwarf.cell, TEMPLE)):
        if is_pious and fort.age > SEASON:
            post(fort, PassedTheTime(dwarf, [NO_TEMPLE()]))
        return
    splendour = grade(fort, temple)
    for heaviest in burdens(fort.world, dwarf)[:1]:
        heaviest.worth = min(heaviest.worth + 1 + splendour, 0)
    post(fort, PassedTheTime(dwarf, [PRAYED(bonus=PIOUS_BONUS + splendour if is_pious else 0)]))
    if company := company_of(fort, dwarf):
        spend_time(fort, dwarf, fort.dice.pick(company), "praying together")
