"""The checks on stamped blueprints, sagging roofs and the fortress's rank."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.blueprints.records import MOST_STAMPS, Fixture, Stamp
from zztpp.fortress.colony.blueprints.settings import remembers, settings_of
from zztpp.fortress.colony.government.demands import DEMANDS
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.content.tuning.automatons import LONGEST_PROGRAM
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.signals import NAME, Trigger

from .table import StoredSite, checks_site, require, require_in, require_known


@checks_site
def check_stamps_and_roofs(site: StoredSite) -> Iterator[int]:
    if not site.colony:
        return
    plans, raws, ground = site.colony.plans, site.world.raws, site.scene.ground
    require(len(plans.stamps) <= MOST_STAMPS, "it has too many blueprints under way")
    yield from plans.sagging
    kinds = {building.id: building.kind for building in site.scene.buildings}
    for stamp in plans.stamps:
        yield from (stamp.cell, *stamp.shapes, *stamp.ordered)
        require(stamp.ordered.keys() <= stamp.shapes.keys(), "a blueprint has ordered what it does not want")
        require_known("a kind of room", raws.rooms, (room.kind for room in stamp.rooms))
        for fixture in stamp.fixtures:
            _check_fixture(raws, stamp, fixture)
            require(
                kinds.get(fixture.building, fixture.kind) == fixture.kind, "a blueprint's building is another"
            )
        for places in (
            *(fixture.places for fixture in stamp.fixtures),
            *(room.places for room in stamp.rooms),
        ):
            sizes = ground.width, ground.height, ground.depth
            inside = (0 < at <= size for place in places for at, size in zip(place, sizes, strict=True))
            require(places and all(inside), "a blueprint is off the map")


def _check_fixture(raws: Raws, stamp: Stamp, fixture: Fixture) -> None:
    require_known("a building", raws.buildings, [fixture.kind])
    require_in("a blueprint's building", stamp.fixtures, fixture.links)
    kind, settings = building_kind(raws, fixture.kind), settings_of(raws, fixture.kind)
    require(kind.is_area or len(fixture.places) == 1, "a blueprint's building is in several places")
    require(not fixture.links or remembers(raws, fixture.kind, Trigger), "a link has no lever")
    require(not fixture.name or NAME.fullmatch(fixture.name), "a blueprint's building has a bad name")
    require(len(fixture.program) < LONGEST_PROGRAM + fixture.program.endswith(b"\r"), "a program is too long")
    for word, value in fixture.settings.items():
        require(word in settings and settings[word].allows(value), "a blueprint has a setting that cannot be")


@checks_site
def check_standing(site: StoredSite) -> None:
    if site.colony:
        standing = site.colony.standing
        require_known("a rank", site.world.raws.ranks, [standing.rank or None])
        require_known("a person", {person.id for person in site.scene.people}, [standing.noble or None])
        require_known("a demand", DEMANDS, [standing.demand.kind if standing.demand else None])
        require(not standing.demand or standing.demand.target > 0, "a noble demands nothing")
        require(standing.owed > 0 if standing.in_arrears else standing.owed >= 0, "its due cannot be")
