"""The table of memories: the events of history that can leave each kind, and what it does to a dwarf."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.history import event_kinds as kinds
from zztpp.fortress.history.event_kinds import EventKind
from zztpp.fortress.history.records import Event
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.world import World

EARLIEST_MEMORY, APPRENTICE_AGE = 4, 10
FIGHTING, A_TRADE = "fighting", "a trade"
"""A memory that teaches A_TRADE teaches the craft of the event's treasure, or else one of the dwarf's own."""


class Youth(NamedTuple):
    """What decides which events can have touched a dwarf."""

    world: World
    places: list[int]
    """Its birthplace and its home."""
    people: int | None
    """The group that it belonged to."""


Touches = Callable[[Youth, Event], bool]


def _at_home(youth: Youth, event: Event) -> bool:
    return event.site in youth.places


def _by_own_people(youth: Youth, event: Event) -> bool:
    return event.group is not None and event.group == youth.people


def _against_own_people(youth: Youth, event: Event) -> bool:
    return event.other_group is not None and event.other_group == youth.people


def _against_home(youth: Youth, event: Event) -> bool:
    return _at_home(youth, event) and not _by_own_people(youth, event)


def _killed_some_of_own(youth: Youth, event: Event) -> bool:
    return event.dead > 0 and _against_own_people(youth, event)


def _anywhere(youth: Youth, event: Event) -> bool:
    return True


@dataclass(frozen=True)
class MemoryKind:
    name: str
    """It is stored in saves, so it must not change."""
    wording: str
    """It follows "She". Beside the slots of history/narration.py it may use {own} for "her", and {about}."""
    events: tuple[EventKind, ...]
    touches: Touches
    weight: int
    """How likely it is to be what the dwarf remembers."""
    ages: range = range(EARLIEST_MEMORY, 100_000)
    teaches: str = ""
    wish: str = ""
    """The wish that it leaves the dwarf with, more often than not."""
    fears: bool = False
    hates: bool = False
    """These two are of the race of the event's actor."""


MEMORIES: dict[str, MemoryKind] = {}


def declare(*memories: MemoryKind) -> None:
    MEMORIES.update((memory.name, memory) for memory in memories)


_BATTLES, _FALLS = (kinds.RAID, kinds.REPULSE), (kinds.SACK, kinds.CONQUER)
_CHILD, _GROWN = range(EARLIEST_MEMORY, ADULT_AGE), range(ADULT_AGE, 100_000)
_OLD_ENOUGH = range(APPRENTICE_AGE, 100_000)
declare(
    MemoryKind(
        "defended",
        "fought in the defence of {site} against {actor}",
        _BATTLES,
        _against_home,
        20,
        _GROWN,
        teaches=FIGHTING,
    ),
    MemoryKind(
        "marched",
        "marched with {actor} against {site}",
        _BATTLES,
        _by_own_people,
        15,
        _GROWN,
        teaches=FIGHTING,
        wish="soldier",
    ),
    MemoryKind(
        "lost kin",
        "lost {own} {about} when {actor} attacked {site}",
        _BATTLES,
        _killed_some_of_own,
        7,
        wish="revenge",
        hates=True,
    ),
    MemoryKind(
        "hid", "hid in a cellar while {actor} attacked {site}", _BATTLES, _against_home, 6, _CHILD, fears=True
    ),
    MemoryKind(
        "fled",
        "fled with nothing when {site} fell to {actor}",
        _FALLS,
        _against_home,
        40,
        wish="room",
        fears=True,
    ),
    MemoryKind(
        "left home",
        "followed {actor} out of {site}, which was left empty",
        (kinds.FLEE,),
        _at_home,
        30,
        wish="room",
    ),
    MemoryKind(
        "saw slain",
        "mourned {other}, whom {actor} slew at {site}",
        (kinds.SLAY,),
        _against_own_people,
        5,
        wish="revenge",
        hates=True,
    ),
    MemoryKind(
        "cheered",
        "heard how {actor} slew {other} at {site}, and longed to do the like",
        (kinds.SLAY,),
        _by_own_people,
        6,
        wish="soldier",
    ),
    MemoryKind(
        "settled",
        "helped {actor} to dig the first halls of {site}",
        (kinds.FOUND, kinds.RESETTLE),
        _at_home,
        12,
        _OLD_ENOUGH,
        teaches="mining",
        wish="strike",
    ),
    MemoryKind(
        "apprenticed",
        "was apprentice to {actor}, who made {treasure}",
        (kinds.MAKE,),
        _by_own_people,
        10,
        _OLD_ENOUGH,
        teaches=A_TRADE,
        wish="masterwork",
    ),
    MemoryKind(
        "buried a master",
        "buried {own} old teacher, {actor}, at {site}",
        (kinds.DIE_OF_AGE,),
        _at_home,
        8,
        _OLD_ENOUGH,
        teaches=A_TRADE,
        wish="craft",
    ),
    MemoryKind(
        "travelled",
        "went with {actor} and a caravan to {site}",
        (kinds.TRADE,),
        _by_own_people,
        8,
        _OLD_ENOUGH,
        wish="caverns",
    ),
    MemoryKind(
        "wedding",
        "danced at the wedding of {actor} and {other}",
        (kinds.MARRY,),
        _at_home,
        4,
        wish="marriage",
    ),
    MemoryKind(
        "crowning", "saw {actor} take the rule of {group}", (kinds.RULE,), _by_own_people, 4, wish="mayor"
    ),
    MemoryKind(
        "hoard",
        "saw {actor} come home with {treasure}",
        (kinds.CLAIM, kinds.REGAIN),
        _by_own_people,
        6,
        wish="strike",
    ),
    MemoryKind(
        "rumour",
        "heard that {actor} had attacked {site}, and took to drilling with a stick",
        _BATTLES,
        _anywhere,
        1,
        wish="soldier",
    ),
)
OLD_TALE = MemoryKind(
    "old tale",
    "grew up on the tale of how {actor} founded {site}",
    (kinds.ARRIVE, kinds.FOUND),
    _at_home,
    0,
    wish="strike",
)
"""It is for a dwarf whose own years were quiet."""
declare(OLD_TALE)
