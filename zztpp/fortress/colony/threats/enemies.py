"""The enemies that wealth draws: thieves, raiders and dragons. All come from the world's real populations."""

from __future__ import annotations

from zztpp.fortress.calendar import SEASON, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL, in_reach
from zztpp.fortress.history.records import Figure, Group, Site
from zztpp.fortress.history.scribe import ADULT_AGE

from .armies import send_army
from .table import threat

THIEF_CHANCE, RAID_CHANCE, DRAGON_CHANCE = 0.5, 0.35, 0.15
"""Each is for a season."""
LARGEST_ARMY = 60


def hostile_sites(fort: Fort) -> list[Site]:
    """List the sites in reach that have anyone to send and would send them, nearest first."""
    history = fort.world.history

    def is_hostile(group: Group) -> bool:
        is_enemy = fort.scribe.role(group) == "tribe" or group.goodwill <= WAR_GOODWILL
        return is_enemy and fort.colony.truces.get(group.id, 0) <= fort.world.now

    held = (site for site in in_reach(fort)[1] if site.owner is not None)
    return [site for site in held if is_hostile(history.groups[site.owner or 0]) and history.heads(site)]


def raiders_drawn(fort: Fort) -> int:
    return min(fort.colony.wealth // fort.raws.tuning.wealth_a_raider, LARGEST_ARMY)


def champion_of(fort: Fort, site: Site) -> Figure | None:
    """Return the best fighter who is at home in a site."""
    residents = fort.world.history.residents(site)
    adults = (figure for figure in residents if fort.world.year - figure.born >= ADULT_AGE)
    return max(adults, key=lambda figure: figure.prowess, default=None)


@threat(gravity=3)
def dragon(fort: Fort) -> bool:
    if fort.age < YEAR or fort.colony.wealth < fort.raws.tuning.dragon_wealth:
        return False
    history = fort.world.history
    lairs = (site for site in in_reach(fort)[1] if site.owner is None)
    dwellers = (figure for lair in lairs for figure in history.residents(lair))
    nearest = next((figure for figure in dwellers if fort.scribe.role(figure) == "dragon"), None)
    if not nearest or not fort.dice.chance(DRAGON_CHANCE):
        return False
    send_army(fort, history.sites[nearest.home], nearest, 0, "raid")
    return True


@threat(gravity=2)
def raid(fort: Fort) -> bool:
    """The nearest site that has enough warriors sends them, under its best fighter."""
    hostile, wanted = hostile_sites(fort), raiders_drawn(fort)
    is_too_soon = fort.age < YEAR or fort.world.now - fort.colony.last_raid < SEASON
    if is_too_soon or not hostile or wanted <= 1 or not fort.dice.chance(RAID_CHANCE):
        return False
    home = next((site for site in hostile if site.population >= wanted), hostile[0])
    leader = champion_of(fort, home)
    send_army(fort, home, leader, min(wanted - bool(leader), home.population), "raid")
    return True


@threat(gravity=1)
def thief(fort: Fort) -> bool:
    hostile, is_rich = hostile_sites(fort), fort.colony.wealth >= fort.raws.tuning.thieves_wealth
    if not (hostile and hostile[0].population and is_rich and fort.dice.chance(THIEF_CHANCE)):
        return False
    send_army(fort, hostile[0], None, 1, "steal")
    return True
