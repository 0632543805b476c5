"""What keeping company does to two dwarves, by how their traits suit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Event, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene

from .relations import FRIENDSHIP, KIN, RIVALRY, SPOUSE, Someone, is_infant, relation, shuns, warm, warmth

MEETING_DAYS = 5
"""However often two dwarves meet, it counts once in so many days."""
USUAL_LIKING, SHARED_TRAIT, CLASH = 4, 2, -7
GRATING = (
    (traits.DILIGENT, traits.LAZY),
    (traits.PERFECTIONIST, traits.LAZY),
    (traits.BRAVE, traits.COWARD),
    (traits.LONER, traits.GREGARIOUS),
    (traits.LONER, traits.MUSICAL),
    (traits.PIOUS, traits.DRUNKARD),
    (traits.PIOUS, traits.GREEDY),
    (traits.GLOOMY, traits.ROMANTIC),
    (traits.STOIC, traits.VAIN),
    (traits.GLUTTON, traits.GREEDY),
    (traits.BRAWLER, traits.VENGEFUL),
    (traits.VAIN, traits.VAIN),
    (traits.AMBITIOUS, traits.AMBITIOUS),
    (traits.BRAWLER, traits.BRAWLER),
)
FAULTS = {
    traits.AMBITIOUS: "scheming",
    traits.BRAVE: "bravado",
    traits.BRAWLER: "temper",
    traits.COWARD: "cowardice",
    traits.DILIGENT: "nagging",
    traits.DRUNKARD: "drinking",
    traits.GLOOMY: "moping",
    traits.GLUTTON: "gluttony",
    traits.GREEDY: "greed",
    traits.GREGARIOUS: "chatter",
    traits.LAZY: "idleness",
    traits.LONER: "sullenness",
    traits.MUSICAL: "endless singing",
    traits.PERFECTIONIST: "fussing",
    traits.PIOUS: "preaching",
    traits.ROMANTIC: "mooning",
    traits.STOIC: "coldness",
    traits.VAIN: "vanity",
    traits.VENGEFUL: "spite",
}
"""What each of those traits is called by someone on whom it grates."""
CHARM = {traits.KIND: 2, traits.GREGARIOUS: 1, traits.GLOOMY: -1, traits.BRAWLER: -1}
"""What a trait adds to anyone's liking for its owner."""


@dataclass
class SpentTime(Event):
    """Two dwarves have kept company. Love, quarrels and gossip come of it."""

    one: Creature
    other: Creature
    doing: str


def clash(scene: Scene, one: Someone, other: Someone) -> tuple[str, str] | None:
    """Return a trait of the one and a trait of the other that grate, if any do."""
    own, others = scene.people[one.id].traits, scene.people[other.id].traits
    pairs = (pair for a, b in GRATING for pair in ((a, b), (b, a)))
    return next(((a, b) for a, b in pairs if a in own and b in others), None)


def liking(scene: Scene, one: Someone, other: Someone) -> int:
    """Return how much the one warms to the other each time that they meet."""
    own, others = scene.people[one.id].traits, scene.people[other.id].traits
    charm = sum(CHARM.get(trait, 0) for trait in others)
    if clash(scene, one, other):
        return USUAL_LIKING + CLASH + charm
    return USUAL_LIKING + SHARED_TRAIT * sum(trait in own for trait in others) + charm


def spend_time(
    fort: Fort, one: Creature, other: Creature, doing: str = "long talks", cause: Cause | None = None
) -> None:
    """Say that two dwarves have kept company. `doing` must read well after "friends through"."""
    tie, now = fort.people[one.id].ties.get(other.id), fort.world.now
    if one is other or (tie and now - tie.met < MEETING_DAYS * DAY):
        return
    if any(dwarf.id not in fort.dwarves or is_infant(fort, dwarf) for dwarf in (one, other)):
        return
    for dwarf, companion in ((one, other), (other, one)):
        amount = 0 if shuns(fort, dwarf, companion) else liking(fort, dwarf, companion)
        if amount > 0:
            warm(fort, dwarf, companion, amount, cause, doing)
        elif (grating := clash(fort, dwarf, companion)) and _can_cool(fort, dwarf, companion):
            warm(fort, dwarf, companion, amount, cause, _name_clash(fort, companion, grating[1]))
        if tie := fort.people[dwarf.id].ties.get(companion.id):
            tie.met = now
    post(fort, SpentTime(one, other, doing, cause=cause))


def spend_time_in_company(
    fort: Fort, company: Sequence[Creature], doing: str, cause: Cause | None = None
) -> None:
    """Say that a group has been together, as at a feast. Each gets to know the two who sit beside it."""
    seated = fort.dice.shuffled(company)
    for index, dwarf in enumerate(seated):
        spend_time(fort, dwarf, seated[index - 1], doing, cause)


def _can_cool(scene: Scene, one: Creature, other: Creature) -> bool:
    """Grating traits make rivals of strangers, but a family puts up with them."""
    coolest = FRIENDSHIP if relation(scene, one, other) in (SPOUSE, *KIN) else RIVALRY
    return warmth(scene, one, other) > coolest


def _name_clash(scene: Scene, dwarf: Creature, trait: str) -> str:
    return f"{scene.name_of(dwarf)}'s {FAULTS[trait]}"
