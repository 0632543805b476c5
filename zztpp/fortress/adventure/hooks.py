"""The moments of an adventure at which rules run, and the events that they can answer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from zztpp.fortress.site.events import Announcement, Event
from zztpp.fortress.site.log import Level
from zztpp.fortress.site.scene import Scene

if TYPE_CHECKING:
    from .quest import Adventure

Rule = Callable[["Adventure"], None]
E = TypeVar("E", bound=Event)


def _full_name(rule: Callable[..., None]) -> tuple[str, str]:
    """Rules run in the order of their names, so that play does not depend on the order of imports."""
    return rule.__name__, rule.__module__


class Hook:
    """A moment of an adventure. Put it as a decorator on a rule that is to run then."""

    def __init__(self) -> None:
        self._rules: list[Rule] = []

    def __call__(self, rule: Rule) -> Rule:
        self._rules = sorted([*self._rules, rule], key=_full_name)
        return rule

    def run(self, adventure: Adventure) -> None:
        for rule in self._rules:
            rule(adventure)


on_setting_out = Hook()
"""A new adventurer stands in its first town. `on_arriving` follows."""
each_turn = Hook()
"""Time has passed in a place, and the adventurer lives."""
each_day = Hook()
"""A day has passed, in a place or on the road."""
on_arriving = Hook()
"""The adventurer stands in a place that has just been opened, and has yet to look around."""
on_leaving = Hook()
"""The place is about to be closed. The adventurer is still in it, unless it is dead."""
on_dying = Hook()
"""The adventurer has been killed. Its body and its things are still on the map as they were."""
on_retiring = Hook()
"""The adventurer is settling in this town, and still carries its things."""


@dataclass
class Tidings(Event):
    """An event of an adventurer's life that needs no map. Subclass it, and `Adventure.announce` it."""

    level: ClassVar[Level] = "news"
    text: str
    """It speaks to the player: "You agree to hunt the beast."."""

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(self.text, level=self.level)


_WITNESSES: dict[type, list[Callable[[Adventure, Any], None]]] = defaultdict(list)


def witnesses(
    event: type[E],
) -> Callable[[Callable[[Adventure, E], None]], Callable[[Adventure, E], None]]:
    """Declare a rule that runs after each event of a kind in an adventure, whether or not it is in sight."""

    def declare(rule: Callable[[Adventure, E], None]) -> Callable[[Adventure, E], None]:
        _WITNESSES[event] = sorted([*_WITNESSES[event], rule], key=_full_name)
        return rule

    return declare


def tell_witnesses(adventure: Adventure, event: object) -> None:
    for rule in _WITNESSES[type(event)]:
        rule(adventure, event)
