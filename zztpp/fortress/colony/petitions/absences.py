"""Dwarves who leave because of a petition: for good, or on an errand from which they may come back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.population import depart
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.minds.conduct import mind_of, set_state
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.prose import listed
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Creature, settler

from .events import CameHome, announce
from .parties import adults, best_trade
from .records import Petition
from .table import Term
from .terms import Deed
from .wording import fill

FEWEST_AT_HOME = 4
"""No choice may leave the fortress with fewer grown dwarves."""


def can_spare(fort: Fort, count: int) -> bool:
    return len(adults(fort)) - count >= FEWEST_AT_HOME


@dataclass
class Leave(Term):
    """Dwarves leave for good."""

    dwarves: Sequence[Creature]

    def _who(self, fort: Fort) -> str:
        trades = ((fort.name_of(dwarf), best_trade(fort, dwarf)) for dwarf in self.dwarves)
        return listed([f"{name} ({trade})" if trade else name for name, trade in trades])

    def describe(self, fort: Fort, petition: Petition) -> str:
        return f"{self._who(fort)}: gone for good"

    def lack(self, fort: Fort, petition: Petition) -> str:
        return "" if can_spare(fort, len(self.dwarves)) else "too few would be left"

    def apply(self, fort: Fort, petition: Petition) -> None:
        for dwarf in self.dwarves:
            depart(fort, dwarf, petition.latest)


@dataclass
class Errand(Leave):
    """Dwarves leave for a time. The same choice must have a sequel that brings them home."""

    days: int

    def describe(self, fort: Fort, petition: Petition) -> str:
        return f"{self._who(fort)}: away for {self.days} days"

    def apply(self, fort: Fort, petition: Petition) -> None:
        super().apply(fort, petition)
        for dwarf in self.dwarves:
            dwarf.path, dwarf.goal, dwarf.attacker, settler(dwarf).bed = [], 0, 0, 0
            fort.colony.petitions.abroad.append(dwarf)
            if dwarf.id not in petition.people:
                petition.people.append(dwarf.id)


def abroad(fort: Fort, petition: Petition) -> list[Creature]:
    """List those of a petition's people who are away, in its order."""
    away = {dwarf.id: dwarf for dwarf in fort.colony.petitions.abroad}
    return [away[number] for number in petition.people if number in away]


def come_home(fort: Fort, dwarves: Sequence[Creature]) -> None:
    """Bring dwarves back at the edge of the map, fed and rested, under the ids that they had."""
    entry = edge_cell(fort, fort.home)
    components = fort.ground.components
    entry = entry if entry and components[entry] == components[fort.home] else fort.home
    for dwarf in dwarves:
        fort.colony.petitions.abroad.remove(dwarf)
        person = fort.people[dwarf.id]
        person.left = person.parting = None
        dwarf.cell, dwarf.bleeding, dwarf.needs_met = entry, 0, dict.fromkeys(fort.raws.needs, fort.world.now)
        fort.creatures.readmit(dwarf)
        if mind_of(dwarf).is_in_strange_mood and dwarf.id not in fort.colony.minds.moods:
            set_state(fort, dwarf, "well")  # The mood has passed on the road.
        if (figure := fort.figure_of(dwarf)) and fort.site:
            figure.home, figure.group, figure.away = fort.site.id, fort.site.owner, True


WELCOME = Deed("", lambda fort, petition: come_home(fort, abroad(fort, petition)))
"""The term by which all of a petition's people come home."""


def die_at_home(dwarf: Creature, died_of: str) -> Deed:
    """Make the term by which a dwarf who has been carried home dies, and so can be buried and mourned."""

    def die(fort: Fort, petition: Petition) -> None:
        if dwarf.id not in fort.dwarves:
            come_home(fort, [dwarf])
        kill(fort, dwarf, fill(fort, petition, died_of), petition.latest)

    return Deed("", die)


def part_to_lose(fort: Fort, dwarf: Creature) -> bodies.Part | None:
    """Choose an eye or a hand that a dwarf has another of."""
    pairs = (bodies.working(dwarf.parts, faculty) for faculty in ("see", "grasp"))
    spare = [index for pair in pairs if len(pair) > 1 for index in pair]
    alone = [index for index in spare if len(bodies.hanging_from(dwarf.parts, index)) == 1]
    parts = [dwarf.parts[index] for index in alone if len(dwarf.parts[index].does) == 1]
    return fort.dice.pick(parts) if parts else None


def lose_part(part: bodies.Part) -> Deed:
    def lose(fort: Fort, petition: Petition) -> None:
        part.state, part.open = bodies.State.MISSING, False

    return Deed("", lose)


@every(DAY)
def bring_stragglers_home(fort: Fort) -> None:
    """A captive whose captors have fallen has no petition left to end its absence."""
    petitions = fort.colony.petitions
    if petitions.abroad:
        cases = [*petitions.waiting, *(pending.petition for pending in petitions.pending)]
        for dwarf in list(petitions.abroad):
            if not any(dwarf.id in case.people for case in cases):
                case = Petition(people=[dwarf.id], cause=fort.people[dwarf.id].parting)
                come_home(fort, [dwarf])
                announce(fort, case, CameHome, fill(fort, case, "{who} has found {his} own way home."))
