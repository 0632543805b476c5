"""Ordering from the workshops what stamped blueprints need, and saying what they cannot make."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from zztpp.fortress.colony import orders, workshops
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.construction import Build
from zztpp.fortress.colony.jobs.mechanics import Link
from zztpp.fortress.colony.placing import materials_for
from zztpp.fortress.colony.work.supplies import candidates, in_words
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.prose import a, counted

from .laying_out import awaited
from .records import Fixture, Stamp

LINK_TAKES = "mechanism"


def takes_of(fort: Fort, fixtures: Iterable[Fixture]) -> Counter[str]:
    """Count what some fixtures are built from, and what links them."""
    takes = Counter[str]()
    for fixture in fixtures:
        if not fixture.dropped:
            takes.update([] if fixture.building else materials_for(fort, fixture.kind, len(fixture.places)))
            takes.update([LINK_TAKES] * len(fixture.links))
    return takes


def recipe_for(fort: Fort, wanted: str) -> str:
    """Choose how to make a thing: best of all at a workshop that stands, from what is in stock."""

    def promise(name: str) -> tuple[bool, bool]:
        recipe = fort.raws.recipes[name]
        return bool(fort.buildings.built(recipe.workshop)), all(candidates(fort, one) for one in recipe.takes)

    recipes = (name for name, recipe in fort.raws.recipes.items() if recipe.makes == wanted)
    return max(recipes, key=promise, default="")


def why_not_to_be_had(fort: Fort, wanted: str, coming: Iterable[str] = ()) -> str:
    """Say why more of a thing cannot be made, even with the workshops that are `coming`."""
    if not recipe_for(fort, wanted):
        return f"it takes more {in_words(wanted)} than is in stock"
    shops = dict.fromkeys(recipe.workshop for recipe in fort.raws.recipes.values() if recipe.makes == wanted)
    if any(shop in coming or fort.buildings.built(shop) for shop in shops):
        return ""
    return f"{a(wanted)} is made by {' or '.join(map(a, shops))}, and there is none"


def supply(fort: Fort) -> None:
    """Have each stamp in turn order what the stock, and all that is on order, would leave it short of."""
    waiting = Counter[str]()
    for job in (*fort.jobs.of_kind(Build), *fort.jobs.of_kind(Link)):
        waiting.update([] if job.worker else job.takes)
    for stamp in fort.colony.plans.stamps:
        stamp.orders = [order.id for order in fort.colony.orders if order.id in stamp.orders]
        later = takes_of(fort, stamp.fixtures)
        waiting += later
        stamp.lacks = []
        for wanted in sorted({*later, *_takes_of_plans(fort, stamp)}):
            _order(fort, stamp, wanted, waiting[wanted] - len(candidates(fort, wanted)))


def _takes_of_plans(fort: Fort, stamp: Stamp) -> Iterable[str]:
    """Yield what is needed for the buildings and walls that a stamp has ordered, and are not yet built."""
    plans = [fort.buildings.get(fixture.building) for fixture in stamp.fixtures]
    for plan in (*plans, *map(fort.buildings.at.get, stamp.shapes)):
        if plan and not plan.built:
            yield from fort.raws.buildings[plan.kind].takes
    if links_ordered(fort, stamp):
        yield LINK_TAKES


def links_ordered(fort: Fort, stamp: Stamp) -> list[Link]:
    own = {fixture.building for fixture in stamp.fixtures}
    return [job for job in fort.jobs.of_kind(Link) if own.issuperset(job.subjects())]


def _order(fort: Fort, stamp: Stamp, wanted: str, short: int) -> None:
    if short <= 0:
        return
    recipes, needed = fort.raws.recipes, amount_of(fort.raws, wanted, short)
    if not (recipe := recipe_for(fort, wanted)):
        if not stamp.shapes or not awaited(stamp):  # Until then, the digging may yet turn up stone.
            stamp.lacks.append(f"{needed}, which no workshop makes")
        return
    for old in [order for order in fort.colony.orders if order.id in stamp.orders]:
        if old.recipe != recipe and recipes[old.recipe].makes == wanted and workshops.lacking(fort, old):
            orders.cancel_order(fort, old)  # There is a better way now, such as a workshop just built.
    placed = [
        order for order in fort.colony.orders if not order.keep and recipes[order.recipe].makes == wanted
    ]
    if (more := short - sum(order.count - order.made for order in placed)) > 0:
        orders.order(fort, recipe, min(more, orders.LARGEST_ORDER))
        placed.append(fort.colony.orders[-1])
        stamp.orders.append(placed[-1].id)
    if why := workshops.lacking(fort, placed[-1]):
        stamp.lacks.append(f"{needed} (the order {why})" if why.startswith("needs") else f"{needed} ({why})")


def amount_of(raws: Raws, wanted: str, count: int) -> str:
    """Say an amount as in "1 bed" or "4 stones or logs"."""
    return counted(count, in_words(wanted), " or ".join(map(raws.plural, wanted.split("|"))))
