"""Checking a stored adventure, and what earlier adventurers have left in a world."""

from __future__ import annotations

from itertools import pairwise

from zztpp.fortress.legacy import Legacy
from zztpp.fortress.site.log import Log
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.world import World

from .checks.table import ADVENTURE_CHECKS, LEGACY_CHECKS, StoredAdventure, require
from .things import check_creatures, check_items


def check_remembered(world: World, legacy: Legacy) -> None:
    for check in LEGACY_CHECKS:
        check(world, legacy)


def check_log(log: Log) -> None:
    numbers = [0, *(entry.id for entry in log.entries), log.last_id + 1]
    causes_come_first = all(entry.cause < entry.id for entry in log.entries if isinstance(entry.cause, int))
    require(causes_come_first and all(a < b for a, b in pairwise(numbers)), "its life is out of order")


def check_adventure(stored: StoredAdventure, place: Scene | None) -> None:
    world, _, journey, _ = stored
    check_creatures(world, [journey.hero])
    check_items(world, journey.pack)
    require(
        journey.hero.figure == journey.figure and (not place or journey.hero.id in place.creatures),
        "its adventurer is not on the map or not in history",
    )
    require(
        0 <= journey.setting_out < len(world.history.events) and 0 <= journey.square < world.land.size**2,
        "its adventure is off the world or has no beginning",
    )
    log = journey.log
    check_log(log)
    cells = [cell for check in ADVENTURE_CHECKS for cell in check(stored) or ()]
    if place:
        place.ground.check_cells(*cells, *filter(None, (entry.cell for entry in log.entries)))
