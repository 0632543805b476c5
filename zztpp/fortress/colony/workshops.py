"""Turning the player's standing orders into jobs at free workshops. industries/chains.py plans them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.content.raws import Recipe
from zztpp.fortress.prose import counted
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene

from .fort import Fort
from .industries.chains import Planner, Step
from .industries.lacks import first_lack
from .jobs.crafting import Craft
from .records import Order
from .schedule import DAWN, HOUR, every
from .work.supplies import candidates, gather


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


def chains(fort: Fort, planner: Planner, in_full: bool = False) -> Iterator[tuple[Order, Step]]:
    """Plan each order that is still wanted. The one that has waited longest has the first choice."""
    for order in sorted(fort.colony.orders, key=lambda order: order.served):
        if planner.is_still_wanted(order):
            yield order, planner.plan(order, in_full)


def lacks(fort: Fort) -> dict[int, str]:
    """By the id of each order that cannot be started, say why."""
    planned = chains(fort, Planner(fort), in_full=True)
    return {order.id: first_lack(fort, step) for order, step in planned if step.is_blocked}


def lacking(fort: Fort, order: Order) -> str:
    """Say what keeps an order from being started, if anything does. Other orders are left out of account."""
    planner = Planner(fort)
    return first_lack(fort, planner.plan(order, in_full=True)) if planner.is_still_wanted(order) else ""


def _post(fort: Fort, step: Step, order: int = 0, is_part: bool = False) -> bool:
    """Post a step's job, if it has all that it takes and its workshop is free. Returns whether it did."""
    shop, labour = step.shop, fort.raws.recipes[step.recipe].labour
    if not shop or shop.job or not step.is_ready:
        return False
    job = Craft(cell=shop.cell, building=shop.id, takes=step.takes, labour=labour, recipe=step.recipe)
    job.order, job.is_part = order, is_part
    shop.job = fort.jobs.add(job).id
    return True


@every(3 * HOUR, at=DAWN)
def fill_workshops(fort: Fort) -> None:
    """Start whatever can be done of each order's chain, and the recipes that need no order."""
    for order in [order for order in fort.colony.orders if not order.keep and order.made >= order.count]:
        fort.colony.orders.remove(order)
        post(fort, OrderDone(order))
    # Planning is slow. If it found nothing to start, and no job or order has changed, twice a day will do.
    industries, before = fort.colony.industries, _state_of_work(fort)
    if industries.at_rest != before or fort.world.now % (12 * HOUR) == DAWN:
        _start_work(fort)
        industries.at_rest = before if _state_of_work(fort) == before else None


def _state_of_work(fort: Fort) -> tuple[int, int]:
    return len(fort.jobs.of_kind(Craft)), max((order.id for order in fort.colony.orders), default=0)


def _start_work(fort: Fort) -> None:
    unasked = [
        name for name, recipe in fort.raws.recipes.items() if recipe.unasked and _has_first(fort, recipe)
    ]
    if not (fort.colony.orders or unasked):
        return
    planner = Planner(fort)
    for name in unasked:
        _post(fort, planner.plan(Order(0, name, 1, keep=False)))
    for order, last in chains(fort, planner):
        if last.is_blocked:
            continue
        started: set[str] = set()  # Fuel that three steps lack is made one batch at a time.
        for step in last.steps():
            if step.recipe not in started and _post(fort, step, order.id, is_part=step is not last):
                started.add(step.recipe)
                if step is last:
                    order.served = fort.world.now


def _has_first(fort: Fort, recipe: Recipe) -> bool:
    return bool(recipe.takes and candidates(fort, recipe.takes[0]))


@every(DAY, at=DAWN + 15 * HOUR)
def free_stalled_workshops(fort: Fort) -> None:
    """A job whose materials have gone must not keep out one that could be done."""
    for job in fort.jobs.of_kind(Craft):
        if not job.worker and isinstance(gather(fort, job.cell, job.takes), str):
            fort.jobs.end(job)
