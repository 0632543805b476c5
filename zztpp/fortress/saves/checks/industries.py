"""Checks on the stored crops, livestock, clothes and requests."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.buildings.farms import Farm
from zztpp.fortress.colony.industries.hunting import SHOOTING, Hunt
from zztpp.fortress.colony.jobs.farming import Sow
from zztpp.fortress.colony.livestock.kennels import keep_guard
from zztpp.fortress.colony.livestock.pastures import Tend, graze
from zztpp.fortress.colony.livestock.slaughter import AnimalJob

from .table import StoredSite, checks_site, require, require_known


@checks_site
def check_industries(site: StoredSite) -> None:
    raws = site.world.raws
    farms = (building.state for building in site.scene.buildings if isinstance(building.state, Farm))
    require_known("a crop", raws.plants, (farm.crop or None for farm in farms))
    require(all(job.takes for job in site.jobs if isinstance(job, Sow)), "a sowing has no seed")
    hunts = (job for job in site.jobs if isinstance(job, Hunt) and job.worker and job.takes == SHOOTING)
    require(all(job.items for job in hunts), "a hunter has no crossbow")
    if not site.colony:
        return
    industries = site.colony.industries
    worn = [one.item for wardrobe in industries.wardrobes.values() for one in wardrobe.values() if one.item]
    asked = [*industries.requests, *(one for promises in industries.promised.values() for one in promises)]
    require_known("a kind of item", raws.items, [*(one.kind for one in worn), *(one.kind for one in asked)])
    materials = [*(one.material for one in worn), *(one.material for one in asked)]
    require_known("a material", raws.all_materials, materials)
    require(
        not any(item.owned or item.job or item.treasure is not None for item in worn),
        "clothes are in two places",
    )
    require_known("a people", range(len(site.world.history.groups)), industries.promised)


@checks_site
def check_livestock(site: StoredSite) -> Iterator[int]:
    raws, creatures = site.world.raws, {creature.id: creature for creature in site.scene.creatures}
    tame = {name: species.tame for name, species in raws.creatures.items() if species.tame}
    products = {product for facts in tame.values() for product in facts.gives}
    require_known("a product", products, (job.product for job in site.jobs if isinstance(job, Tend)))
    tended = (creatures.get(job.animal) for job in site.jobs if isinstance(job, AnimalJob))
    require_known("a tame animal", tame, (animal.species for animal in tended if animal))
    for creature in creatures.values():
        if creature.aim and creature.tactic in (keep_guard.name, graze.name):
            yield creature.aim
    if site.colony:
        require_known("a tame animal", tame, site.colony.livestock.limits)
        yield from site.colony.livestock.fenced
