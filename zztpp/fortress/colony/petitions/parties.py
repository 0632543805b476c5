"""Finding the dwarves and the neighbours whom a petition concerns."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import FEWEST_LEFT_AT_HOME, WAR_GOODWILL, in_reach
from zztpp.fortress.colony.people.traits import has_trait
from zztpp.fortress.colony.society import relations
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import Cause, from_history

from .records import Petition

SPARE_PEOPLE = FEWEST_LEFT_AT_HOME + 5
"""A smaller site troubles nobody with petitions."""


def adults(fort: Fort) -> list[Creature]:
    return relations.grown_dwarves(fort)


def everyone(fort: Fort) -> list[Creature]:
    return list(fort.dwarves.values())


def with_trait(fort: Fort, *traits: str) -> list[Creature]:
    return [dwarf for dwarf in adults(fort) if any(has_trait(fort, dwarf, trait) for trait in traits)]


def dwarves_in(fort: Fort, petition: Petition) -> list[Creature]:
    """List those of the petition's people who are in the fortress."""
    return [fort.dwarves[number] for number in petition.people if number in fort.dwarves]


def petitioner(fort: Fort, petition: Petition) -> Creature:
    return fort.dwarves[petition.people[0]]


def dear_to(fort: Fort, petition: Petition) -> list[Creature]:
    """List the family and friends of the petition's first dwarf, apart from the others in it."""
    dear = relations.those(fort, fort.people[petition.people[0]], *relations.LOVED)
    return [dwarf for dwarf in dear if dwarf.id not in petition.people]


def best_trade(fort: Fort, dwarf: Creature) -> str:
    """Name the trade, of those that a dwarf is allowed, at which it is most skilled. It may have none."""
    trades = [labour for labour in fort.raws.trades if dwarf.settler and labour in dwarf.settler.labours]
    return max(trades, key=dwarf.skill, default="")


def friendly_sites(fort: Fort, race: str = "") -> list[Site]:
    """List the towns in reach that are at peace with the fortress, nearest first."""
    groups = fort.world.history.groups
    held = ((site, groups[site.owner]) for site in in_reach(fort)[1] if site.owner is not None)
    return [
        site
        for site, group in held
        if fort.scribe.role(group) == "people"
        and group.goodwill > WAR_GOODWILL
        and site.population >= SPARE_PEOPLE
        and race in ("", group.race)
    ]


def site_of(fort: Fort, petition: Petition) -> Site:
    assert petition.site is not None
    return fort.world.history.sites[petition.site]


def figure_in(fort: Fort, petition: Petition) -> Figure:
    assert petition.figure is not None
    return fort.world.history.figures[petition.figure]


def someone_from(fort: Fort, site: Site) -> Figure:
    """Choose an adult to speak for a site: not its ruler, and if need be a commoner who now gets a name."""
    history = fort.world.history
    ruler = history.groups[site.owner or 0].ruler
    named = [
        figure
        for figure in history.residents(site)
        if figure.id != ruler and not figure.played and fort.world.year - figure.born >= ADULT_AGE
    ]
    return fort.dice.pick(named) if named else fort.scribe.promote_commoner(site)


def founding(fort: Fort) -> Cause:
    """It is the cause of what comes about only because there is a fortress here."""
    return fort.colony.embarked or from_history(fort.colony.founding)


def arrival_of(fort: Fort, dwarf: Creature) -> Cause:
    return fort.people[dwarf.id].arrival or founding(fort)
