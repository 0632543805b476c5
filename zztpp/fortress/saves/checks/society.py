"""The checks on stored ties, couples, feuds and thefts."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.dwarves.company import Visit
from zztpp.fortress.colony.society.relations import RELATIONS
from zztpp.fortress.saves.things import check_items

from .table import StoredSite, checks_site, require, require_in, require_known


@checks_site
def check_society(site: StoredSite) -> Iterator[int]:
    world, scene, colony, jobs = site
    if not colony:
        return
    society = colony.society
    people = {person.id for person in scene.people}
    dwarves = {creature.id for creature in scene.creatures if creature.settler}
    relations = (tie.relation or None for person in scene.people for tie in person.ties.values())
    require_known("a relation", RELATIONS, relations)
    require_known("a person", people, society.people())
    require_known("a dwarf", dwarves, (job.partner for job in jobs if isinstance(job, Visit)))
    require_in("a figure", world.history.figures, (pursuit.pursuer for pursuit in society.pursuits))
    require(all(side for feud in society.feuds for side in feud.sides), "a feud has nobody on one side")
    check_items(world, [theft.item for theft in society.thefts])
    yield from filter(None, (couple.venue for couple in society.couples))
