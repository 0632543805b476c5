"""What someone could know: by kin, distance, age, trade and fame."""

from __future__ import annotations

from enum import IntEnum

from zztpp.fortress.adventure.folk.people import (
    CHILD,
    GUARD,
    RULER,
    SELLSWORD,
    TRAVELLER,
    bond_between,
    fortress_life,
    is_ruler,
    trade_of,
    traits_of,
)
from zztpp.fortress.adventure.folk.records import Subject
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.colony.people import traits
from zztpp.fortress.history.records import Event, Figure, Site, Treasure
from zztpp.fortress.world import World

REACH_OF_TRAITS = {traits.CURIOUS: 6, traits.GREGARIOUS: 4, traits.LONER: -3, traits.LAZY: -2}
REACH_OF_TRADES = {
    "innkeeper": 12,
    RULER: 12,
    TRAVELLER: 8,
    SELLSWORD: 8,
    "grocer": 5,
    "hunter": 3,
    CHILD: -7,
}
FIGHTERS, CRAFTERS = (GUARD, SELLSWORD, "hunter"), ("smith", "smelter", "jeweller", "mason", "carpenter")
PROFESSIONAL_INTEREST = 12
"""Fighters know of dangers, and crafters of artifacts, so many squares farther off."""
FAME_OF_RULERS, FAME_OF_MONSTERS, FAME_A_KILL, FAME_OF_FORTRESSES, FAME_OF_ARTIFACTS = 8, 16, 3, 25, 2
HEADS_A_SQUARE = 15
YEARS_A_SQUARE = 2
"""What ended before someone was born is a square farther off for each so many years."""
HEARSAY_REACH = 2
"""Hearsay goes this many times as far as knowledge."""


class Knowing(IntEnum):
    NOTHING = 0
    HEARSAY = 1
    WELL = 2


def record_of(world: World, subject: Subject) -> Figure | Site | Treasure:
    record: Figure | Site | Treasure = getattr(world.history, f"{subject.sort}s")[subject.id]
    return record


def events_of(world: World, treasure: Treasure) -> list[Event]:
    return [event for event in world.history.events if event.treasure == treasure.id]


def seat_of(world: World, subject: Subject) -> Site:
    """Return the site at which most is known of something."""
    history, record = world.history, record_of(world, subject)
    if isinstance(record, Treasure):
        return history.sites[history.figures[record.maker].home if record.site is None else record.site]
    return history.sites[record.home] if isinstance(record, Figure) else record


def knows(adventure: Adventure, speaker: Figure | None, subject: Subject) -> Knowing:
    """Tell how much someone knows. A stranger on the road knows what a traveller here would."""
    world, record = adventure.world, record_of(adventure.world, subject)
    if speaker and _is_close(adventure, speaker, record):
        return Knowing.WELL
    home = world.history.sites[speaker.home].square if speaker else adventure.journey.square
    trade = trade_of(adventure, speaker) if speaker else TRAVELLER
    reach = world.raws.tuning.folk.known_squares + REACH_OF_TRADES.get(trade, 0) + _fame(world, record)
    seat = seat_of(world, subject)
    if trade in (CRAFTERS if isinstance(record, Treasure) else () if is_town(world, seat) else FIGHTERS):
        reach += PROFESSIONAL_INTEREST
    far = world.land.distance(home, seat.square)
    if speaker:
        reach += sum(REACH_OF_TRAITS.get(trait, 0) for trait in traits_of(adventure, speaker))
        if (end := _end_of(record)) is not None:
            far += max(speaker.born - world.history.events[end].year, 0) // YEARS_A_SQUARE
    return (
        Knowing.WELL if far <= reach else Knowing.HEARSAY if far <= reach * HEARSAY_REACH else Knowing.NOTHING
    )


def _is_close(adventure: Adventure, speaker: Figure, record: Figure | Site | Treasure) -> bool:
    """Tell whether something has been part of the speaker's own life."""
    history = adventure.world.history
    life = fortress_life(adventure.legacy, speaker)
    if isinstance(record, Treasure):
        robbed = (event.site for event in events_of(adventure.world, record) if event.year >= speaker.born)
        return speaker.home in robbed or _is_close(adventure, speaker, history.figures[record.maker])
    if isinstance(record, Site):
        homes = (history.figures[foe].home for foe in speaker.grudges)
        return record.id in (speaker.home, life and life[0].subject, *homes)
    other_life = life and fortress_life(adventure.legacy, record)
    is_comrade = bool(life and other_life and other_life[0] is life[0])
    is_near = record is speaker or record.id in speaker.grudges or record is adventure.figure
    return is_near or is_comrade or bool(bond_between(adventure, speaker, record))


def _fame(world: World, record: Figure | Site | Treasure) -> int:
    """Return how many squares farther than usual something is known."""
    if isinstance(record, Treasure):
        is_fortress_work = bool(world.history.figures[record.maker].played)
        return FAME_OF_FORTRESSES if is_fortress_work else FAME_OF_ARTIFACTS * len(events_of(world, record))
    if isinstance(record, Site):
        dwellers = max((_fame(world, figure) for figure in world.history.residents(record)), default=0)
        return (
            FAME_OF_FORTRESSES
            if record.facts.is_played
            else max(record.population // HEADS_A_SQUARE, dwellers)
        )
    is_monster = world.raws.creatures[record.race].role in ("dragon", "wizard")
    fame = FAME_OF_MONSTERS * is_monster + FAME_OF_RULERS * is_ruler(world, record)
    return fame + FAME_A_KILL * len(record.kills)


def _end_of(record: Figure | Site | Treasure) -> int | None:
    return record.death if isinstance(record, Figure) else record.ruined if isinstance(record, Site) else None
