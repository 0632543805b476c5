"""Turning the player's standing orders into jobs at free workshops."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.entities import Building, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene

from .fort import Fort
from .jobs.crafting import Craft
from .records import Order
from .schedule import DAWN, HOUR, every
from .work.supplies import gather, in_words, may_do, why_short_handed


@dataclass
class OrderDone(Event):
    topic = "work"
    order: Order

    def announcement(self, scene: Scene) -> Announcement:
        product = scene.raws.recipes[self.order.recipe].makes
        return Announcement(
            f"The order for {counted(self.order.count, product, scene.raws.plural(product))} is done.",
            level="detail",
        )


def in_stock(fort: Fort, order: Order) -> int:
    stock = fort.stock[fort.raws.recipes[order.recipe].makes].values()
    return sum(item.material == order.material for item in stock) if order.material else len(stock)


def free_workshop(fort: Fort, kind: str) -> Building | None:
    return next((shop for shop in fort.buildings.built(kind) if not shop.job), None)


def post_craft(fort: Fort, shop: Building, recipe: str, takes: list[str], order: int = 0) -> Craft:
    labour = fort.raws.recipes[recipe].labour
    job = Craft(cell=shop.cell, building=shop.id, takes=takes, labour=labour, recipe=recipe, order=order)
    shop.job = fort.jobs.add(job).id
    return job


def _takes(fort: Fort, order: Order) -> list[str]:
    """An order's material applies to the first thing that its recipe takes."""
    first, *others = fort.raws.recipes[order.recipe].takes
    return [f"{order.material} {first}".strip(), *others]


def _is_still_wanted(fort: Fort, order: Order) -> bool:
    under_way = sum(job.order == order.id for job in fort.jobs.of_kind(Craft))
    done = in_stock(fort, order) if order.keep else order.made
    return done + under_way * fort.raws.recipes[order.recipe].count < order.count


def lacking(fort: Fort, order: Order) -> str:
    """Say what keeps an order from being started, if anything does."""
    return _obstacle(fort, order) if _is_still_wanted(fort, order) else ""


def _obstacle(fort: Fort, order: Order) -> str:
    recipe = fort.raws.recipes[order.recipe]
    if not fort.buildings.built(recipe.workshop):
        return f"needs {a(recipe.workshop)}"
    if not any(
        may_do(dwarf, recipe.labour) and not settler(dwarf).drafted for dwarf in fort.dwarves.values()
    ):
        return why_short_handed(fort, recipe.labour)
    shop = free_workshop(fort, recipe.workshop)
    lacks = gather(fort, shop.cell, _takes(fort, order)) if shop else None
    return f"needs {in_words(lacks)}" if isinstance(lacks, str) else ""


@every(3 * HOUR, at=DAWN)
def fill_workshops(fort: Fort) -> None:
    """Orders take turns: the one that has waited longest has the first choice."""
    for order in sorted(fort.colony.orders, key=lambda order: order.served):
        shop = free_workshop(fort, fort.raws.recipes[order.recipe].workshop)
        if not order.keep and order.made >= order.count:
            fort.colony.orders.remove(order)
            post(fort, OrderDone(order))
        elif shop and _is_still_wanted(fort, order) and not _obstacle(fort, order):
            post_craft(fort, shop, order.recipe, _takes(fort, order), order.id)
            order.served = fort.world.now


@every(DAY, at=DAWN + 15 * HOUR)
def free_stalled_workshops(fort: Fort) -> None:
    """A job whose materials have gone must not keep out one that could be done."""
    for job in fort.jobs.of_kind(Craft):
        if not job.worker and isinstance(gather(fort, job.cell, job.takes), str):
            fort.jobs.end(job)
