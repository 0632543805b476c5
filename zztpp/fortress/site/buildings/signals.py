"""Switching machines, by a link or by name, and the signals that levers and plates give."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from msgspec import Struct

from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Event, post, reacts
from zztpp.fortress.site.scene import Scene

from .behaviours import rule_of, switched, switched_on
from .demolition import Demolished
from .kinds import BUILDINGS, building_kind

LONGEST_NAME = 20
NAME = re.compile(f"[A-Za-z][A-Za-z0-9_]{{0,{LONGEST_NAME - 1}}}")
"""A name is one word of ZZT-OOP, so that a program can send to it."""


class Trigger(Struct):
    """What a lever or a plate remembers."""

    yields: ClassVar[bool] = False
    """When it goes off, it leaves alone any machine that another still holds."""
    links: list[int] = []
    """The ids of the buildings that it switches."""
    on: bool = False
    reversed: bool = False
    """It switches them off when it goes on, and on when it goes off."""


@dataclass
class Signalled(Event):
    """A lever or a plate has gone on or off, and has switched what it is linked to."""

    topic = "work"
    building: Building
    on: bool
    by: Creature | None = None
    """Who has tripped a plate. It is None for a lever, for water, and when a plate is let go."""


def can_be_switched(scene: Scene, building: Building) -> bool:
    return building.built and rule_of(switched, scene.raws, building.kind) is not None


def switch(scene: Scene, building: Building, on: bool) -> bool:
    """Switch a machine on or off, as a linked lever would. Return False if it cannot be switched."""
    rule = rule_of(switched, scene.raws, building.kind)
    if not (rule and building.built):
        return False
    rule(scene, building, on)
    return True


def is_on(scene: Scene, building: Building) -> bool:
    """Tell whether a lever, a plate or a machine is on. A drawbridge is from when it is told to rise."""
    if isinstance(building.state, Trigger):
        return building.state.on
    rule = rule_of(switched_on, scene.raws, building.kind)
    return bool(rule and building.built and rule(scene, building))


def setting_for(scene: Scene, building: Building, word: str) -> bool | None:
    """Return whether a word, such as "raise", means on or off to a machine, or None if it means neither.

    Every machine knows "on", "off", "open", "shut" and "close", as well as its own two words.
    """
    kind = building_kind(scene.raws, building.kind)
    opens, (off, on) = kind.opens_when_on, kind.switch_words
    settings = {"on": True, "off": False, "open": opens, "shut": not opens, "close": not opens}
    return (settings | {off: False, on: True}).get(word.lower()) if on else None


def signal(scene: Scene, building: Building, on: bool, by: Creature | None = None) -> None:
    """Have a lever or a plate go on or off."""
    trigger: Trigger = building.state
    trigger.on = on
    for link in list(trigger.links):
        linked = scene.buildings.get(link)
        if linked and (on or not (trigger.yields and _is_held(scene, linked, not trigger.reversed))):
            switch(scene, linked, on != trigger.reversed)
    post(scene, Signalled(building, on, by))


def _is_held(scene: Scene, machine: Building, setting: bool) -> bool:
    """Tell whether some lever or plate that is on wants a machine to be on, or off."""
    return any(other.state.on and other.state.reversed != setting for other in linked_with(scene, machine))


def named(scene: Scene, name: str) -> list[Building]:
    """List the finished buildings that have a name. Several can share one, to be worked together."""
    return [building for building in scene.buildings.named(name) if building.built]


def check_name(name: str) -> None:
    if name and not NAME.fullmatch(name):
        raise Refused(
            f"A name is one word of up to {LONGEST_NAME} letters, digits or _, with a letter first."
        )


def give_name(scene: Scene, building: Building, name: str) -> None:
    """Name a building or a plan. An empty name takes the old one away."""
    check_name(name)
    scene.buildings.rename(building, name)


def called(building: Building) -> str:
    """Return a building's kind, with its name if it has one: 'lever "gate"'."""
    return f'{building.kind} "{building.name}"' if building.name else building.kind


def triggers(scene: Scene) -> list[Building]:
    """List the levers and the plates."""
    kinds = (kind.name for kind in BUILDINGS if kind.state and issubclass(kind.state, Trigger))
    return [building for kind in sorted(kinds) for building in scene.buildings.built(kind)]


def linked_with(scene: Scene, building: Building) -> list[Building]:
    """List what a lever or a plate switches, or else the levers and plates that switch a machine."""
    if isinstance(building.state, Trigger):
        return [scene.buildings[link] for link in building.state.links]
    if not can_be_switched(scene, building):
        return []
    return [trigger for trigger in triggers(scene) if building.id in trigger.state.links]


def about_links(scene: Scene, building: Building) -> str:
    """Say what a building is linked with, as in 'works the drawbridge "gate" and 2 floodgates'."""
    others = linked_with(scene, building)
    names = [f"the {name}" for name in dict.fromkeys(called(other) for other in others if other.name)]
    kinds = Counter(other.kind for other in others if not other.name)
    names += [
        counted(count, kind, f"{kind}es" if kind.endswith("ch") else "") for kind, count in kinds.items()
    ]
    if isinstance(building.state, Trigger):
        return f"works {listed(names)}{' in reverse' * building.state.reversed}" if names else "has no links"
    return f"worked by {listed(names)}" if names else ""


@reacts(Demolished, on=Scene)
def cut_links(scene: Scene, event: Demolished) -> None:
    if can_be_switched(scene, event.building):
        for building in triggers(scene):
            building.state.links = [link for link in building.state.links if link != event.building.id]
