"""The peace that an adventurer wins: for some years, what it has destroyed is not made good."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from zztpp.fortress.calendar import YEAR
from zztpp.fortress.world import World

from . import event_kinds
from .records import Event, Group


def _late_deeds(world: World) -> Iterator[Event]:
    """Yield what adventurers have done within the years of respite."""
    history, since = world.history, world.now - world.raws.tuning.lives.respite_years * YEAR
    late = list(takewhile(lambda event: event.moment > since, reversed(history.events)))
    heroes = {figure.id for figure in history.figures if figure.played == "adventurer"}
    heroes |= {
        event.actor for event in late if event.facts is event_kinds.MIGRATE and event.actor is not None
    }
    return (event for event in late if event.actor in heroes)


def races_destroyed(world: World) -> list[str]:
    """List the race of each people that an adventurer has lately ended, and of each figure that it slew."""
    history, races = world.history, []
    for deed in _late_deeds(world):
        if deed.facts is event_kinds.WIPE_OUT and deed.group is not None:
            races.append(history.groups[deed.group].race)
        elif deed.facts.is_killing and deed.other is not None and history.figures[deed.other].group is None:
            races.append(history.figures[deed.other].race)
    return races


def is_broken(world: World, group: Group) -> bool:
    """Tell whether an adventurer has lately slain a people's ruler, so that nobody will join them."""
    deaths = {
        deed.id: deed for deed in _late_deeds(world) if deed.facts.is_killing and deed.other_group == group.id
    }
    if not deaths:
        return False
    successions = (event for event in world.history.events[min(deaths) :] if event.facts is event_kinds.RULE)
    is_headless = any(death.other == group.ruler for death in deaths.values())
    return is_headless or any(event.cause in deaths for event in successions)
