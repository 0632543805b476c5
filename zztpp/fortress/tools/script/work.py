"""The orders for work: marking, building, making, guarding and trading."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import get_args

import numpy as np

from zztpp.fortress.colony import orders, trade
from zztpp.fortress.colony.buildings.stockpiles import STOCKPILE, USUAL_GOODS
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.table import MARKINGS
from zztpp.fortress.content.raws import Goods
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.map.terrain import HIDDEN, VEIN
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words


@verb(*MARKINGS, "cancel")
def _read_mark(name: str, words: Words, world: World) -> Action:
    cells = words.cells()
    return lambda fort: (
        orders.cancel(fort, cells(fort)) if name == "cancel" else orders.mark(fort, name, cells(fort))
    )


@verb("vein")
def _read_vein(name: str, words: Words, world: World) -> Action:
    if words.has_number():
        cells = words.cells()
        return lambda fort: orders.mark_vein(fort, cells(fort)[0])
    material = words.one_of(
        [known for known, stuff in world.raws.materials.items() if stuff.veins], "found in veins"
    )

    def nearest_vein(fort: Fort) -> None:
        ground, planes = fort.ground, fort.ground.planes
        veins = np.flatnonzero(planes.elements == VEIN)
        exposed = [
            c for c in veins[planes.marks[veins] & HIDDEN == 0].tolist() if ground.material(c) == material
        ]
        if not any(cell in fort.jobs.marked for cell in exposed):
            orders.mark_vein(
                fort, ground.nearest(fort.colony.meeting, {cell: cell for cell in exposed}, BESIDE)
            )

    return nearest_vein


@verb("build")
def _read_build(name: str, words: Words, world: World) -> Action:
    if len(words.left) > 1 and " ".join(words.left[:2]) in world.raws.buildings:  # Such as "cage trap".
        words.left[:2] = [" ".join(words.left[:2])]
    kind, accepts = words.one_of(world.raws.buildings, "a building"), []
    while building_kind(world.raws, kind) is STOCKPILE and words.left and not words.has_number():
        accepts.append(words.one_of(get_args(Goods), "a sort of goods"))
    cells = words.cells()
    return lambda fort: orders.build(fort, kind, cells(fort), accepts or USUAL_GOODS)


@verb("link")
def _read_link(name: str, words: Words, world: World) -> Action:
    lever, target = words.cells(), words.cells()
    return lambda fort: orders.link_all(fort, lever(fort), target(fort))


_AT_ONE_CELL: dict[str, Callable[[Fort, int], object]] = {
    "remove": lambda fort, cell: orders.take_down(fort, orders.building_at(fort, cell)),
    "pull": lambda fort, cell: orders.pull(fort, orders.building_at(fort, cell, "lever")),
    "lock": lambda fort, cell: orders.lock(fort, orders.building_at(fort, cell, "door", "hatch"), True),
    "unlock": lambda fort, cell: orders.lock(fort, orders.building_at(fort, cell, "door", "hatch"), False),
    "meet": orders.set_meeting,
    "post": orders.set_post,
}


@verb(*_AT_ONE_CELL)
def _read_order_at_a_cell(name: str, words: Words, world: World) -> Action:
    cells = words.cells()
    return lambda fort: _AT_ONE_CELL[name](fort, cells(fort)[0])


@verb("make", "keep")
def _read_order(name: str, words: Words, world: World) -> Action:
    count = words.number(0, orders.LARGEST_ORDER)
    material = words.material(world.raws.all_materials, world.raws.recipes)
    recipe = words.one_of(world.raws.recipes, "a recipe")
    return lambda fort: orders.order(fort, recipe, count, name == "keep", material)


@verb("labour", "draft")
def _read_duty(name: str, words: Words, world: World) -> Action:
    who = words.dwarves()
    labour = words.one_of(world.raws.labours, "a labour") if name == "labour" else None
    on = words.switch()

    def change(fort: Fort) -> None:
        for creature in who(fort):
            if labour:
                orders.set_labour(fort, creature, labour, on)
            else:
                orders.draft(fort, creature, on)

    return change


@verb("alarm", "attack", "train")
def _read_command_to_the_guard(name: str, words: Words, world: World) -> Action:
    if name == "alarm":
        return partial(orders.sound_alarm, on=words.switch())
    return partial(orders.set_post, cell=0, charge=name == "attack")


@verb("trade")
def _read_trade(name: str, words: Words, world: World) -> Action:
    """The order buys as much as it can afford, and gives no more for it than it must."""
    sold = words.one_of(world.raws.items, "a kind of item")
    words.one_of(("for",), "the word")
    material = words.material(world.raws.all_materials, world.raws.items)
    bought = "" if words.skip("requests") else words.one_of(world.raws.items, "a kind of item")

    def is_wanted(fort: Fort, item: Item) -> bool:
        if not bought:
            return item.id in fort.colony.industries.fetched
        return item.kind == bought and material in ("", item.material)

    def barter(fort: Fort) -> None:
        caravan = trade.open_caravan(fort)
        ours = [item for item in trade.for_sale(fort, caravan) if item.kind == sold and not item.name]
        theirs = [item for item in trade.wares(fort, caravan) if is_wanted(fort, item)]
        while theirs and trade.asked(fort, caravan, theirs) > trade.offered(fort, caravan, ours):
            theirs.pop()
        while ours and trade.asked(fort, caravan, theirs) <= trade.offered(fort, caravan, ours[:-1]):
            ours.pop()
        trade.barter(fort, caravan, ours, theirs)

    return barter
