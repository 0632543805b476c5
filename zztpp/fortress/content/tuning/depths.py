"""The numbers for the caverns, and for the beast of the deep."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent, Weight, Words

Special = Literal["fire", "venom", "webs", "stones"]


class UnrestTuning(Entry):
    tree: Weight
    gathering: Weight
    harvest: Weight
    digging: Weight
    ore: Weight
    uneasy: Count
    roused: Count
    least_gap_days: Count


class DeepBeastTuning(Entry):
    forms: Annotated[dict[Annotated[str, Meta(pattern="^[a-z]{1,20}$")], str], Meta(max_length=100)]
    specials: Annotated[list[Special], Meta(min_length=1, max_length=100)]
    weaknesses: Annotated[list[Words], Meta(max_length=100)]
    size: Count
    hide: Percent
    usual_force: Weight
    deep_metal_force: Weight
    weakness_force: Weight
    special_reach: Few
    special_turns: Few
    special_force: Weight
    door_hardness: Percent
    breaking_ticks: Count
    warning_days: Few
    stay_days: Few
    appetite: Few
    greed: Few
    wounds_borne: Few
    remains: Percent


class DepthsTuning(Entry):
    tiles_a_tree: Count
    tiles_a_shrub: Count
    tiles_a_web: Count
    regrowth: Percent
    least_tiles_for_a_pool: Count
    spider: str
    tiles_a_spider: Count
    most_spiders: Percent
    spider_reach: Few
    blocks_a_lode: Few
    lode_size: Few
    unrest: UnrestTuning
    beast: DeepBeastTuning
