"""Who would attack a fortress. All come from the world's real populations."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL, in_reach
from zztpp.fortress.history.records import Figure, Group, Site
from zztpp.fortress.history.scribe import ADULT_AGE

from .armies import send_army
from .pace import enemies_come, pressure
from .table import threat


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


def enemy_home(fort: Fort, wanted: int) -> Site | None:
    """Find a hostile site that can send so many."""
    return next((site for site in hostile_sites(fort) if site.population >= wanted), None)


def raiders_drawn(fort: Fort) -> int:
    return pressure(fort)


def champion_of(fort: Fort, site: Site) -> Figure | None:
    """Return the best fighter who is at home in a site."""
    residents = fort.world.history.residents(site)
    adults = (figure for figure in residents if fort.world.year - figure.born >= ADULT_AGE)
    return max(adults, key=lambda figure: figure.prowess, default=None)


@threat("raiders")
def raid(fort: Fort) -> bool:
    if home := enemy_home(fort, pressure(fort)):
        send_army(fort, home, None, pressure(fort), "raid")
    return bool(home)
