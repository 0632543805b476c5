"""A small fortress with a landing in the rock, and dwarves who can do any work quickly."""

from functools import cache

from tests.fortress.kit import at, settled
from zztpp.fortress.saves.world_file import from_bytes, to_bytes
from zztpp.fortress.site.map.terrain import FLOOR, ROCK, STAIR, WORKED

NEVER = 10**11
DEEP = -3
"""The level of the landing."""


@cache
def _landing_bytes():
    game, fort = settled()
    for dx in range(-22, 23):
        for dy in range(-12, 13):
            for dz in range(-6, -1):
                fort.ground.elements[at(fort, dx, dy, dz)] = ROCK
                fort.ground.materials[at(fort, dx, dy, dz)] = fort.raws.material_numbers.index("granite")
                fort.ground.fluid[at(fort, dx, dy, dz)] = 0
    fort.ground.begin()
    for dz in range(0, DEEP - 1, -1):
        fort.reshape(at(fort, 0, 0, dz), STAIR)
    for dwarf in fort.dwarves.values():
        dwarf.settler.labours = list(fort.raws.labours)
        fort.items.give(dwarf, fort.stock.acquire(fort.items.new("pick", "iron"), "start"))
        for labour in fort.raws.labours:
            dwarf.learn(labour, 9)
    fort.colony.petitions.next_hearing = NEVER
    return to_bytes(game)


def landing():
    game = from_bytes(_landing_bytes())
    return game, game.game


def hollow(fort, left, top, right, bottom, dz=DEEP):
    """Make a hall as if miners had dug it long ago."""
    for dx in range(left, right + 1):
        for dy in range(top, bottom + 1):
            fort.reshape(at(fort, dx, dy, dz), FLOOR)
            fort.ground.marks[at(fort, dx, dy, dz)] |= WORKED


def told(fort, kind):
    return [entry for entry in fort.log.entries if entry.kind == kind]
