"""Turning standing orders, farms, the wounded and the dead into jobs."""

from __future__ import annotations

from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import OUTSIDE

from .fort import Fort, settler
from .labour import short_handed, spelled
from .means import candidates, gather, may_do
from .records import Order

PLANTS_A_SETTLER, SPARE_PLANTS = 4, 20
"""Farms rest while there are more in store."""


def in_stock(fort: Fort, order: Order) -> int:
    stock = fort.stock[fort.raws.recipes[order.recipe].makes].values()
    return sum(item.material == order.material for item in stock) if order.material else len(stock)


def _takes(fort: Fort, order: Order) -> list[str]:
    first, *others = fort.raws.recipes[order.recipe].takes
    return [f"{order.material} {first}".strip(), *others]


def _still_wanted(fort: Fort, order: Order) -> bool:
    recipe = fort.raws.recipes[order.recipe]
    under_way = sum(fort.jobs[shop.job].other == order.id for shop in fort.built(recipe.workshop) if shop.job)
    return (in_stock(fort, order) if order.keep else order.made) + under_way * recipe.count < order.count


def lacking(fort: Fort, order: Order) -> str:
    """What keeps it from being started."""
    recipe = fort.raws.recipes[order.recipe]
    if not _still_wanted(fort, order):
        return ""
    if not (shops := list(fort.built(recipe.workshop))):
        return f"needs {a(recipe.workshop)}"
    if not any(
        may_do(creature, recipe.labour) and not settler(creature).drafted
        for creature in fort.settlers.values()
    ):
        return short_handed(fort, recipe.labour)
    shop = next((shop for shop in shops if not shop.job), None)
    lacks = gather(fort, shop.cell, _takes(fort, order)) if shop else None
    return f"needs {spelled(lacks)}" if isinstance(lacks, str) else ""


def fill_workshops(fort: Fort) -> None:
    for order in sorted(fort.colony.orders, key=lambda order: order.served):
        recipe = fort.raws.recipes[order.recipe]
        shop = next((shop for shop in fort.built(recipe.workshop) if not shop.job), None)
        if not order.keep and order.made >= order.count:
            fort.colony.orders.remove(order)
            what = counted(order.count, recipe.makes, fort.raws.plural(recipe.makes))
            fort.report(f"The order for {what} is done.")
        elif shop and _still_wanted(fort, order) and not lacking(fort, order):
            facts = {"subject": shop.id, "other": order.id, "detail": recipe.labour, "recipe": order.recipe}
            shop.job = fort.new_job("craft", shop.cell, takes=_takes(fort, order), **facts).id
            order.served = fort.world.now


def free_stalled_workshops(fort: Fort) -> None:
    """A job whose materials have gone must not keep out one that could be done."""
    for job in [job for job in fort.jobs.values() if job.kind == "craft" and not job.worker]:
        if isinstance(gather(fort, job.cell, job.takes), str):
            fort.end(job)


def tend_farms(fort: Fort) -> None:
    now, ground = fort.world.now, fort.ground
    busy = {job.cell for job in fort.jobs.values() if job.kind in ("sow", "harvest")}
    seeds = len(fort.free["seed"]) - len(fort.waiting["sow", ""])
    plenty = len(fort.stock["plant"]) > SPARE_PLANTS + PLANTS_A_SETTLER * len(fort.settlers)
    for farm in fort.built("farm"):
        for cell in (cell for cell in farm.cells if cell not in busy):
            if cell in farm.crops:
                if farm.crops[cell][1] <= now:
                    fort.new_job("harvest", cell, subject=farm.id)
            elif seeds > 0 and not plenty and not (ground.freezing and ground.marks[cell] & OUTSIDE):
                fort.new_job("sow", cell, subject=farm.id, takes=["seed"])
                seeds -= 1


def care_for_all(fort: Fort) -> None:
    nursed = {job.subject: job for job in fort.jobs.values() if job.kind == "nurse"}
    for patient in fort.settlers.values():
        if job := nursed.get(patient.id):
            if job.cell != patient.cell:
                fort.end(job)
        elif healing.needs_nursing(patient):
            fort.new_job("nurse", patient.cell, subject=patient.id)
    unburied = len(candidates(fort, "mourned corpse")) - len(fort.waiting["bury", ""])
    for coffin in [coffin for coffin in fort.built("coffin") if not coffin.label and not coffin.job][
        : max(unburied, 0)
    ]:
        coffin.job = fort.new_job("bury", coffin.cell, subject=coffin.id, takes=["mourned corpse"]).id


def commission_masterwork(fort: Fort, artist: Creature) -> None:
    """An inspired settler takes a workshop, if one is free for something that it is expert in."""
    own = settler(artist)
    for name, recipe in sorted(
        fort.raws.recipes.items(),
        key=lambda entry: (-artist.skill(entry[1].labour), -fort.raws.items[entry[1].makes].value),
    ):
        shop = next((shop for shop in fort.built(recipe.workshop) if not shop.job), None)
        if (
            shop
            and fort.raws.items[recipe.makes].graded
            and recipe.count == 1
            and recipe.labour in own.labours
        ) and not isinstance(items := gather(fort, artist.cell, recipe.takes), str):
            if job := fort.jobs.get(own.job):
                fort.release(job)
            job = fort.new_job(
                "craft", shop.cell, takes=recipe.takes, subject=shop.id, detail=recipe.labour, recipe=name
            )
            shop.job = job.id
            fort.assign(job, artist, items)
            return
