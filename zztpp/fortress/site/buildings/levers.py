"""Levers, which switch the buildings that they are linked to."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.scene import Scene

from .behaviours import drawn, operated, rule_of, switched, ticks
from .demolition import Demolished
from .kinds import BUILDINGS


class Lever(Struct):
    links: list[int] = []
    """The ids of the buildings that it switches."""
    on: bool = False
    pulled: bool = False
    """Someone has pulled it, and it will be thrown on its next turn."""


LEVER = BUILDINGS.declare("lever", cycle=5, state=Lever, one_at_a_time=True)


@ticks(LEVER.id)
def throw_if_pulled(scene: Scene, building: Building) -> None:
    lever: Lever = building.state
    if lever.pulled:
        lever.pulled, lever.on = False, not lever.on
        for linked in (scene.buildings[link] for link in lever.links):
            if switch := rule_of(switched, scene.raws, linked.kind):
                switch(scene, linked, lever.on)


@operated(LEVER.id)
def pull_by_hand(scene: Scene, building: Building, adventurer: Creature) -> str:
    lever: Lever = building.state
    lever.pulled = True
    return "You pull the lever. Somewhere, stone grinds on stone." if lever.links else "You pull the lever."


@drawn(LEVER.id)
def draw_lever(scene: Scene, building: Building, cell: int, glyph: str) -> tuple[str, int]:
    return "ó" if building.state.on else glyph, 0x0E


@reacts(Demolished, on=Scene)
def cut_links(scene: Scene, event: Demolished) -> None:
    for building in scene.buildings.built(LEVER.name):
        building.state.links = [link for link in building.state.links if link != event.building.id]
