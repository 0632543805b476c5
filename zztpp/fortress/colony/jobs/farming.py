"""Sowing and harvesting farms, and gathering shrubs."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.buildings.farms import FARM, Farm, handicaps
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob, Mark
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import candidates, use_up
from zztpp.fortress.colony.work.table import Marking, Urgency, job_kind
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Event, post
from zztpp.fortress.site.map.terrain import FLOOR, OUTSIDE, SHRUB

MOST_SEEDS, USUAL_GROWING_DAYS = 40, 40
"""Seeds are saved from a harvest until there are so many of its crop."""
PLANTS_A_DWARF, SPARE_PLANTS = 4, 20
"""Farms rest while there are more in store: of the crop that was chosen, or else of all crops."""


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
    seeds = Counter({crop: len(free) for crop, free in sorted(fort.stock.free["seed"].items())})
    seeds.subtract(job.takes[0].rpartition(" ")[0] for job in jobs.of_kind(Sow) if not job.worker)
    # Farms whose crop was chosen have the first call on its seeds.
    for building in sorted(fort.buildings.built(FARM.name), key=lambda farm: not farm.state.crop):
        farm: Farm = building.state
        choices = _worth_sowing(fort, building, seeds)
        for cell in (cell for cell in building.cells if cell not in busy):
            if cell in farm.crops:
                if farm.crops[cell][1] <= fort.world.now:
                    jobs.add(Harvest(cell=cell, building=building.id))
            elif not (ground.freezing and ground.marks[cell] & OUTSIDE) and (
                crop := next((crop for crop in choices if seeds[crop] > 0), "")
            ):
                jobs.add(Sow(cell=cell, building=building.id, takes=[f"{crop} seed"]))
                seeds[crop] -= 1


@every(DAY, at=DAWN + 9 * HOUR, order=-1)
def drop_seedless_sowings(fort: Fort) -> None:
    """A tile whose seed has gone is free for another crop."""
    for job in fort.jobs.of_kind(Sow):
        if not job.worker and not candidates(fort, job.takes[0]):
            fort.jobs.end(job)


def _yield_of(fort: Fort, crop: str) -> str:
    is_spun = fort.raws.all_materials[crop].family == "fibre" and "fibre" in fort.raws.items
    return "fibre" if is_spun else "plant"


def _worth_sowing(fort: Fort, building: Building, seeds: Counter[str]) -> list[str]:
    """List the crops that a farm could be sown with, the best first. Food comes before fibre."""
    stock, chosen = fort.stock, building.state.crop
    plenty = SPARE_PLANTS + PLANTS_A_DWARF * len(fort.dwarves)
    if chosen:
        return [chosen] if stock.counts[_yield_of(fort, chosen)][chosen] <= plenty else []
    ranked, blight = [], fort.colony.perils.blight
    for crop in +seeds:
        if blight and crop == blight.crop:
            continue
        kind = _yield_of(fort, crop)
        is_food = bool(fort.raws.items[kind].meets)
        if len(stock[kind]) <= (plenty if is_food else SPARE_PLANTS):
            slowness = len(handicaps(fort, crop, building.cell))
            ranked.append((not is_food, slowness, stock.counts[kind][crop], crop))
    return [crop for *_, crop in sorted(ranked)]


@dataclass
class Gathered(Event):
    cell: int


@dataclass
class Harvested(Event):
    topic = "work"
    farmer: Creature
    crop: str


@job_kind(Sow, "sowing", (fetch, go_there, work(60)), labour="farming", urgency=Urgency.FARMING)
def sow(fort: Fort, farmer: Creature, job: Sow) -> None:
    crop = use_up(fort, job)[0].material
    days = plant.days if (plant := fort.raws.plants.get(crop)) else USUAL_GROWING_DAYS
    for _ in handicaps(fort, crop, job.cell):
        days = days * fort.raws.tuning.industries.ill_suited_growth // 100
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
        (SHRUB,),
        "g",
        'Shrubs (") give food and seeds, and webs silk.',
        "There is no shrub there.",
        leaves_floor=True,
    ),
)
def gather_shrub(fort: Fort, gatherer: Creature, job: Gather) -> None:
    crop = fort.ground.material(job.cell)
    fort.reshape(job.cell, FLOOR, fort.ground.material(job.cell - fort.ground.up))
    _reap(fort, crop, job.cell, fort.dice.between(1, 2))
    post(fort, Gathered(job.cell))


def _reap(fort: Fort, crop: str, cell: int, plants: int) -> None:
    for _ in range(plants):
        fort.stock.produce(_yield_of(fort, crop), crop, cell)
    if crop in fort.raws.plants and fort.stock.counts["seed"][crop] < MOST_SEEDS:
        for _ in range(fort.dice.between(1, 2)):
            fort.stock.produce("seed", crop, cell)
