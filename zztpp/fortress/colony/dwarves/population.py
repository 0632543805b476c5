"""Dwarves joining the fortress, as founders or as migrants, and what a death leaves to be seen to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.calendar import DAY, SEASON, YEAR, year_of
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import FEWEST_LEFT_AT_HOME, founders_sites
from zztpp.fortress.colony.schedule import DAWN, every
from zztpp.fortress.colony.society.relations import PARENT, SIBLING, SPOUSE, relate
from zztpp.fortress.content.raws import Family
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.lifecycle import Died, remove
from zztpp.fortress.site.entities import Creature, Settler, settler
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Person, is_child
from zztpp.fortress.site.scene import Scene

LARGEST_WAVE, TRADES_A_MIGRANT = 12, 3
USUAL_AGE = 30
"""The age of a dwarf in the sandbox, which has no history."""
NAMES_TRIED = 4
LIKEABLE_FAMILIES: tuple[Family, ...] = ("metal", "crop", "wood", "stone")


@dataclass
class MigrantsArrived(Event):
    count: int
    home: Site
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        who = f"{counted(self.count, 'migrant')} from {scene.world.say(self.home.name)}"
        return Announcement(f"{who} {'has' if self.count == 1 else 'have'} arrived.", self.cell)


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


def migrants_drawn(fort: Fort) -> int:
    """Wealth draws migrants, as many as it could keep, and each death in the past year puts one off."""
    tuning, wealth = fort.raws.tuning, fort.colony.wealth
    deterred = sum(fort.world.now - death < YEAR for death in fort.colony.deaths)
    drawn = min(wealth // tuning.wealth_a_migrant, LARGEST_WAVE) - deterred
    supported = min(tuning.most_settlers, tuning.settlers + 2 * wealth // tuning.wealth_a_migrant)
    return max(min(drawn, supported - len(fort.dwarves)), 0)


@every(SEASON, at=DAWN, order=1)
def draw_migrants(fort: Fort) -> None:
    """They come from the founders' largest site, whose population falls by as many."""
    entry = edge_cell(fort, fort.colony.meeting)
    home = max(founders_sites(fort.world), key=lambda site: site.population, default=None)
    count = min(migrants_drawn(fort), home.population - FEWEST_LEFT_AT_HOME) if home else 0
    if home and count > 0 and entry and fort.dwarves:
        home.population -= count
        for _ in range(count):
            new_dwarf(fort, entry, fort.dice.shuffled(fort.raws.trades)[:TRADES_A_MIGRANT])
        post(fort, MigrantsArrived(count, home, entry))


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
        bed.owner = 0
