"""What settlers do for each other and for themselves."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort, settler
from zztpp.fortress.colony.moods import think
from zztpp.fortress.colony.records import Job
from zztpp.fortress.prose import a
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.pathfinding import STAIRWISE

from .table import task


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
