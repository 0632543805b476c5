"""The numbers for machines."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.content.fields import Count, Entry, Few, Percent, Weight

Depth = Annotated[int, Meta(ge=1, le=7)]


class MachinesTuning(Entry):
    longest_bridge: Annotated[int, Meta(ge=1, le=20)]
    bridge_tiles_a_piece: Few
    bridge_lifts_kilograms: Count
    bridge_rest_ticks: Count
    leaping_clear: Percent
    plate_ticks: Count
    cage_kilograms: Count
    most_trap_weapons: Few
    trap_weapon_force: Weight
    jamming: Percent
    jamming_less_a_quality: Percent
    safe_from_enemies: Count
    resetting_work: Count
    driven_stroke: Depth
    hand_stroke: Depth
    pumps_a_wheel: Few
    longest_drive: Annotated[int, Meta(ge=1, le=1000)]
    wheel_depth: Depth
    forge_magma_depth: Depth
