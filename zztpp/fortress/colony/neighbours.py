"""The sites of the world that a fortress has dealings with."""

from __future__ import annotations

from zztpp.fortress.history.records import Group, Site
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import Roads

from .fort import Fort

LONGEST_MARCH_DAYS = 90
FEWEST_LEFT_AT_HOME = 10
"""A site sends nobody away if that would leave it with fewer."""
WAR_GOODWILL = -30
"""A people whose goodwill has sunk to this sends armies instead of caravans."""


def in_reach(fort: Fort) -> tuple[Roads, list[Site]]:
    """Return the roads to the fortress, and the living sites that can march there, nearest first."""
    roads = fort.roads = fort.roads or Roads(fort.world.land, fort.plot.square, LONGEST_MARCH_DAYS)
    sites = [
        site
        for site in fort.world.history.sites
        if site.square in roads.days and not site.facts.is_played and site.ruined is None
    ]
    return roads, sorted(sites, key=lambda site: roads.days[site.square])


def home_realm(fort: Fort) -> Group | None:
    """Return the people who sent the founders out. The sandbox has none."""
    founding = fort.first_event()
    return None if not founding or founding.group is None else fort.world.history.groups[founding.group]


def founders_sites(world: World) -> list[Site]:
    """List the sites of the player's race, apart from the player's own fortresses."""
    history = world.history
    held = (site for site in history.sites if site.owner is not None and not site.facts.is_played)
    lawful = (site for site in held if not site.facts.is_lawless)
    return [site for site in lawful if history.groups[site.owner or 0].race == world.raws.founders]
