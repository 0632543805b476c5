"""The numbers for making an adventurer, and for what it leaves behind. Their data file explains each."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent

Points = Annotated[int, Meta(ge=-100, le=100)]
Amount = Annotated[int, Meta(ge=0, le=1000)]
Level = Annotated[int, Meta(ge=0, le=15)]


class HeroSkill(Entry):
    about: str
    cost: Few
    usual: Level = 0


class HeroTrait(Entry):
    about: str
    cost: Points
    skills: dict[str, Annotated[int, Meta(ge=-15, le=15)]] = {}
    welcome: Points = 0
    coins: Amount = 0
    quality: Annotated[int, Meta(ge=0, le=4)] = 0
    numbness: Percent = 0
    places_known: Amount = 0


class Outfit(Entry):
    called: str
    cost: Points
    items: dict[str, Annotated[int, Meta(ge=1, le=20)]] = {}


class LivesTuning(Entry):
    points: Amount
    coins_a_point: Amount
    most_level: Level
    past_levels: Level
    past_coins: Amount
    past_welcome: Points
    hatred_levels: Level
    fear_levels: Level
    vengeance_points: Amount
    points_a_tale: Amount
    veteran_days: Count
    guest_days: Count
    respite_years: Amount
    skills: dict[str, HeroSkill]
    traits: dict[str, HeroTrait]
    kit: dict[str, Annotated[list[Outfit], Meta(min_length=1)]]
