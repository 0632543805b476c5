"""The table of things that an adventurer can say, and the shape of an answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.entities import Creature

from .opinion import refuses


class Option(NamedTuple):
    label: str
    act: Callable[[], Reply | None]
    """If it returns no reply, the talk is over."""
    key: str = ""


class Reply(NamedTuple):
    speech: str
    """What the other says. It may be empty."""
    note: str = ""
    """What the player is told besides, such as the terms of a quest."""
    options: tuple[Option, ...] = ()
    """What can be answered. With none, the usual topics can be."""


Says = Callable[[Adventure, Creature], Reply | None]
Applies = Callable[[Adventure, Creature], object]


class Topic(NamedTuple):
    label: str
    rule: Says
    when: Applies
    order: int
    key: str
    needs_goodwill: bool
    """One who hates the adventurer will not hear of it."""


TOPICS: list[Topic] = []


def always(adventure: Adventure, creature: Creature) -> bool:
    return True


def can_chat(adventure: Adventure, creature: Creature) -> bool:
    """Tell whether someone has a language, and is not bound or cowering."""
    return creature.side != "captive" and bool(adventure.world.raws.creatures[creature.species].language)


def has_a_name(adventure: Adventure, creature: Creature) -> bool:
    return creature.figure is not None and can_chat(adventure, creature)


def topic(
    label: str, when: Applies = always, order: int = 50, key: str = "", needs_goodwill: bool = True
) -> Callable[[Says], Says]:
    """Declare something that can be said. Topics are listed by their order, the lowest first."""

    def declare(rule: Says) -> Says:
        TOPICS.append(Topic(label, rule, when, order, key, needs_goodwill))
        TOPICS.sort(key=lambda one: (one.order, one.label))
        return rule

    return declare


def topics_for(adventure: Adventure, creature: Creature) -> list[Topic]:
    is_cold = refuses(adventure, creature)
    return [one for one in TOPICS if not (is_cold and one.needs_goodwill) and one.when(adventure, creature)]
