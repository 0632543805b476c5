"""The fortresses that the benchmark measures: a busy one, and the same under siege."""

from __future__ import annotations

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.dwarves.population import new_dwarf
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.threats.armies import dispatch, march_armies
from zztpp.fortress.colony.threats.enemies import enemy_home
from zztpp.fortress.colony.threats.forces import army_of, members_of, muster
from zztpp.fortress.colony.threats.reasons import choose_purpose
from zztpp.fortress.colony.threats.records import Kit
from zztpp.fortress.content.raws import Goods, Raws
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.creatures.outfits import arm, arm_archer
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.map.landscape import BLOCK, Plot
from zztpp.fortress.site.map.terrain import FLOOR, STAIR
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.creation import create_world
from zztpp.fortress.worldgen.records import Water

from .automatons import add_automaton
from .waterworks import erect_pump_stack

DWARVES = 200
ITEMS = 10_000
HALL_RADIUS = 30
HALL_LEVEL = -5
"""This is counted from the entrance."""
MINE_RADIUS = 40
FELLING_RADIUS = 60
WORKSHOPS_PER_ROW = 12
WORKSHOP_SPACING = 5
GOODS = ("stone", "stone", "stone", "log", "ore", "fuel", "bar", "plant", "ale", "meal")
WORKSHOPS = ("carpenter", "mason", "still", "kitchen", "mechanic", "furnace", "smelter", "forge")
STOCKPILED: tuple[Goods, ...] = ("stone", "wood", "metal", "food", "furniture", "arms", "treasure")


BESIEGERS, SOLDIERS, AUTOMATONS, PUMP_STACKS = 60, 40, 20, 3


def busy_fortress(raws: Raws, side: int, depth: int, items: int = ITEMS) -> Fort:
    """Make a fortress of 200 dwarves by a river.

    Its hall, goods and dwarves are given, but its work comes from ordinary orders.
    """
    campaign = Campaign(create_world(raws, seed=1, size=33, years=0))
    fort = campaign.embark(Plot.central(_mild_river_square(campaign.world), side // BLOCK, depth))
    hall = _dig_hall(fort)
    _scatter_goods(fort, hall, items)
    _add_dwarves(fort, hall)
    _order_buildings(fort, hall)
    for recipe in raws.recipes:
        orders.order(fort, recipe, orders.LARGEST_ORDER)
    for level in (HALL_LEVEL - 1, HALL_LEVEL - 2):
        orders.mark(fort, "mine", _square_around_entrance(fort, MINE_RADIUS, level))
    orders.mark(fort, "fell", _square_around_entrance(fort, FELLING_RADIUS, 0))
    return fort


def hard_fortress(raws: Raws, side: int, depth: int) -> Fort:
    """Make the busy fortress with pumps and automatons. Call `keep_up_siege` on it every day."""
    fort = busy_fortress(raws, side, depth)
    x, y, z = fort.ground.place_of(fort.entrance)
    for number in range(PUMP_STACKS):
        erect_pump_stack(fort, x + MINE_RADIUS + 10, y + 4 * number, z + HALL_LEVEL - 1)
    for number in range(AUTOMATONS):
        cell = fort.ground.cell(x - AUTOMATONS + 2 * number, y - 6, z + HALL_LEVEL)
        add_automaton(fort, cell, "patrol" if number % 2 else "sentry", bundles=2)
    squads.set_post(fort, fort.ground.cell(x + 2, y, z + HALL_LEVEL))
    return fort


def keep_up_siege(fort: Fort) -> None:
    """Replace the fallen dwarves and any beaten army, so that the work does not dwindle."""
    _add_dwarves(fort, _square_around_entrance(fort, HALL_RADIUS, HALL_LEVEL))
    civilians = [dwarf for dwarf in squads.recruits(fort) if not settler(dwarf).drafted]
    lacking = SOLDIERS - sum(settler(dwarf).drafted for dwarf in fort.dwarves.values())
    for number, dwarf in enumerate(civilians[::-1][:lacking]):
        squads.draft(fort, dwarf, True)
        dwarf.learn("fighting", 6)
        if number % 3 or not arm_archer(fort, dwarf, "iron"):
            arm(fort, dwarf, armoured=True)
    forces = fort.colony.threats.forces
    if not any(force.is_attacking for force in forces):
        for beaten in [foe for force in forces for foe in members_of(fort, force)]:
            remove(fort, beaten)
        _storm(fort)


def _storm(fort: Fort) -> None:
    """Have an army arrive and attack at once."""
    home = enemy_home(fort, BESIEGERS)
    assert home
    home.population = 10 * BESIEGERS
    kit = Kit(archers=BESIEGERS // 3, sappers=4, shields=True, siege=True)
    force = muster(fort, home, None, BESIEGERS, choose_purpose(fort, home, None, BESIEGERS, True), kit)
    dispatch(fort, force)
    army = army_of(fort, force)
    assert army
    army.route, fort.colony.threats.peace_until = army.route[:1], 0
    march_armies(fort)
    force.storms_at = fort.world.now


def _mild_river_square(world: World) -> int:
    """Choose an empty square whose river neither freezes nor is salty."""
    land = world.land
    rivers = [
        square
        for square in range(land.size**2)
        if land.at("water", square) == Water.RIVER and not world.history.site_at(square)
    ]
    return min(rivers, key=lambda s: abs(land.at("temperature", s) - 15) + land.at("salinity", s))


def _box(fort: Fort, corner: tuple[int, int, int], opposite: tuple[int, int, int]) -> list[int]:
    """Return the cells of a box whose corners are counted from the entrance."""
    x, y, z = fort.ground.place_of(fort.entrance)
    first, second = ((x + dx, y + dy, z + dz) for dx, dy, dz in (corner, opposite))
    return orders.box(fort, first, second)


def _square_around_entrance(fort: Fort, radius: int, level: int) -> list[int]:
    return _box(fort, (-radius, -radius, level), (radius, radius, level))


def _dig_hall(fort: Fort) -> list[int]:
    """Hollow out the hall, with a stair from the entrance to the mines under it. Return the hall's cells."""
    hall = _square_around_entrance(fort, HALL_RADIUS, HALL_LEVEL)
    for cell in hall:
        fort.reshape(cell, FLOOR)
    for cell in _box(fort, (0, 0, 0), (0, 0, HALL_LEVEL - 2)):
        fort.reshape(cell, STAIR)
    return hall


def _scatter_goods(fort: Fort, hall: list[int], count: int) -> None:
    for number in range(len(fort.items), count):
        kind = GOODS[number % len(GOODS)]
        material = fort.raws.of_family(fort.raws.items[kind].made_of)[0]
        item = fort.stock.acquire(fort.items.new(kind, material), "start")
        fort.items.put(item, fort.dice.pick(hall))


def _add_dwarves(fort: Fort, hall: list[int]) -> None:
    """Add dwarves with tools. Every fourth is a miner, and the others have three trades each."""
    for number in range(len(fort.dwarves), DWARVES):
        cell = fort.dice.pick(hall)
        labours = ["mining"] if number % 4 == 0 else fort.dice.shuffled(fort.raws.trades)[:3]
        dwarf = new_dwarf(fort, cell, labours)
        for tool in ("pick", "axe"):
            fort.items.give(dwarf, fort.items.new(tool, "iron"))


def _order_buildings(fort: Fort, hall: list[int]) -> None:
    """Order three of each workshop along the north of the hall, and a stockpile across the south."""
    south_east = (HALL_RADIUS, HALL_RADIUS, HALL_LEVEL)
    for number, workshop in enumerate(WORKSHOPS * 3):
        if "anvil" in fort.raws.buildings[workshop].takes:
            fort.stock.produce("anvil", "iron", hall[0])
        row, column = divmod(number, WORKSHOPS_PER_ROW)
        dx = -HALL_RADIUS + 2 + column * WORKSHOP_SPACING
        dy = -HALL_RADIUS + 2 + row * WORKSHOP_SPACING
        orders.build(fort, workshop, _box(fort, (dx, dy, HALL_LEVEL), south_east)[:1])
    stockpile = _box(fort, (-HALL_RADIUS, HALL_RADIUS // 2, HALL_LEVEL), south_east)
    orders.build(fort, "stockpile", stockpile, list(STOCKPILED))
