"""The threats that are armies: raiders, archers, trolls, sappers and a siege."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.history.site_kinds import CAMP

from . import lessons
from .armies import dispatch
from .enemies import champion_of, enemy_home, hostile_sites, is_sore
from .forces import muster
from .pace import pressure
from .reasons import choose_purpose
from .records import Kit
from .table import threat

FEWEST_WARRIORS = 2


def _urge_to_march(fort: Fort) -> float:
    """Armies are likelier after a defeat, and after a long lull, so that the next is not a shock."""
    tuning, now = fort.raws.tuning.sieges, fort.world.now
    if min(now - fort.colony.last_raid, fort.age) >= tuning.lull_days * DAY:
        return tuning.lull_weight / 100
    return tuning.revenge_weight / 100 if any(is_sore(fort, site) for site in hostile_sites(fort)) else 1


def send_force(fort: Fort, kit: Kit, size: int) -> bool:
    """Send a force that is worth so many warriors, with this kit and whatever its people's memory adds."""
    tuning = fort.raws.tuning.sieges
    if not (home := enemy_home(fort, size, any_near=True)):
        return False
    leader = None
    if size >= tuning.least_led or home.facts is CAMP:
        leader = champion_of(fort, home) or fort.scribe.promote_commoner(home)
    force = muster(fort, home, leader, size, choose_purpose(fort, home, leader, size, kit.siege), kit)
    fewest = FEWEST_WARRIORS + min(kit.sappers, tuning.sappers_a_gang) - bool(leader)
    warriors = size - bool(leader) - kit.trolls * tuning.warriors_a_troll
    force.count = min(max(warriors, fewest), home.population)
    dispatch(fort, force, with_notice=True)
    return True


@threat(lessons.RAIDERS, _urge_to_march)
def raiders(fort: Fort) -> bool:
    return send_force(fort, Kit(), pressure(fort))


@threat(lessons.ARCHERS, _urge_to_march)
def archers(fort: Fort) -> bool:
    kit, size = Kit(), pressure(fort)
    lessons.bring_archers(fort, kit, size)
    return send_force(fort, kit, size)


@threat(lessons.TROLLS, _urge_to_march)
def trolls(fort: Fort) -> bool:
    kit, size = Kit(), pressure(fort)
    lessons.bring_trolls(fort, kit, size)
    return send_force(fort, kit, size)


@threat(lessons.SAPPERS, _urge_to_march)
def sappers(fort: Fort) -> bool:
    kit = Kit()
    lessons.bring_sappers(fort, kit)
    return send_force(fort, kit, pressure(fort))


@threat(lessons.SIEGE, _urge_to_march)
def siege(fort: Fort) -> bool:
    return send_force(fort, Kit(siege=True), pressure(fort))
