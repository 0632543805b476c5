"""The numbers for soldiers and their arms."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent


class MilitaryTuning(Entry):
    crossbow_range: Annotated[int, Meta(ge=2, le=16)]
    """Nobody notices an enemy that is farther off than 16."""
    turns_a_shot: Few
    archers_keep_off: Few
    shots_that_hit: Percent
    bolts_a_bundle: Few
    bolts_recovered: Percent
    fortification_cover: Percent
    shield_blocks_bolts: Percent
    shield_blocks_blows: Percent
    best_drill_level: Few
    bolts_carried: Few
    practice_bolts_broken: Percent
    post_reach: Few
    watch_distance: Few
    largest_captive: Count
    beaten_who_yield: Percent
    escapes_from_bonds: Percent
    escapes_from_jail: Percent
    escapes_past_guards: Percent
    ransom_days: Few
    ransom_worth: Count
    ransom_truce_days: Count
    worth_of_a_champion: Few
    reckoning_days: Count
    freed_who_are_grateful: Percent
    mercy_truce_days: Count
    ransoms_stolen_back: Percent
