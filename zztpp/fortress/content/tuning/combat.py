"""The numbers for tiring, in both games, and for an adventurer's fights."""

from __future__ import annotations

from zztpp.fortress.content.fields import Count, Entry, Few, Percent, Weight


class CombatTuning(Entry):
    breath_ticks: Count
    breath_for_a_blow: Weight
    breath_for_fending: Weight
    skill_when_spent: Percent
    force_when_spent: Percent
    armour_when_spent: Percent

    breath_for_aiming: Weight
    breath_for_winding_up: Weight
    breath_for_dodging: Weight
    breath_for_wrestling: Weight
    breath_for_dashing: Weight
    breath_from_blocking: Weight
    breath_choked: Weight

    heavy_force: Weight
    fallen_force: Weight
    cramped_force: Weight
    held_force: Weight
    thrown_force: Weight
    shield_blocks: Percent
    weapon_parries: Percent
    dodged: Percent
    head_guarded: Percent
    for_flanking: Percent
    for_height: Percent
    for_a_doorway: Percent
    for_wading: Percent
    for_an_opening: Percent
    for_a_fall: Percent

    grabs_that_hold: Percent
    largest_wrestled: Weight
    throwing_range: Few
    throws_that_hit: Percent
    spotted_beside: Percent
    spotted_in_the_dark: Percent
    sneaking_time: Weight

    hearts: dict[str, Weight]
    fearless: tuple[str, ...]
    heart_of_a_champion: Percent
    heart_a_comrade: Percent
    heart_a_death: Percent
    heart_a_maiming: Percent
    heart_for_a_weapon: Percent
    earshot: Few
    most_called: Few
    pursuit: Few
    safe_distance: Few
    ransom_days: Few
    ransom_coins: Count
