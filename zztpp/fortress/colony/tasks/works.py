"""Hauling, building and making."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort, settler
from zztpp.fortress.colony.moods import think
from zztpp.fortress.colony.records import Job
from zztpp.fortress.site.entities import MASTERWORK, Creature
from zztpp.fortress.site.map.pathfinding import AROUND
from zztpp.fortress.site.map.terrain import DOOR, FLOOR, SHUT_GATE, STAIR, WALL

from .table import task

CONSTRUCTIONS = {"wall": WALL, "floor": FLOOR, "stair": STAIR}
FITTINGS = {"door": DOOR, "floodgate": SHUT_GATE}


@task("haul", "hauling", labour="hauling", work=0)
def _haul(fort: Fort, hauler: Creature, job: Job) -> None:
    """The load is put down as the job ends."""


@task("build", "building", reach=AROUND)
def _build(fort: Fort, builder: Creature, job: Job) -> None:
    building = fort.buildings[job.subject]
    pieces = fort.use_up(job)
    material = pieces[0].material if pieces else ""
    if building.kind in CONSTRUCTIONS:
        fort.demolish(building)
        fort.reshape(building.cell, CONSTRUCTIONS[building.kind], material)
        return
    building.pieces = pieces
    fort.colony.wealth += sum(piece.value(fort.raws) for piece in pieces)
    fort.complete(building)
    if building.kind in FITTINGS:
        fort.reshape(building.cell, FITTINGS[building.kind], material)


@task("remove", "taking down a building", labour="building", reach=AROUND)
def _remove(fort: Fort, builder: Creature, job: Job) -> None:
    building = fort.buildings[job.subject]
    fort.demolish(building)
    for piece in building.pieces:
        fort.items[piece.id] = fort.acquire(piece, "brought")
        fort.put(piece, building.cell)


@task("link", "linking a lever", labour="mechanics", reach=AROUND, work=200)
def _link(fort: Fort, mechanic: Creature, job: Job) -> None:
    fort.use_up(job)
    fort.buildings[job.subject].links.append(job.other)
    fort.report(f"The lever has been linked to the {fort.buildings[job.other].kind}.", job.cell)


@task("pull", "pulling a lever", work=10)
def _pull(fort: Fort, puller: Creature, job: Job) -> None:
    fort.buildings[job.subject].pulled = True
    fort.report(f"{fort.called(puller)} pulls the lever.", job.cell)


@task("craft", "crafting")
def _craft(fort: Fort, crafter: Creature, job: Job) -> None:
    recipe, maker = fort.raws.recipes[job.recipe], fort.figure_of(crafter)
    material, graded = (
        recipe.material or fort.items[job.items[0]].material,
        fort.raws.items[recipe.makes].graded,
    )
    fort.use_up(job)
    quality = (
        min(max(crafter.skill(recipe.labour) + fort.dice.between(-4, 4), 0) // 4, MASTERWORK - 1) * graded
    )
    masterwork = settler(crafter).inspired and graded and recipe.count == 1 and maker and fort.site
    if masterwork and maker and fort.site:
        treasure = fort.scribe.new_treasure(maker, fort.site, recipe.makes, material, fort.colony.founding)
        work = fort.produce(
            recipe.makes,
            material,
            job.cell,
            quality=MASTERWORK,
            maker=crafter.name,
            name=treasure.name,
            treasure=treasure.id,
        )
        settler(crafter).inspired = False
        think(fort, crafter, "made a masterwork", 60)
        fort.report(f"{fort.called(crafter)} has made {fort.described(work)}!", job.cell)
    for _ in range(0 if masterwork else recipe.count):
        fort.produce(
            recipe.makes, material, job.cell, quality=quality, maker=crafter.name if graded else None
        )
    if settler(crafter).liking == material:
        think(fort, crafter, f"enjoyed working with {material}", 10)
    for order in fort.colony.orders:
        order.made += recipe.count * (order.id == job.other)
