"""Households that come to the fortress from the world's sites."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.history.records import Site
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Person

from .relations import PARENT, SIBLING, SPOUSE, relation

TRADES_A_MIGRANT = 3
MARRIED_SHARE = 0.65
"""Of households with two grown dwarves. The others are siblings."""
CHILDREN_ODDS, CHILDS_AGE_ODDS = (4, 4, 2), (1,) * (ADULT_AGE - 4) + (3, 4, 5)
"""The odds of a couple's bringing 0, 1 or 2 children, and of each age from 1 up."""
YOUNGEST_PARENT = ADULT_AGE + 3


def bring_household(
    fort: Fort, home: Site, cause: Cause | None, grown: int = 2, kin_of: Person | None = None
) -> list[Creature]:
    """Bring so many grown dwarves of one family, with any children, from a site to the edge of the map.

    The site's population falls by as many. Fewer come, or none, if it would be emptied, if the fortress is
    full, or if there is no way in. Announcing them is left to the caller; `cause` is why they come. The
    first is a sibling of `kin_of`, if that is given.
    """
    entry, dice = edge_cell(fort, fort.colony.meeting), fort.dice
    room = min(home.population - 1, fort.raws.tuning.most_settlers - len(fort.dwarves)) if entry else 0
    is_couple = grown > 1 and dice.chance(MARRIED_SHARE)
    children = dice.weighted(range(len(CHILDREN_ODDS)), CHILDREN_ODDS) if is_couple else 0
    ages = sorted(dice.weighted(range(1, ADULT_AGE), CHILDS_AGE_ODDS) for _ in range(children))
    members: list[Person] = []

    def add(family: list[tuple[Person, str]], age: int | None = None, female: bool | None = None) -> None:
        if len(members) < room:
            born = None if age is None else fort.world.now - age * YEAR - dice.between(0, 330) * DAY
            is_grown = age is None or age >= ADULT_AGE
            trades = dice.shuffled(fort.raws.trades)[:TRADES_A_MIGRANT] if is_grown else []
            dwarf = new_dwarf(fort, entry, trades, Origin(home, born, female, family, cause))
            members.append(fort.people[dwarf.id])
            members[-1].arrival = cause

    def parents_age() -> int | None:
        return ages[-1] + YOUNGEST_PARENT + dice.between(0, 10) if ages else None

    add(_with_siblings(fort, kin_of) if kin_of else [], parents_age())
    if not members:
        return []
    head = members[0]
    if is_couple:
        add([(head, SPOUSE)], parents_age(), not head.female)
    parents = [(parent, PARENT) for parent in members]
    for _ in range(grown - len(members)):
        add(_with_siblings(fort, head))
    first_child = len(members)
    for age in reversed(ages):
        add(parents + [(child, SIBLING) for child in members[first_child:]], age)
    home.population -= len(members)
    return [fort.dwarves[person.id] for person in members]


def _with_siblings(fort: Fort, person: Person) -> list[tuple[Person, str]]:
    others = (fort.people[number] for number in person.ties)
    siblings = [other for other in others if relation(fort, person, other) == SIBLING]
    return [(sibling, SIBLING) for sibling in (person, *siblings)]
