"""A level yard beside the wagon, to build machines in."""

from itertools import product

from tests.fortress.kit import at, settled
from zztpp.fortress.colony import orders
from zztpp.fortress.site.buildings.erection import finish
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.map.terrain import FLOOR, OPEN, ROCK
from zztpp.ui.fortress.descriptions import building_name

REACH = 9


def yard():
    """There is no water, and four levels of rock lie under the floor."""
    game, fort = settled()
    fort.ground.planes.fluid[:] = 0
    fort.salty = False
    for dx, dy in product(range(-1, REACH), repeat=2):
        for dz, element in ((1, OPEN), (0, FLOOR), *((-down, ROCK) for down in range(1, 5))):
            if fort.ground.elements[at(fort, dx, dy, dz)] != element:
                fort.reshape(at(fort, dx, dy, dz), element, "granite")
    return game, fort


def pit(fort, dx, dy, depth=1, fluid=0):
    for level in range(depth + 1):
        fort.reshape(at(fort, dx, dy, -level), OPEN if level < depth else FLOOR)
    fort.ground.fill(at(fort, dx, dy, -depth), fluid, "poured")


def put_up(fort, kind, corner, other=None, pieces=()):
    """Order a building, and finish it at once from these kinds and materials."""
    corners = (fort.ground.place_of(at(fort, *place)) for place in (corner, other or corner))
    (plan,) = orders.build(fort, kind, orders.box(fort, *corners))
    fort.jobs.end_those_about(plan.id)
    finish(fort, plan, [Item(fort.ids.new(), *piece) for piece in pieces])
    fort.colony.wealth += plan.value(fort.raws)
    return plan


def statue_of(fort, species, side, *place):
    """A creature that stays where it is put."""
    creature = fort.creatures.spawn(species, side, at(fort, *place))
    fort.creatures.move(creature, at(fort, *place))
    creature.stunned = fort.world.now + 10**6
    return creature


def told(fort, building):
    return building_name(fort, building)


def joined(fort, one, other):
    return 0 < fort.ground.components[at(fort, *one)] == fort.ground.components[at(fort, *other)]
