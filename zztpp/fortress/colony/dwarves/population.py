"""Dwarves joining the fortress, and what a death or a departure leaves to be seen to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.calendar import DAY, YEAR, year_of
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import founders_sites
from zztpp.fortress.colony.society.relations import PARENT, SIBLING, SPOUSE, relate, those
from zztpp.fortress.content.raws import Family
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.site.creatures.lifecycle import Died, remove
from zztpp.fortress.site.entities import Creature, Settler, settler
from zztpp.fortress.site.events import Event, post, reacts
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Person, is_child

USUAL_AGE = 30
"""The age of a dwarf in the sandbox, which has no history."""
NAMES_TRIED = 4
LIKEABLE_FAMILIES: tuple[Family, ...] = ("metal", "crop", "wood", "stone")


@dataclass
class Joined(Event):
    """Someone has become one of the fortress's people. Rules react to it to make them who they are."""

    dwarf: Creature
    home: Site | None = None
    """Where a migrant comes from."""


class Origin(NamedTuple):
    """What is settled beforehand about a new dwarf. The dice decide the rest."""

    home: Site | None = None
    born: int | None = None
    """A moment."""
    female: bool | None = None
    family: Sequence[tuple[Person, str]] = ()
    """Each relative in the fortress, with what that relative is to the new dwarf."""
    cause: Cause | None = None
    figure: Figure | None = None
    """Who it is, if history knows of it already."""


UNKNOWN_ORIGIN = Origin()


def new_dwarf(fort: Fort, cell: int, trades: list[str], origin: Origin = UNKNOWN_ORIGIN) -> Creature:
    """Add a dwarf with some skill in these trades. A child is given no labours."""
    dice, raws = fort.dice, fort.raws
    figure = _new_figure(fort, fort.site, origin) if fort.site else None
    dwarf = fort.creatures.spawn(raws.founders, "colony", cell, figure, home=fort.site_id)
    born = (figure.born - 1) * YEAR if figure else fort.world.now - USUAL_AGE * YEAR
    female = figure.female if figure else dice.chance(0.5) if origin.female is None else origin.female
    person = Person(dwarf.id, dwarf.name, dwarf.figure, female, born if origin.born is None else origin.born)
    fort.people[dwarf.id] = person
    likeable = [name for family in LIKEABLE_FAMILIES for name in raws.of_family(family)]
    labours = [] if is_child(fort.world, person) else [*trades, *raws.common_labours]
    dwarf.settler = Settler(labours, dice.pick(likeable))
    for trade in trades:
        dwarf.learn(trade, dice.between(2, 5))
    for need, facts in raws.needs.items():
        dwarf.needs_met[need] -= dice.between(0, facts.on_arrival * DAY)
    for relative, relation in origin.family:
        relate(fort, dwarf, relative, relation)
    post(fort, Joined(dwarf, origin.home, cause=origin.cause))
    return dwarf


def _new_figure(fort: Fort, site: Site, origin: Origin) -> Figure:
    """Enter a new dwarf in history, in its family's tree. Parents and siblings give it their family name."""
    figures = fort.world.history.figures

    def family(relation: str) -> list[Figure]:
        relatives = (relative for relative, kind in origin.family if kind == relation)
        return [figures[relative.figure] for relative in relatives if relative.figure is not None]

    figure = origin.figure or fort.scribe.new_figure(fort.raws.founders, site, tuple(family(PARENT)))
    figure.home, figure.group = site.id, site.owner
    figure.played, figure.prowess = "settler", 0
    if namesakes := family(PARENT) + family(SIBLING):
        names = [fort.scribe.namer.child_of(namesakes[0].name) for _ in range(NAMES_TRIED)]
        taken = {person.name for person in fort.people.values()}
        figure.name = next((name for name in names if name not in taken), names[0])
    for spouse in family(SPOUSE):
        figure.spouse, spouse.spouse = spouse.id, figure.id
    if origin.born is not None:
        figure.born = year_of(origin.born)
    if origin.female is not None:
        figure.female = origin.female
    return figure


@reacts(Died, on=Fort)
def settle_affairs(fort: Fort, event: Died) -> None:
    dead, killer = event.victim, event.killer
    if not dead.settler:
        return
    fort.colony.deaths.append(fort.world.now)
    fort.colony.conquerors = killer.home if killer and killer.side == "foe" else None
    _leave_affairs(fort, dead, event.id)


def depart(fort: Fort, dwarf: Creature, parting: Cause | None, new_home: Site | None = None) -> None:
    """Take a living dwarf out of the fortress for good, leaving what it carries. `parting` tells of it."""
    fort.colony.conquerors = None  # If it is the last, the fortress has not fallen to an attack.
    _leave_affairs(fort, dwarf, parting)
    for item in fort.items.carried_by(dwarf):
        fort.items.drop(dwarf, item)
    new_home = new_home or next(iter(founders_sites(fort.world)), None)
    if (figure := fort.figure_of(dwarf)) and new_home:
        figure.home, figure.group = new_home.id, new_home.owner
    remove(fort, dwarf)


def _leave_affairs(fort: Fort, dwarf: Creature, parting: Cause | None) -> None:
    person = fort.people[dwarf.id]
    person.left, person.parting = fort.world.now, parting
    fort.jobs.interrupt(dwarf)
    fort.jobs.end_those_about(dwarf.id)
    fort.colony.stranded.pop(dwarf.id, None)
    if bed := fort.buildings.get(settler(dwarf).bed):
        bedfellows = (spouse for spouse in those(fort, dwarf, SPOUSE) if settler(spouse).bed == bed.id)
        bed.owner = next((spouse.id for spouse in bedfellows), 0)
