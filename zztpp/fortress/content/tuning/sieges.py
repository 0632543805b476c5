"""The numbers for threats, difficulties, armies and sieges. The data files say what each means."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent, Weight, Words

Days = Annotated[int, Meta(ge=0, le=100_000)]
Scale = Annotated[int, Meta(ge=10, le=1000)]
"""A percentage of the usual."""


class SiegesTuning(Entry):
    first_pressure: Few
    pressure_a_year: Percent
    most_pressure_a_year: Few
    pressure_an_artifact: Percent
    most_from_fame: Percent
    most_from_grudges: Percent
    largest_army: Annotated[int, Meta(ge=1, le=200)]
    least_notice_days: Few
    most_notice_days: Few
    grace_days: Days
    revenge_weight: Weight
    lull_days: Days
    lull_weight: Weight
    least_led: Few
    least_for_blood: Few
    blood_share: Percent
    sackful: Few
    engages_within: Few
    losses_borne: Percent
    known_traps_avoided: Percent
    stay_days: Few
    patience_days: Few
    camp_distance: Few
    least_armoured: Few
    least_mailed: Few
    warriors_a_skill_level: Few
    most_added_skill: Percent
    archers_share: Percent
    scouts_days: Few
    champions_kills: Few
    champions_share: Percent
    warriors_with_a_net: Few
    net_ticks: Count
    troll: str
    warriors_with_a_troll: Few
    warriors_a_troll: Percent
    door_days: Few
    sappers_a_gang: Few
    soil_days: Few
    wall_days: Few
    stone_days: Few
    more_days_for_stone: Percent
    least_besiegers: Few
    starving_days: Few
    tribute_share: Percent
    food_a_besieger: Few
    truce_days: Days


class ThreatFacts(Entry):
    title: Words
    gets_past: Words
    answer: Words
    warning: Words
    least_pressure: Days = 0
    earliest_day: Days = 0
    weight: Weight = 10
    rest_days: Days = 0
    enemy: bool = True


class Difficulty(Entry):
    about: Words
    first_days: tuple[Count, Count]
    gap_days: tuple[Count, Count]
    peace_days: Days
    pressure: Scale = 100
    enemies: bool = True
