"""Checking who a stored adventurer is, and the retired adventurers who are bound for a fortress."""

from __future__ import annotations

from collections.abc import Iterable

from zztpp.fortress.colony.people.memories import MEMORIES
from zztpp.fortress.colony.society.records import Veteran
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.saves.checks.table import (
    StoredAdventure,
    StoredSite,
    checks_adventure,
    checks_legacy,
    checks_site,
    require_in,
    require_known,
)
from zztpp.fortress.saves.things import check_items
from zztpp.fortress.site.people import Past
from zztpp.fortress.world import World


def check_character(world: World, traits: list[str], looks: dict[str, str], past: Past) -> None:
    require_known("a trait", world.raws.traits, traits)
    require_known("a feature", world.raws.looks, looks)
    require_in("a site", world.history.sites, [past.birthplace, past.home])
    require_in("an event", world.history.events, (memory.event for memory in past.memories))
    require_known("a kind of memory", MEMORIES, (memory.kind for memory in past.memories))


def _check_veterans(world: World, veterans: Iterable[Veteran]) -> None:
    for veteran in veterans:
        require_in("a figure", world.history.figures, [veteran.figure])
        require_in("an event", world.history.events, [veteran.retirement])
        check_character(world, veteran.traits, veteran.looks, veteran.past)
        check_items(world, veteran.items)


@checks_adventure
def check_life(stored: StoredAdventure) -> None:
    world, life = stored.world, stored.journey.life
    check_character(world, life.traits, life.looks, life.past)
    found_at = (finding.site for finding in life.findings.values())
    require_in("a site", world.history.sites, [life.survivor_of, *found_at])


@checks_legacy
def check_waiting_veterans(world: World, legacy: Legacy) -> None:
    _check_veterans(world, legacy.veterans)


@checks_site
def check_coming_veterans(stored: StoredSite) -> None:
    _check_veterans(stored.world, stored.colony.society.veterans if stored.colony else ())
