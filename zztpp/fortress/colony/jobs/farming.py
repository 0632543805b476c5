"""Sowing and harvesting farms, and gathering shrubs."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.buildings.farms import FARM, Farm
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob, Mark
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import Marking, Urgency, job_kind
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Event, post
from zztpp.fortress.site.map.terrain import FLOOR, OUTSIDE, SHRUB

MOST_SEEDS, USUAL_GROWING_DAYS = 40, 40
PLANTS_A_DWARF, SPARE_PLANTS = 4, 20
"""Farms rest while there are more in store."""


class Sow(BuildingJob, tag="sow"):
    pass


class Harvest(BuildingJob, tag="harvest"):
    pass


class Gather(Mark, tag="gather"):
    pass


@every(DAY, at=DAWN + 9 * HOUR)
def tend_farms(fort: Fort) -> None:
    """Post a harvest for each ripe tile, and a sowing for each bare one while seeds last."""
    ground, jobs = fort.ground, fort.jobs
    busy = {job.cell for job in (*jobs.of_kind(Sow), *jobs.of_kind(Harvest))}
    seeds = len(fort.items.free["seed"]) - jobs.count_waiting(Sow)
    has_plenty = len(fort.stock["plant"]) > SPARE_PLANTS + PLANTS_A_DWARF * len(fort.dwarves)
    for building in fort.buildings.built(FARM.name):
        farm: Farm = building.state
        for cell in (cell for cell in building.cells if cell not in busy):
            if cell in farm.crops:
                if farm.crops[cell][1] <= fort.world.now:
                    jobs.add(Harvest(cell=cell, building=building.id))
            elif seeds > 0 and not has_plenty and not (ground.freezing and ground.marks[cell] & OUTSIDE):
                jobs.add(Sow(cell=cell, building=building.id, takes=["seed"]))
                seeds -= 1


@dataclass
class Harvested(Event):
    topic = "work"
    farmer: Creature
    crop: str


@job_kind(Sow, "sowing", (fetch, go_there, work(60)), labour="farming", urgency=Urgency.FARMING)
def sow(fort: Fort, farmer: Creature, job: Sow) -> None:
    crop = use_up(fort, job)[0].material
    days = plant.days if (plant := fort.raws.plants.get(crop)) else USUAL_GROWING_DAYS
    fort.buildings[job.building].state.crops[job.cell] = crop, fort.world.now + days * DAY


@job_kind(Harvest, "harvesting", (go_there, work(60)), labour="farming", urgency=Urgency.FARMING)
def harvest(fort: Fort, farmer: Creature, job: Harvest) -> None:
    crop, _ = fort.buildings[job.building].state.crops.pop(job.cell)
    _reap(fort, crop, job.cell, 2 + fort.dice.chance(farmer.skill("farming") / 10))
    post(fort, Harvested(farmer, crop))


@job_kind(
    Gather,
    "gathering",
    (go_there, work(100)),
    labour="farming",
    urgency=Urgency.MARKED,
    marking=Marking(
        (SHRUB,), "g", 'Shrubs (") give food and seeds.', "There is no shrub there.", leaves_floor=True
    ),
)
def gather_shrub(fort: Fort, gatherer: Creature, job: Gather) -> None:
    crop = fort.ground.material(job.cell)
    fort.reshape(job.cell, FLOOR, fort.ground.material(job.cell - fort.ground.up))
    _reap(fort, crop, job.cell, fort.dice.between(1, 2))


def _reap(fort: Fort, crop: str, cell: int, plants: int) -> None:
    for _ in range(plants):
        fort.stock.produce("plant", crop, cell)
    if len(fort.stock["seed"]) < MOST_SEEDS:
        for _ in range(fort.dice.between(1, 2)):
            fort.stock.produce("seed", crop, cell)
