"""A fortress whose hall has a stair down to the caverns, and ways to bring a beast up it."""

from functools import cache

import numpy as np

from tests.fortress.colony.perils.scenes import HALL, bring, hall
from tests.fortress.kit import at
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.depths.opening import notice_the_depths
from zztpp.fortress.colony.depths.unrest import disturb, unrest
from zztpp.fortress.saves.world_file import from_bytes, to_bytes
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.depths.caverns import wild_floor
from zztpp.fortress.site.depths.spiders import spiders
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.map.strata import CAVERN_LEVEL
from zztpp.fortress.site.map.terrain import FLOOR, SOLID, STAIR, STAIR_HATCH, WORKED

SHAFT = 16, 4
"""Where the stair goes down from the hall."""


def _dig(fort, cell, element):
    fort.reshape(cell, element, "granite")
    fort.ground.marks[cell] |= WORKED


@cache
def _opened_bytes():
    game, fort = hall()
    ground, cell = fort.ground, at(fort, *SHAFT, HALL)
    floor = wild_floor(ground)
    largest = floor[ground.planes.components[floor] == np.bincount(ground.planes.components[floor]).argmax()]
    _dig(fort, cell, STAIR)
    while cell // ground.up > CAVERN_LEVEL:
        cell -= ground.up
        _dig(fort, cell, STAIR)
    goal = min(largest.tolist(), key=lambda one: ground.distance(one, cell))
    while cell != goal:
        cell = min((cell + side for side in ground.sides), key=lambda one: ground.distance(one, goal))
        if SOLID[ground.elements[cell]]:
            _dig(fort, cell, FLOOR)
    notice_the_depths(fort)
    return to_bytes(game)


def opened(seed=0):
    game = from_bytes(_opened_bytes())
    fort = game.game
    fort.dice.seed += seed
    return game, fort


def seen_floor(fort):
    return wild_floor(fort.ground, hidden=False)


def stir(fort, deed="tree", points=30):
    while unrest(fort) < points:
        disturb(fort, deed, int(seen_floor(fort)[0]))
    for spider in spiders(fort):
        remove(fort, spider)


def risen(fort, deed="tree", **nature):
    """Bring a beast. `nature` overrules what was drawn for it."""
    stir(fort, deed)
    bring(fort, "deep")
    beast = fort.creatures[fort.colony.depths.rising.beast]
    for field, value in nature.items():
        setattr(fort.raws.creatures[beast.species].nature, field, value)
    return beast


def locked_hatch(fort, material):
    cell = at(fort, *SHAFT, HALL)
    hatch = fort.buildings.complete(fort.buildings.plan("hatch", cell, [cell]))
    hatch.pieces, hatch.state.under = [Item(fort.ids.new(), "door", material)], {cell: STAIR}
    fort.colony.wealth += hatch.value(fort.raws)
    fort.reshape(cell, STAIR_HATCH)
    orders.lock(fort, hatch, True)
    return hatch
