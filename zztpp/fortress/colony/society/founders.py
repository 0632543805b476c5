"""The ties that the founders bring with them, so that something is brewing from the first day."""

from __future__ import annotations

from itertools import combinations

from zztpp.fortress.colony.embarking import Embarked
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import (
    BRAWLER,
    VENGEFUL,
    has_trait,
)
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.people import Tie

from .family.courtship import could_love
from .relations import (
    FRIEND,
    RIVAL,
    relate,
    those,
    warm,
)
from .time_together import liking

FONDNESS, AN_OLD_DEBT = 15, -35


@reacts(Embarked, on=Fort)
def tie_founders(fort: Fort, event: Embarked) -> None:
    """Two are sweet on each other, two have an old score, and each of the rest has an old friend."""
    fort.colony.society.last_fight = fort.world.now  # There is too much to do at first for fighting.
    founders = list(fort.dwarves.values())
    for founder in founders:
        fort.people[founder.id].arrival = event.id

    def affinity(pair: tuple[Creature, Creature]) -> int:
        return liking(fort, *pair) + liking(fort, *reversed(pair))

    def friction(pair: tuple[Creature, Creature]) -> int:
        tempers = sum(has_trait(fort, dwarf, trait) for dwarf in pair for trait in (BRAWLER, VENGEFUL))
        return 10 * tempers - affinity(pair)

    pairs = sorted(combinations(founders, 2), key=affinity, reverse=True)
    if sweethearts := next((pair for pair in pairs if could_love(fort, *pair)), None):
        pairs.remove(sweethearts)
        relate(fort, *sweethearts, FRIEND)
        for one, other in (sweethearts, sweethearts[::-1]):
            warm(fort, one, other, FONDNESS, event.id, "the long road here")
    if pairs:
        pairs.remove(foes := max(pairs, key=friction))
        for one, other in (foes, foes[::-1]):
            fort.people[one.id].ties[other.id] = Tie(AN_OLD_DEBT, RIVAL, event.id, "an old debt", AN_OLD_DEBT)
    for one, other in pairs:
        if not (those(fort, one, FRIEND) and those(fort, other, FRIEND)):
            relate(fort, one, other, FRIEND, event.id, "their youth together")
