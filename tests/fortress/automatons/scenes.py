"""Halls cut in the rock, with automatons in them."""

import textwrap

from tests.fortress.kit import settled
from zztpp.fortress.colony import orders
from zztpp.fortress.site.automatons.stands import body_of
from zztpp.fortress.site.map.terrain import FLOOR, ROCK, WORKED
from zztpp.fortress.tools.automatons import add_automaton

TURN = 20
MIDDLE, BELOW = 24, -4


def here(fort, dx, dy=0):
    return fort.ground.cell(MIDDLE + dx, MIDDLE + dy, fort.ground.place_of(fort.entrance)[2] + BELOW)


def carve(fort, corner, other, element=FLOOR):
    for cell in orders.box(fort, *(fort.ground.place_of(here(fort, *place)) for place in (corner, other))):
        fort.reshape(cell, element, "granite")
        fort.ground.marks[cell] |= WORKED if element == FLOOR else 0


def hall():
    """A fortress with a sealed hall of 31 by 9 tiles under it, in which its dwarves are not in the way."""
    game, fort = settled()
    carve(fort, (-16, -5), (16, 5), ROCK)
    carve(fort, (-15, -4), (15, 4))
    return game, fort


def automaton(fort, program, dx=0, dy=0, bundles=1):
    stand = add_automaton(fort, here(fort, dx, dy), textwrap.dedent(program).strip(), bundles)
    return stand, body_of(fort, stand)


def machine(fort, kind, dx, dy=0, name=""):
    building = fort.buildings.complete(fort.buildings.plan(kind, here(fort, dx, dy), [here(fort, dx, dy)]))
    fort.buildings.rename(building, name)
    return building


def dummy(fort, dx, dy=0, species="goblin", side="foe"):
    """A creature that does nothing."""
    creature = fort.creatures.spawn(species, side, here(fort, dx, dy))
    creature.stunned = 10**9
    return creature


def place(creature):
    return creature.x - MIDDLE, creature.y - MIDDLE


def told(fort, kind):
    return [entry for entry in fort.log.entries if entry.kind == kind]
