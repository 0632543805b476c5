"""Levers, which switch the buildings that they are linked to."""

from __future__ import annotations

from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.scene import Scene

from .behaviours import described, drawn, operated, ticks
from .kinds import BUILDINGS
from .signals import Trigger, signal


class Lever(Trigger):
    pulled: bool = False
    """Someone has pulled it, and it will be thrown on its next turn."""


LEVER = BUILDINGS.declare("lever", cycle=5, state=Lever, one_at_a_time=True)


@ticks(LEVER.id)
def throw_if_pulled(scene: Scene, building: Building) -> None:
    lever: Lever = building.state
    if lever.pulled:
        lever.pulled = False
        signal(scene, building, not lever.on)


@operated(LEVER.id)
def pull_by_hand(scene: Scene, building: Building, adventurer: Creature) -> str:
    lever: Lever = building.state
    lever.pulled = True
    return "You pull the lever. Somewhere, stone grinds on stone." if lever.links else "You pull the lever."


@drawn(LEVER.id)
def draw_lever(scene: Scene, building: Building, cell: int, glyph: str) -> tuple[str, int]:
    return "ó" if building.state.on else glyph, 0x0E


@described(LEVER.id)
def describe_lever(scene: Scene, building: Building) -> str:
    return f"lever ({'on' if building.state.on else 'off'})"
