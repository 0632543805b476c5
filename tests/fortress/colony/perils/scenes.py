"""A small fortress with a hall under the ground, and ways to bring a peril on it at once."""

from functools import cache

from tests.fortress.colony.society.scenes import skip, strangers
from tests.fortress.kit import at, conjure, erect, run
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.perils.coming import bring_perils
from zztpp.fortress.colony.threats.table import THREATS
from zztpp.fortress.saves.world_file import from_bytes, state_hash, to_bytes
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.map.terrain import DOOR, FLOOR, FULL, OPEN, STAIR, WALL

HALL = -2
"""The level of the hall. A stair at (0, 0) and a corridor along y = 0 lead to it, at x = 8 to 16."""


def dig(fort, xs, ys, dz=HALL):
    for dx in xs:
        for dy in ys:
            fort.reshape(at(fort, dx, dy, dz), FLOOR, "granite")


def stair(fort, dx, dy):
    for dz in range(HALL, 1):
        fort.reshape(at(fort, dx, dy, dz), STAIR, "granite")


@cache
def _hall_bytes():
    game = strangers()
    fort = game.game
    fort.colony.threats.next_threat = fort.colony.petitions.next_hearing = fort.world.now + 10 * YEAR
    for animal in list(fort.creatures.sides["tame"].values()):
        remove(fort, animal)
    dig(fort, range(1, 8), [0])
    dig(fort, range(8, 17), range(-4, 5))
    stair(fort, 0, 0)
    orders.set_meeting(fort, at(fort, 12, 0, HALL))
    for item in [item for item in fort.items.values() if item.cell]:
        fort.items.put(item, at(fort, 9, 4, HALL))
    for index, dwarf in enumerate(fort.dwarves.values()):
        fort.creatures.move(dwarf, at(fort, 9 + index, 0, HALL))
        orders.set_labour(fort, dwarf, "hunting", False)
    return to_bytes(game)


def hall(seed=0):
    """Return a campaign and its fortress, whose dwarves and goods are all in the hall."""
    game = from_bytes(_hall_bytes())
    game.game.dice.seed += seed
    return game, game.game


def built(fort, kind, dx, dy, dz=HALL, material="granite"):
    building = erect(fort, kind, dx, dy, dz)
    building.pieces = [Item(fort.ids.new(), kind if kind in fort.raws.items else "stone", material)]
    fort.colony.wealth += building.value(fort.raws)
    return building


def locked_door(fort, dx=6, material="granite"):
    door = built(fort, "door", dx, 0, material=material)
    fort.reshape(door.cell, DOOR)
    orders.lock(fort, door, True)
    return door


def wall(fort, dx, dy, dz=HALL, material="granite"):
    fort.reshape(at(fort, dx, dy, dz), WALL, material)


def well(fort, dx, dy, dz=HALL):
    fort.reshape(at(fort, dx, dy, dz), OPEN)
    fort.reshape(at(fort, dx, dy, dz - 1), FLOOR)
    fort.ground.fill(at(fort, dx, dy, dz - 1), FULL, "poured")
    cell = at(fort, dx, dy, dz)
    building = fort.buildings.complete(fort.buildings.plan("well", cell, [cell]))
    building.state.drinks = 12
    return building


def treasure(fort, dx=16, dy=-4, dz=HALL, count=1):
    return conjure(fort, "goblet", "gold", count, at(fort, dx, dy, dz))


def soldier(fort, dwarf, *gear, skill=5):
    orders.draft(fort, dwarf, True)
    for labour in ("fighting", "marksmanship"):
        dwarf.learn(labour, skill)
    for product in gear:
        material, kind = product.split()
        fort.items.give(dwarf, conjure(fort, kind, material)[0])
    return dwarf


def bring(fort, threat):
    """Start a threat, and move the clock on through its warnings to its arrival."""
    assert THREATS[threat].set_out(fort)
    while fort.colony.perils.coming:
        skip(fort, 1)
        bring_perils(fort)


def hold(fort, creature, cell, days=30):
    """Have a creature stay on a cell, awake, unless it is attacked."""
    if creature.settler:
        fort.jobs.interrupt(creature)
    fort.creatures.move(creature, cell)
    creature.path, creature.thinks_at = [], fort.world.now + days * DAY
    return creature


def told(fort, kind):
    return [entry for entry in fort.log.entries if entry.kind == kind]


def run_until_told(fort, kind, days=20):
    """Return the next entry of a kind, which must come within so many days."""
    before = len(told(fort, kind))
    run(fort, days=days, until=lambda: len(told(fort, kind)) > before)
    assert len(told(fort, kind)) > before, [entry.text for entry in fort.log.entries[-8:]]
    return told(fort, kind)[-1]


def goes_on_alike(game, days=1):
    """Tell whether a game that is saved and loaded goes on just as the one that was not."""
    other = from_bytes(to_bytes(game))
    for one in (game, other):
        run(one.game, days=days)
    return state_hash(game) == state_hash(other)
