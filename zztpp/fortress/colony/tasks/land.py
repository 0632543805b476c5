"""Digging, felling and farming."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.cave_ins import drop_if_loose, drop_unsupported
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Job
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.pathfinding import BESIDE, STAIRWISE
from zztpp.fortress.site.map.terrain import FLOOR, OPEN, RAMP, ROCK, SOLID, STAIR, VEIN

from .table import DIGGABLE, MARKABLE, task

STONE_CHANCE, MOST_SEEDS, TREES_A_VEGETATION = 0.3, 40, 25
YIELDS = {"metal": "ore", "gem": "gem", "fuel": "fuel"}


def excavate(fort: Fort, cell: int, element: int) -> None:
    """Dig a tile into the given element, leave what it yields, and announce what that uncovers."""
    ground = fort.ground
    was, material = ground.elements[cell], ground.material(cell)
    hidden_before = sum(
        bool(ground.marks[cell + side] & terrain.HIDDEN and not SOLID[ground.elements[cell + side]])
        for side in ground.sides
    )
    neighbours = [
        there
        for side in ground.sides
        if ground.marks[there := cell + side] & terrain.HIDDEN and ground.elements[there] == VEIN
    ]
    fort.reshape(cell, element)
    ground.marks[cell] |= terrain.WORKED
    if hidden_before:
        fort.report("The miners have broken into a hollow in the rock.", cell, "alarm")
    for vein in neighbours:
        if (found := ground.material(vein)) not in fort.colony.struck:
            fort.colony.struck.append(found)
            fort.report(f"The miners have struck {found}!", vein)
    if was == VEIN:
        fort.produce(YIELDS.get(fort.raws.stuff[material].family, "stone"), material, cell)
    elif was == ROCK and fort.dice.chance(STONE_CHANCE):
        fort.produce("stone", material, cell)


@task("mine", "mining", labour="mining", reach=BESIDE, tool="pick", work=90)
def _mine(fort: Fort, miner: Creature, job: Job) -> None:
    excavate(fort, job.cell, FLOOR)
    drop_if_loose(fort, job.cell + fort.ground.up)


@task("stair", "cutting a stair", labour="mining", reach=STAIRWISE, tool="pick", work=120)
def _cut_stair(fort: Fort, miner: Creature, job: Job) -> None:
    excavate(fort, job.cell, STAIR)


@task("ramp", "cutting a ramp", labour="mining", reach=BESIDE, tool="pick", work=120)
def _cut_ramp(fort: Fort, miner: Creature, job: Job) -> None:
    """In rock it leads up from here; on a floor, down."""
    ground = fort.ground
    ramp = job.cell if SOLID[ground.elements[job.cell]] else job.cell - ground.up
    if ground.elements[ramp] in MARKABLE["ramp"] and ramp not in fort.building_at:
        excavate(fort, ramp, RAMP)
        if ground.elements[ramp + ground.up] in MARKABLE["ramp"] and ramp + ground.up not in fort.building_at:
            excavate(fort, ramp + ground.up, OPEN)
            drop_unsupported(fort, ramp + ground.up)


@task("channel", "digging a floor away", labour="mining", reach=STAIRWISE, tool="pick", work=120)
def _channel(fort: Fort, miner: Creature, job: Job) -> None:
    below = job.cell - fort.ground.up
    excavate(fort, job.cell, OPEN)
    if fort.ground.elements[below] in DIGGABLE:
        excavate(fort, below, FLOOR)
    drop_unsupported(fort, job.cell)


@task("fell", "felling a tree", labour="felling", reach=BESIDE, tool="axe", work=200)
def _fell(fort: Fort, feller: Creature, job: Job) -> None:
    wood, vegetation = fort.ground.material(job.cell), fort.world.land["vegetation"].reshape(-1)
    fort.reshape(job.cell, FLOOR, fort.ground.material(job.cell - fort.ground.up))
    for _ in range(2):
        fort.produce("log", wood, job.cell)
    fort.colony.felled += 1
    if not fort.colony.felled % TREES_A_VEGETATION:
        vegetation[fort.plot.square] = max(vegetation[fort.plot.square] - 1, 0)


def _reap(fort: Fort, crop: str, cell: int, plants: int) -> None:
    for _ in range(plants):
        fort.produce("plant", crop, cell)
    for _ in range(fort.dice.between(1, 2) if len(fort.stock["seed"]) < MOST_SEEDS else 0):
        fort.produce("seed", crop, cell)


@task("gather", "gathering", labour="farming")
def _gather(fort: Fort, gatherer: Creature, job: Job) -> None:
    crop = fort.ground.material(job.cell)
    fort.reshape(job.cell, FLOOR, fort.ground.material(job.cell - fort.ground.up))
    _reap(fort, crop, job.cell, fort.dice.between(1, 2))


@task("sow", "sowing", labour="farming", work=60)
def _sow(fort: Fort, farmer: Creature, job: Job) -> None:
    crop = fort.use_up(job)[0].material
    days = plant.days if (plant := fort.raws.plants.get(crop)) else 40
    fort.buildings[job.subject].crops[job.cell] = crop, fort.world.now + days * DAY


@task("harvest", "harvesting", labour="farming", work=60)
def _harvest(fort: Fort, farmer: Creature, job: Job) -> None:
    crop, _ = fort.buildings[job.subject].crops.pop(job.cell)
    _reap(fort, crop, job.cell, 2 + fort.dice.chance(farmer.skill("farming") / 10))
