"""Checks on what a stored site says of fires and perils."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.buildings.wells import WELL
from zztpp.fortress.colony.perils.coming import ARRIVALS, SIGNS
from zztpp.fortress.colony.perils.dead import REVENANT
from zztpp.fortress.colony.perils.fires import FightFire
from zztpp.fortress.colony.perils.packs import BEASTS
from zztpp.fortress.colony.perils.records import Coming
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.world import World

from .table import StoredSite, checks_site, require, require_in, require_known

MOST_COMING_AT_ONCE = 200


@checks_site
def check_fires(site: StoredSite) -> Iterator[int]:
    fires = site.scene.fires
    require(fires.blaze or not fires.burning, "something burns, but there is no fire")
    require(len(fires.burning) <= site.world.raws.tuning.perils.fire.most_burning, "too much is burning")
    yield from (*fires.burning, *fires.damp, *fires.ashes)
    if fires.blaze:
        require(fires.blaze.tiles >= 0, "a fire has burnt less than nothing")
        yield fires.blaze.cell
    wells = {one.id for one in site.scene.buildings if building_kind(site.world.raws, one.kind) is WELL}
    others = {one.id for one in site.scene.buildings} - wells
    for job in site.jobs:
        if isinstance(job, FightFire):
            require(job.well not in others, "water is drawn from what is not a well")
            yield from filter(None, [job.flame])


@checks_site
def check_perils(site: StoredSite) -> Iterator[int]:
    if not site.colony:
        return
    perils, history, raws = site.colony.perils, site.world.history, site.world.raws
    for coming in perils.coming:
        _check_coming(site.world, coming)
        yield from filter(None, [coming.cell])
    require_in("a site", history.sites, [perils.snatchers_from])
    figures = (one.figure for one in (perils.rampage, perils.curse) if one)
    require_in("a figure", history.figures, figures)
    species = [perils.pack and perils.pack.species, *(one.species or None for one in perils.risen.values())]
    require_known("a creature", raws.creatures, species)
    require(not perils.curse or REVENANT in raws.creatures, "the dead rise, but as no known creature")
    for route in perils.routes.values():
        yield from route
    if perils.blight:
        require_known("a crop", raws.all_materials, [perils.blight.crop])
        yield from perils.blight.tiles


def _check_coming(world: World, coming: Coming) -> None:
    history = world.history
    require_known("a peril", ARRIVALS, [coming.threat])
    require(coming.threat in SIGNS or not coming.signs, "a peril has a warning that it does not give")
    require(0 <= coming.count <= MOST_COMING_AT_ONCE, "a peril has too many in it")
    require_in("a site", history.sites, [coming.site, *coming.villages])
    require_in("a figure", history.figures, [coming.figure])
    has_species = coming.species or coming.threat == BEASTS
    require_known("a creature", world.raws.creatures, [coming.species] if has_species else [])
