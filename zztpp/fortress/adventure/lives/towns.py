"""The towns that an adventurer can set out from."""

from __future__ import annotations

from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.problems import Refused
from zztpp.fortress.world import World

PLAYABLE_AFTER_YEARS = 10
"""A race that a wizard made can be played once it has lasted this long."""


def playable_races(world: World) -> dict[str, list[Site]]:
    """Return the races that an adventurer can be, each with the towns that it can set out from."""
    made_races = world.history.made_races()
    races: dict[str, list[Site]] = {}
    for site in world.history.sites:
        if site.owner is not None and is_town(world, site):
            group = world.history.groups[site.owner]
            if group.race not in made_races or world.year - group.founded >= PLAYABLE_AFTER_YEARS:
                races.setdefault(group.race, []).append(site)
    return races


def starting_town(world: World, legacy: Legacy, race: str, survivor: Figure | None = None) -> Site:
    """Return a survivor's own town, or else the race's town that is nearest to the latest fortress."""
    if survivor and is_town(world, home := world.history.sites[survivor.home]):
        return home
    races = playable_races(world)
    if not races:
        raise Refused("no town is left for an adventurer to set out from")
    if race not in races and not survivor:
        raise Refused(f"an adventurer is one of: {', '.join(races)}")
    towns = races.get(race) or next(iter(races.values()))
    goal = next((score.square for score in reversed(legacy.scores) if score.is_fortress), towns[0].square)
    return min(towns, key=lambda town: world.land.distance(town.square, goal))
