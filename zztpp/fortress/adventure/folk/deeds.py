"""An adventurer's deeds, and how word of them travels."""

from __future__ import annotations

from dataclasses import dataclass, field

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.people import traits
from zztpp.fortress.content.tuning.folk import DeedFacts
from zztpp.fortress.history.records import Figure
from zztpp.fortress.renown import Deed
from zztpp.fortress.site.events import Event
from zztpp.fortress.world import World


@dataclass(frozen=True)
class DeedKind:
    name: str
    """It is stored in saves, and names its numbers in tuning.toml."""
    epithet: str
    """What one who is known for it is called."""
    weights: dict[str, int] = field(default_factory=dict)
    """By trait, the percentage of its worth that it has for such a hearer."""


DEEDS: dict[str, DeedKind] = {}


def _declare(name: str, epithet: str, weights: dict[str, int]) -> DeedKind:
    DEEDS[name] = DeedKind(name, epithet, weights)
    return DEEDS[name]


SLAYING = _declare("slaying", "slayer", {traits.BRAVE: 150, traits.BRAWLER: 150, traits.VENGEFUL: 150})
GREAT_SLAYING = _declare("great_slaying", "hero", {traits.BRAVE: 150, traits.VAIN: 50})
RESCUE = _declare("rescue", "deliverer", {traits.KIND: 150, traits.ROMANTIC: 150})
SERVICE = _declare("service", "friend", {traits.DILIGENT: 150})
MERCY = _declare("mercy", "merciful", {traits.KIND: 250, traits.PIOUS: 250, traits.VENGEFUL: -150})
CRUELTY = _declare("cruelty", "butcher", {traits.KIND: 300, traits.PIOUS: 250, traits.VENGEFUL: 0})
FAILURE = _declare("failure", "oathbreaker", {traits.DILIGENT: 150, traits.PIOUS: 150, traits.LAZY: 30})
THEFT = _declare("theft", "thief", {traits.PIOUS: 150, traits.GREEDY: 30})
ROBBERY = _declare("robbery", "robber", {traits.KIND: 150, traits.GREEDY: 30})
ASSAULT = _declare("assault", "ruffian", {traits.KIND: 150, traits.BRAWLER: 30})
MURDER = _declare("murder", "murderer", {traits.KIND: 150, traits.PIOUS: 150})


@dataclass
class DeedDone(Event):
    """Rules can witness this. It is not told, since whatever the deed was has been."""

    deed: Deed


def facts_of(world: World, deed: Deed) -> DeedFacts:
    facts: DeedFacts = getattr(world.raws.tuning.folk.deeds, deed.kind)
    return facts


def note_deed(
    adventure: Adventure, kind: DeedKind, what: str, whom: Figure | None = None, people: int | None = None
) -> Deed:
    """Start a rumour from here. `what` follows "You"; `whom` and `people` were harmed or served."""
    journey = adventure.journey
    deed = Deed(kind.name, journey.figure, what, journey.square, adventure.world.now, people=people)
    if whom:
        deed.whom, deed.people = whom.id, whom.group if people is None else people
    adventure.legacy.renown.deeds.append(deed)
    hooks.tell_witnesses(adventure, DeedDone(deed))
    return deed


def has_reached(world: World, deed: Deed, square: int) -> bool:
    """Tell whether word of a deed has come to a square by now."""
    far = world.land.distance(deed.square, square)
    arrives = deed.moment + far * world.raws.tuning.folk.rumour_days_a_square * DAY
    return far <= facts_of(world, deed).reach and arrives <= world.now


def own_deeds(adventure: Adventure) -> list[Deed]:
    return [deed for deed in adventure.legacy.renown.deeds if deed.doer == adventure.journey.figure]


def known_here(adventure: Adventure) -> list[Deed]:
    """List the adventurer's deeds that have been heard of in this square."""
    return [d for d in own_deeds(adventure) if has_reached(adventure.world, d, adventure.journey.square)]
