"""The fortress that is measured: 200 settlers at work, a river, and 10,000 items."""

from __future__ import annotations

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.dwarves.population import new_dwarf
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.map.landscape import BLOCK, Plot
from zztpp.fortress.site.map.terrain import FLOOR, STAIR
from zztpp.fortress.worldgen.creation import create_world
from zztpp.fortress.worldgen.records import Water

SETTLERS, ITEMS = 200, 10_000
HALL, LEVEL = 30, -5
GOODS = ("stone", "stone", "stone", "log", "ore", "fuel", "bar", "plant", "ale", "meal")
SHOPS = ("carpenter", "mason", "still", "kitchen", "mechanic", "furnace", "smelter", "forge")


def busy_fortress(raws: Raws, side: int, depth: int) -> Fort:
    """Its hall, goods and people are conjured. All its work comes from ordinary orders."""
    campaign = Campaign(create_world(raws, 1, 33, 0))
    land = campaign.world.land
    rivers = [
        s
        for s in range(land.size**2)
        if land.at("water", s) == Water.RIVER and not campaign.world.history.site_at(s)
    ]
    square = min(rivers, key=lambda s: abs(land.at("temperature", s) - 15) + land.at("salinity", s))
    fort = campaign.embark(Plot.central(square, side // BLOCK, depth))
    dice, (x, y, z) = fort.dice, fort.ground.place_of(fort.entrance)

    def box(left: int, top: int, right: int, bottom: int, level: int = LEVEL) -> list[int]:
        return orders.box(fort, (x + left, y + top, z + level), (x + right, y + bottom, z + level))

    hall = box(-HALL, -HALL, HALL, HALL)
    for cell in hall:
        fort.reshape(cell, FLOOR)
    for cell in orders.box(fort, (x, y, z), (x, y, z + LEVEL - 2)):
        fort.reshape(cell, STAIR)
    for number in range(len(fort.items), ITEMS):
        kind = GOODS[number % len(GOODS)]
        fort.items.put(
            fort.stock.acquire(fort.items.new(kind, raws.of_family(raws.items[kind].made_of)[0]), "start"),
            dice.pick(hall),
        )
    while len(fort.dwarves) < SETTLERS:
        number = len(fort.dwarves)
        creature = new_dwarf(
            fort, dice.pick(hall), ["mining"] if number % 4 == 0 else dice.shuffled(raws.trades)[:3]
        )
        for tool in ("pick", "axe"):
            fort.items.give(creature, fort.items.new(tool, "iron"))
    for number, shop in enumerate(SHOPS * 3):
        if shop == "forge":
            fort.stock.produce("anvil", "iron", hall[0])
        orders.build(
            fort, shop, box(-HALL + 2 + number % 12 * 5, -HALL + 2 + number // 12 * 5, HALL, HALL)[:1]
        )
    orders.build(
        fort,
        "stockpile",
        box(-HALL, 15, HALL, HALL),
        ["stone", "wood", "metal", "food", "furniture", "arms", "treasure"],
    )
    for recipe in raws.recipes:
        orders.order(fort, recipe, orders.LARGEST_ORDER)
    for level in (LEVEL - 1, LEVEL - 2):
        orders.mark(fort, "mine", box(-40, -40, 40, 40, level))
    orders.mark(fort, "fell", box(-60, -60, 60, 60, 0))
    return fort
