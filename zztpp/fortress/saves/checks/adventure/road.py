"""Checks on what is stored of the road, and of the sites that adventurers have visited."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure.road.table import ENCOUNTERS
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.saves.checks.table import (
    StoredAdventure,
    checks_adventure,
    checks_legacy,
    require,
    require_in,
    require_known,
)
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import days_to_cross


@checks_legacy
def check_wayside(world: World, legacy: Legacy) -> None:
    history, wayside = world.history, legacy.wayside
    require_in("a site", history.sites, (*wayside.traces, *wayside.sales, *wayside.tombs))
    captives = (figure for traces in wayside.traces.values() for figure in traces.captives)
    require_in("a figure", history.figures, (*wayside.trades, *wayside.tombs.values(), *captives))
    loot = [piece for site in history.sites for piece in site.loot]
    require_known("a kind of item", world.raws.items, (piece.kind for piece in loot))
    require_known("a material", world.raws.all_materials, (piece.material for piece in loot))
    require_in("a site", history.sites, (piece.origin for piece in loot))


@checks_adventure
def check_road(stored: StoredAdventure) -> Iterator[int]:
    world, road, sites = stored.world, stored.journey.road, stored.journey.sites
    days = days_to_cross(world.land)
    require_in("a square", days, (*road.route, road.toward))
    require(all(days[square] for square in road.route), "an adventurer's route crosses the ocean")
    require_in("a site", world.history.sites, (*sites.secrets, *(sequel.site for sequel in road.sequels)))
    kinds = ENCOUNTERS.keys() & world.raws.tuning.road.encounters.keys()
    require_known("an encounter", ENCOUNTERS, (sequel.kind for sequel in road.sequels))
    if meeting := road.meeting:
        require(stored.scene is None, "an encounter on the road is waiting inside a place")
        require_known("an encounter", kinds, [meeting.kind])
        require_in("a site", world.history.sites, (meeting.site, meeting.other))
        require_in("an event", world.history.events, [meeting.event])
        if meeting.count:
            require_known("a species", world.raws.creatures, [meeting.subject])
        require_known("a kind of weather", world.raws.tuning.road.weather, [meeting.weather])
    if stored.scene:
        yield from (landmark.cell for landmark in sites.landmarks)
