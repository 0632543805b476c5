"""The numbers for cave-ins and for ranks."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent, Words

Achievement = Literal[
    "dwarves", "wealth", "rooms", "goods", "machines", "soldiers", "masters", "artifacts", "caverns"
]
FavourName = Literal["caravan", "veterans", "peace"]


class PlansTuning(Entry):
    roof_reach: Few
    dust_days: Count
    days_between_falls: Count
    fall_reach: Few
    favour_days: Count
    caravan_days: Count
    veterans: Few
    veterans_skill: Annotated[int, Meta(ge=0, le=15)]
    peace_days: Count
    noble_demand_days: Count


class Rank(Entry):
    level: Percent
    needs: dict[Achievement, Annotated[int, Meta(ge=1, le=100_000_000)]] = {}
    builds: dict[str, Count] = {}
    makes: dict[str, Count] = {}
    favours: tuple[FavourName, ...] = ()
    tribute: Percent = 0
    due: Percent = 0
    pressure: Percent = 0
    noble: tuple[Words, Words] | None = None
    """The title of a male, and of a female."""
    room_grade: Annotated[int, Meta(ge=0, le=5)] = 0
