"""The numbers for beasts, thieves, the dead, sickness and fire. Their data file explains each."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent, Weight


class Fuel(Entry):
    ticks: Count
    catches: Percent


class FireTuning(Entry):
    grass: Fuel
    tree: Fuel
    wood: Fuel
    goods: Fuel
    most_burning: Annotated[int, Meta(ge=1, le=1000)]
    most_tiles: Count
    heat: Weight
    damp_ticks: Count
    ash_days: Count
    fighters: Few
    furthest_water: Count
    hearths: list[str]
    warning_days: Few


class BeastsTuning(Entry):
    warning_days: Few
    stay_days: Few
    pressure_a_beast: Count
    largest_pack: Few
    pack_kilograms: Count
    company: Few
    scared_within: Few
    shyness: Percent


class ThievesTuning(Entry):
    warning_days: Few
    stay_days: Few
    dog_sight: Few
    guard_sight: Few
    glimpse_sight: Few
    picking_ticks: Count
    most: Few


class DragonTuning(Entry):
    least_warning_days: Few
    villages: Annotated[int, Meta(ge=0, le=10)]
    village_toll: Percent
    stay_days: Few
    breath_reach: Annotated[int, Meta(ge=1, le=20)]
    breath_ticks: Count
    breath_heat: Weight
    door_hardness: Percent
    greed: Few
    least_worth: Count
    wounds_borne: Few
    bolt_force: Percent


class DeadTuning(Entry):
    warning_days: Few
    curse_days: Count
    rest_days: Few
    rising_chance: Percent
    most_risen: Few
    old_bones: Annotated[int, Meta(ge=0, le=100)]


class BlightTuning(Entry):
    warning_days: Few
    days: Count
    spreads: Percent
    leaps: Percent
    withers_days: Few


class PlagueTuning(Entry):
    warning_days: Few
    hidden_days: Few
    sick_days: Few
    reach: Few
    catching: Percent
    with_a_well: Percent
    in_hospital: Percent
    fatal_days: Few
    worsens: Percent
    nursing_helps: Percent
    hospital_helps: Percent
    well_helps: Percent


class PerilsTuning(Entry):
    fire: FireTuning
    beasts: BeastsTuning
    thieves: ThievesTuning
    dragon: DragonTuning
    dead: DeadTuning
    blight: BlightTuning
    plague: PlagueTuning
