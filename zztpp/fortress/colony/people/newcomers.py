"""Making each newcomer somebody: traits, looks, a past and a first wish."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.population import Joined
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.people import Past, Person
from zztpp.fortress.world import World

from .looks import draw_looks
from .pasts import draw_past, learn_from_past
from .traits import draw_traits
from .wish_table import Wisher, draw_wish


@reacts(Joined, on=Fort)
def acquire_character(fort: Fort, event: Joined) -> None:
    """Reactions run in the order of their names, so the others find the newcomer's traits in place."""
    world, person = fort.world, fort.people[event.dwarf.id]
    give_character(world, person, event.dwarf, list(fort.people.values()), fort.site, world.now, event.home)


def give_character(
    world: World,
    person: Person,
    dwarf: Creature | None,
    everyone: list[Person],
    fortress: Site | None,
    arrived: int,
    home: Site | None = None,
) -> None:
    """The dice are the person's own, so the same person always turns out the same."""
    dice = Dice(seed_of(world.seed, "character", person.id, str(person.figure)))
    parent_figures = [] if person.figure is None else world.history.figures[person.figure].parents
    parents = [other for other in everyone if other.figure in parent_figures]
    present = [other for other in everyone if other.left is None]
    person.traits = draw_traits(world.raws, dice, present, parents)
    person.looks = draw_looks(world.raws, dice, person, parents)
    if not fortress:  # The sandbox has no history.
        person.past = Past()
    elif parents and person.born > arrived - DAY:
        person.past = Past(fortress.id, fortress.id)
    else:
        trades = [name for name in world.raws.trades if dwarf and name in settler(dwarf).labours]
        person.past = draw_past(world, dice, person, trades, fortress, home, arrived)
    if dwarf:
        learn_from_past(person, dwarf)
        person.wish = draw_wish(Wisher(world, person, dwarf, {other.id: other for other in everyone}), dice)
