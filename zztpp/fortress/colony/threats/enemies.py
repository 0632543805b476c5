"""Who would attack a fortress. All come from the world's real populations."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL, in_reach
from zztpp.fortress.history.records import Figure, Group, Site
from zztpp.fortress.history.scribe import ADULT_AGE

from .pace import enemies_come, pressure
from .recruiting import pitch_camp, reinforce

FEWEST_LEFT_BEHIND = 2
"""So many stay at home, so that a site outlives its army and remembers it."""
NEAREST_CONSIDERED = 3


def hostile_sites(fort: Fort) -> list[Site]:
    """List the sites in reach that have anyone to send and would send them, nearest first."""
    history = fort.world.history
    if not enemies_come(fort):
        return []

    def is_hostile(group: Group) -> bool:
        is_enemy = fort.scribe.role(group) == "tribe" or group.goodwill <= WAR_GOODWILL
        return is_enemy and fort.colony.truces.get(group.id, 0) <= fort.world.now

    held = (site for site in in_reach(fort)[1] if site.owner is not None)
    return [site for site in held if is_hostile(history.groups[site.owner or 0]) and history.heads(site)]


def is_sore(fort: Fort, site: Site) -> bool:
    """Tell whether the last attack by a site's people failed."""
    grudge = None if site.owner is None else fort.colony.threats.grudges.get(site.owner)
    return bool(grudge and grudge.is_sore)


def enemy_home(fort: Fort, wanted: int, any_near: bool = False) -> Site | None:
    """Find a hostile site and see that it can send so many. If none can, a camp is pitched within reach.

    Those who were beaten last time come first, and then the nearest or, with `any_near`, one of the near.
    """
    if not enemies_come(fort):
        return None
    hostile, wanted = hostile_sites(fort), wanted + FEWEST_LEFT_BEHIND
    if any_near:
        hostile[:NEAREST_CONSIDERED] = fort.dice.shuffled(hostile[:NEAREST_CONSIDERED])
    for site in sorted(hostile, key=lambda site: (not is_sore(fort, site), site.population < wanted)):
        reinforce(fort, site, wanted)
        if site.population >= wanted:
            return site
    largest = max(hostile, key=lambda site: site.population, default=None)
    return pitch_camp(fort, wanted) or (largest if largest and largest.population else None)


def raiders_drawn(fort: Fort) -> int:
    return pressure(fort)


def champion_of(fort: Fort, site: Site) -> Figure | None:
    """Return the best fighter who is at home in a site."""
    residents = fort.world.history.residents(site)
    adults = (figure for figure in residents if fort.world.year - figure.born >= ADULT_AGE)
    return max(adults, key=lambda figure: figure.prowess, default=None)
