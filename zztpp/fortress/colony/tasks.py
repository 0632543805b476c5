"""Each kind of job: who may do it, from where, and what comes of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from zztpp.fortress.calendar import DAY
from zztpp.fortress.local import healing, terrain
from zztpp.fortress.local.terrain import (
    DOOR,
    FLOOR,
    GRASS,
    OPEN,
    RAMP,
    ROCK,
    SHRUB,
    SHUT_GATE,
    SOIL,
    SOLID,
    STAIR,
    TREE,
    VEIN,
    WALL,
)
from zztpp.fortress.local.things import MASTERWORK, Creature, Item
from zztpp.fortress.local.walking import AROUND, BESIDE, ON, STAIRWISE
from zztpp.fortress.prose import a

from .fort import Fort, settler
from .moods import think
from .records import Job

Finish = Callable[[Fort, Creature, Job], None]
STONE_CHANCE, MOST_SEEDS, TREES_A_VEGETATION = 0.3, 40, 25
YIELDS = {"metal": "ore", "gem": "gem", "fuel": "fuel"}
CONSTRUCTIONS = {"wall": WALL, "floor": FLOOR, "stair": STAIR}
FITTINGS = {"door": DOOR, "floodgate": SHUT_GATE}
BARE = (FLOOR, GRASS, SHRUB)
DIGGABLE = (ROCK, SOIL, VEIN, WALL)
MARKABLE = {
    "mine": DIGGABLE,
    "stair": (*DIGGABLE, *BARE, RAMP),
    "ramp": (*DIGGABLE, *BARE),
    "channel": (*DIGGABLE, *BARE, STAIR, RAMP, terrain.BROOK),
    "fell": (TREE,),
    "gather": (SHRUB,),
}


@dataclass(frozen=True)
class Task:
    doing: str
    finish: Finish
    labour: str = ""
    """If there is none, the job's detail may name one."""
    reach: int = ON
    tool: str = ""
    work: int = 100
    """Ticks, for a novice."""


TASKS: dict[str, Task] = {}


def task(kind: str, doing: str, **facts: Any) -> Callable[[Finish], Finish]:
    def register(finish: Finish) -> Finish:
        TASKS[kind] = Task(doing, finish, **facts)
        return finish

    return register


def labour_of(job: Job) -> str:
    return TASKS[job.kind].labour or (job.detail if job.kind in ("build", "craft") else "")


def work_of(fort: Fort, job: Job) -> int:
    if job.kind == "build":
        return fort.raws.buildings[fort.buildings[job.subject].kind].work
    if job.kind == "craft":
        return fort.raws.recipes[job.recipe].work
    if job.kind == "sleep":
        return fort.raws.tuning.sleeping_days * DAY
    return TASKS[job.kind].work // (2 if fort.ground.elements[job.cell] == SOIL else 1)


def _excavate(fort: Fort, cell: int, element: int) -> None:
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
    _excavate(fort, job.cell, FLOOR)


@task("stair", "cutting a stair", labour="mining", reach=STAIRWISE, tool="pick", work=120)
def _cut_stair(fort: Fort, miner: Creature, job: Job) -> None:
    _excavate(fort, job.cell, STAIR)


@task("ramp", "cutting a ramp", labour="mining", reach=BESIDE, tool="pick", work=120)
def _cut_ramp(fort: Fort, miner: Creature, job: Job) -> None:
    """In rock it leads up from here; on a floor, down."""
    ground = fort.ground
    ramp = job.cell if SOLID[ground.elements[job.cell]] else job.cell - ground.up
    if ground.elements[ramp] in MARKABLE["ramp"] and ramp not in fort.building_at:
        _excavate(fort, ramp, RAMP)
        if ground.elements[ramp + ground.up] in MARKABLE["ramp"] and ramp + ground.up not in fort.building_at:
            _excavate(fort, ramp + ground.up, OPEN)


@task("channel", "digging a floor away", labour="mining", reach=BESIDE, tool="pick", work=120)
def _channel(fort: Fort, miner: Creature, job: Job) -> None:
    below = job.cell - fort.ground.up
    _excavate(fort, job.cell, OPEN)
    if fort.ground.elements[below] in DIGGABLE:
        _excavate(fort, below, FLOOR)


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


@task("nurse", "nursing", labour="nursing", reach=STAIRWISE, work=200)
def _nurse(fort: Fort, nurse: Creature, job: Job) -> None:
    patient = fort.creatures[job.subject]
    if fort.ground.distance(patient.cell, nurse.cell) <= 2:
        healing.tend(patient)
        think(fort, patient, "was nursed", 8)


@task("bury", "burying the dead", labour="hauling")
def _bury(fort: Fort, bearer: Creature, job: Job) -> None:
    fort.buildings[job.subject].label = fort.use_up(job)[0].label.removeprefix("corpse of ")
    fort.report(f"{fort.buildings[job.subject].label} has been laid to rest.", job.cell)
    for other in fort.settlers.values():
        think(fort, other, "was comforted by a decent burial", 10)


def _admire(fort: Fort, creature: Creature, things: list[Item]) -> None:
    if finest := max(
        (thing for thing in things if thing.quality > 1), key=lambda thing: thing.quality, default=None
    ):
        think(fort, creature, f"admired {a(finest.product)}", 2 + 2 * finest.quality)


@task("drink", "drinking", work=30)
def _drink(fort: Fort, drinker: Creature, job: Job) -> None:
    drinker.drank = fort.world.now
    think(
        fort, drinker, *(("had a good drink", 12) if fort.use_up(job) else ("had only water to drink", -12))
    )
    if goblets := fort.stock["goblet"]:
        think(fort, drinker, "drank from a goblet", 5 + goblets[max(goblets)].quality)


@task("eat", "eating", work=60)
def _eat(fort: Fort, eater: Creature, job: Job) -> None:
    eater.ate, food = fort.world.now, fort.use_up(job)[0]
    think(
        fort,
        eater,
        *(("had a good meal", 10 + 2 * food.quality) if food.kind == "meal" else ("ate raw plants", -5)),
    )
    if food.material == settler(eater).liking:
        think(fort, eater, f"had some {food.material}, a favourite", 8)
    if table := fort.buildings.get(job.subject):
        think(fort, eater, "dined at a table", 6)
        _admire(fort, eater, table.pieces)


@task("sleep", "asleep")
def _sleep(fort: Fort, sleeper: Creature, job: Job) -> None:
    sleeper.slept, bed = fort.world.now, fort.buildings.get(job.subject)
    think(fort, sleeper, *(("slept in a bed of their own", 15) if bed else ("slept on the ground", -12)))
    _admire(fort, sleeper, bed.pieces if bed else [])


@task("rest", "resting, wounded", work=DAY)
def _rest(fort: Fort, patient: Creature, job: Job) -> None:
    patient.slept = fort.world.now


@task("equip", "fetching gear", work=0)
def _equip(fort: Fort, soldier: Creature, job: Job) -> None:
    for number in job.items:
        fort.items[number].job = 0
    job.items = []


@task("train", "training", work=600)
def _train(fort: Fort, soldier: Creature, job: Job) -> None:
    soldier.practise("fighting")


@task("anoint", "applying green ooze")
def _anoint(fort: Fort, subject: Creature, job: Job) -> None:
    fort.use_up(job)
    fort.report(
        f"{fort.called(subject)} has grown {a(healing.mutate(subject, fort.dice))}!", subject.cell, "alarm"
    )
