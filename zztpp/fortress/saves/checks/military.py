"""Checking a stored fortress's squads, refuge and prisoners."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.military.fates import FATES, Execute
from zztpp.fortress.colony.military.prisoners import ESCAPING, Escort
from zztpp.fortress.colony.military.reckonings import RECKONINGS
from zztpp.fortress.colony.military.records import AT_PLACES, FIRST_SQUAD, Duty
from zztpp.fortress.colony.people.nicknames import nickname_fault

from .table import StoredSite, checks_site, require, require_in, require_known


@checks_site
def check_squads(site: StoredSite) -> Iterator[int]:
    if not site.colony:
        return
    military = site.colony.military
    require_known("a squad", military.squads, [FIRST_SQUAD, *military.enlisted.values()])
    for number, squad in military.squads.items():
        require(number == squad.id, "a squad is stored under the wrong number")
        require(squad.name and not nickname_fault(squad.name), "a squad's name cannot be shown")
        has_points = squad.points or squad.duty not in AT_PLACES
        require(has_points and squad.duty is not Duty.ATTACK, "a squad's orders are impossible")
        yield from squad.points
        yield from filter(None, [squad.muster])
    require(military.refuge == sorted(set(military.refuge)), "the refuge's tiles are out of order")
    yield from military.refuge


@checks_site
def check_prisoners(site: StoredSite) -> Iterator[int]:
    if not site.colony:
        return
    military = site.colony.military
    captives = {creature.id for creature in site.scene.creatures if creature.side == "captive"}
    require_known("a prisoner", military.prisoners, captives)
    require_known("a fate", {"", ESCAPING, *FATES}, (one.fate for one in military.prisoners.values()))
    require_known("a reckoning", RECKONINGS, (one.kind for one in military.reckonings))
    require_in("a site", site.world.history.sites, (one.home for one in military.reckonings))
    require_known(
        "a prisoner", captives, (job.captive for job in site.jobs if isinstance(job, Escort | Execute))
    )
    yield from (job.jail for job in site.jobs if isinstance(job, Escort))
