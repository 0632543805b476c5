"""The numbers for travel, and for the places on the way."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent, Weight, Words

Days = Annotated[int, Meta(ge=0, le=30)]


class Hoard(Entry):
    worth_a_head: Weight
    goods: tuple[str, ...]
    finds: tuple[str, ...]


class SitesTuning(Entry):
    always_at_home: Few
    share_at_home: Percent
    most_at_home: Few
    sleepers_hear: Few
    dragons_hear: Few
    waking: Percent
    waking_sneaked: Percent
    fights_carry: Few
    wary_days: Count
    towns_a_tomb: Count
    towns_a_camp: Count
    outlaws: Few
    hoards: dict[str, Hoard]


class Shop(Entry):
    sells: tuple[str, ...]
    buys: tuple[str, ...]


class TownsTuning(Entry):
    markup: Annotated[int, Meta(ge=1, le=1000)]
    export_markup: Annotated[int, Meta(ge=1, le=1000)]
    offer: Percent
    poor_offer: Percent
    wealth_a_quality: Count
    bed: Weight
    round_of_drinks: Weight
    dressing: Weight
    sickbed: Weight
    sickbed_pace: Few
    longest_cure: Few
    shops: dict[str, Shop]


class EncounterFacts(Entry):
    common: Weight
    rest_days: Count
    reach: Few = 8
    odds: Percent = 50
    coins: Weight = 0


class Weather(Entry):
    sight: Words
    harm: Words
    biomes: tuple[str, ...] = ()
    seasons: tuple[str, ...] = ()
    coldest: int = -100
    warmest: int = 100
    odds: Percent = 50
    days: Days = 1
    wounds: bool = False
    guarded_by: str = ""


class RoadTuning(Entry):
    meal_days: Few
    encounter_chances: Annotated[list[Percent], Meta(min_length=1, max_length=30)]
    odds_a_level: Percent
    odds_a_companion: Percent
    odds_a_foe: Percent
    lean_odds: Percent
    hurt_odds: Percent
    safe_conduct_days: Count
    encounters: dict[str, EncounterFacts]
    weather: dict[str, Weather]
    sites: SitesTuning
    towns: TownsTuning
