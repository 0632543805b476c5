"""Making each newcomer somebody."""

from __future__ import annotations

from zztpp.fortress.colony.dwarves.population import Joined
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.people import Person
from zztpp.fortress.world import World

from .traits import draw_traits


@reacts(Joined, on=Fort)
def acquire_character(fort: Fort, event: Joined) -> None:
    """Reactions run in the order of their names, so the others find the newcomer's traits in place."""
    give_character(fort.world, fort.people[event.dwarf.id], list(fort.people.values()))


def give_character(world: World, person: Person, everyone: list[Person]) -> None:
    """Give someone traits. The dice are their own, so the same person always turns out the same."""
    dice = Dice(seed_of(world.seed, "character", person.id, str(person.figure)))
    parent_figures = [] if person.figure is None else world.history.figures[person.figure].parents
    parents = [other for other in everyone if other.figure in parent_figures]
    present = [other for other in everyone if other.left is None]
    person.traits = draw_traits(world.raws, dice, present, parents)
