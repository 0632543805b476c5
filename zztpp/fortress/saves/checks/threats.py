"""The checks on what a stored fortress knows of its enemies."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.threats.field.wants import WANTS
from zztpp.fortress.colony.threats.lessons import LESSONS

from .table import StoredSite, checks_site, require, require_in, require_known


@checks_site
def check_threats(site: StoredSite) -> Iterator[int]:
    if not site.colony:
        return
    threats, history = site.colony.threats, site.world.history
    require_in("a people", history.groups, threats.grudges)
    for grudge in threats.grudges.values():
        require_known("a lesson", LESSONS, grudge.lessons)
        yield from grudge.traps
    for force in threats.forces:
        breach = force.breach
        require_in("a site", history.sites, [force.home])
        require_in("a people", history.groups, [force.group])
        require_in("a figure", history.figures, [force.leader])
        require_known("a want", WANTS, [force.want])
        require_known("a lesson", LESSONS, [*force.lessons, *force.losses, force.barred_by or None])
        require(not breach.stand or breach.route[-2:] == [breach.face, breach.stand], "a tunnel has no route")
        yield from filter(None, (force.camp, force.goal, breach.face))
        yield from (*breach.route, *force.kit.known_traps)
    yield from (omen.cell for omen in threats.omens if omen.cell)
