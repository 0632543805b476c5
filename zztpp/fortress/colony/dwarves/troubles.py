"""The table of troubles: the states that weigh on a dwarf for each day that they last."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import plural_verb
from zztpp.fortress.site.entities import Creature, Thought, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_text

Check = Callable[[Fort, Creature], Thought | None]
"""It returns what the dwarf thinks of the trouble, if the dwarf has it."""
GRACE_DAYS = 5
"""How long a want is borne before it becomes a trouble."""
REPEAT_DAYS = 2
"""An urgent trouble is not announced while anyone has had it this lately."""


class Trouble(NamedTuple):
    order: int
    check: Check
    urgent: bool


TROUBLES: list[Trouble] = []


def trouble(order: int = 10, urgent: bool = False) -> Callable[[Check], Check]:
    """Declare a trouble. An urgent one is announced. `order` is its place among a dwarf's thoughts."""

    def declare(check: Check) -> Check:
        TROUBLES.append(Trouble(order, check, urgent))
        TROUBLES.sort(key=lambda trouble: (trouble.order, trouble.check.__name__))
        return check

    return declare


@dataclass
class Troubled(Event):
    dwarf: Creature
    thought: Thought
    urgent: bool

    def announcement(self, scene: Scene) -> Announcement | None:
        if not self.urgent or self._is_old_news(scene):
            return None
        return Announcement(
            f"{scene.name_of(self.dwarf)} {thought_text(self.thought)}!", self.dwarf.cell, "alert"
        )

    def together(self, scene: Scene) -> str:
        return f"{{who}} {plural_verb(thought_text(self.thought))}!"

    def _is_old_news(self, scene: Scene) -> bool:
        if scene.log.said_today(self.together(scene), scene.world.now):
            return False  # It is merged with what has just been told of another.
        lately = scene.world.now - REPEAT_DAYS * DAY
        return any(
            thought.kind == self.thought.kind and thought.moment >= lately
            for dwarf in scene.creatures.sides["colony"].values()
            for thought in settler(dwarf).thoughts
        )

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.dwarf, self.thought


def notice_troubles(fort: Fort, dwarf: Creature) -> None:
    for _, check, urgent in TROUBLES:
        if thought := check(fort, dwarf):
            post(fort, Troubled(dwarf, thought, urgent))
