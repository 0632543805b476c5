"""The numbers for talk, opinions, companions and quests."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent

Opinion = Annotated[int, Meta(ge=-100, le=100)]
Some = Annotated[int, Meta(ge=0, le=1000)]


class DeedFacts(Entry):
    worth: Opinion
    """What it adds to the opinion of a stranger who hears of it."""
    reach: Some
    """How many squares the rumour travels."""
    fine: Some = 0
    """What the guards ask for it. With none, it is no crime."""


class Deeds(Entry):
    slaying: DeedFacts
    great_slaying: DeedFacts
    rescue: DeedFacts
    service: DeedFacts
    mercy: DeedFacts
    cruelty: DeedFacts
    failure: DeedFacts
    theft: DeedFacts
    robbery: DeedFacts
    assault: DeedFacts
    murder: DeedFacts


class FolkTuning(Entry):
    townsfolk: Annotated[int, Meta(ge=1, le=16)]
    known_squares: Few
    rumour_days_a_square: Few
    deeds_fade_years: Few
    warm_opinion: Opinion
    refusing_opinion: Opinion
    best_discount: Percent
    worst_markup: Some
    guards_patience: Count
    avenger_chance: Percent
    most_companions: Annotated[int, Meta(ge=0, le=8)]
    wage: Some
    wage_days: Count
    ration_days: Count
    disgust: Opinion
    most_quests: Few
    offers_a_town: Annotated[int, Meta(ge=1, le=5)]
    quiet_days: Some
    farthest_quest_days: Count
    quest_days: Count
    quest_days_a_march: Some
    least_reward: Some
    reward_a_foe: Some
    reward_a_day: Some
    artifact_reward: Percent
    deeds: Deeds
