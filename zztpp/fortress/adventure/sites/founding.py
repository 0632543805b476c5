"""Giving a world what its history leaves out: tombs for its great dead, and outlaws for its roads."""

from __future__ import annotations

from zztpp.fortress.colony.threats.recruiting import OUTLAWS_GOODWILL
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.history.site_kinds import CAMP, TOMB
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.wayside import Traces
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import Roads

TOMB_DAYS, CAMP_DAYS = (3, 6), (4, 7)
"""How many days' march each lies from the town that it comes of."""
FEWEST_RETAINERS, MOST_RETAINERS = 2, 8
GRAVE_GOODS = ("sword", "axe", "helm", "goblet", "amulet")
FIND_TOMB = event_kinds.declare(
    event_kinds.EventKind(
        "find tomb", ("shepherds found the way into {site}, where {actor} lies buried with {treasure}",)
    )
)


def free_square(scribe: Scribe, town: Site, days: tuple[int, int]) -> int | None:
    world = scribe.world
    near = [site.square for site in world.history.sites if world.land.distance(site.square, town.square) < 12]
    squares = [
        square
        for square, march in Roads(world.land, town.square, days[1]).days.items()
        if march >= days[0] and all(world.land.distance(square, other) > 1 for other in near)
    ]
    return scribe.dice.pick(squares) if squares else None


def raise_tombs(world: World, legacy: Legacy, towns: list[Site]) -> None:
    """Bury the most famous dead of each of some towns, with a treasure."""
    history, tombs, scribe = world.history, legacy.wayside.tombs, Scribe(world, world.dice("tombs"))
    wanted = -(-len(towns) // world.raws.tuning.road.sites.towns_a_tomb) - len(tombs)
    if wanted <= 0:
        return
    fame: dict[int | None, int] = {}
    for event in history.events:
        fame[event.actor] = fame.get(event.actor, 0) + 1 + event.facts.drama
    homes = {town.id for town in towns} - {history.figures[buried].home for buried in tombs.values()}
    dead = [one for one in history.figures if one.death is not None and not one.played]
    for figure in sorted(dead, key=lambda one: -fame.get(one.id, 0)):
        if wanted and figure.home in homes and scribe.role(figure) == "people":
            homes.remove(figure.home)
            wanted -= _entomb(scribe, legacy, figure, fame.get(figure.id, 0))


def _entomb(scribe: Scribe, legacy: Legacy, figure: Figure, fame: int) -> bool:
    raws, square = scribe.world.raws, free_square(scribe, scribe.history.sites[figure.home], TOMB_DAYS)
    goods = [kind for kind in GRAVE_GOODS if kind in raws.items]
    if square is None or not goods:
        return False
    tomb = scribe.new_site(figure.race, square, None, TOMB)
    treasure = scribe.add_treasure(
        figure, tomb, scribe.dice.pick(goods), scribe.dice.pick(raws.of_family("metal"))
    )
    scribe.record(FIND_TOMB, tomb, figure, treasure=treasure, cause=figure.death)
    legacy.wayside.tombs[tomb.id] = figure.id
    legacy.wayside.traces[tomb.id] = Traces(min(FEWEST_RETAINERS + fame // 2, MOST_RETAINERS))
    return True


def pitch_camps(world: World, legacy: Legacy, towns: list[Site]) -> None:
    """Have a band of outlaws leave each of the largest towns. It happens once in a world."""
    if legacy.wayside.has_outlaws:
        return
    legacy.wayside.has_outlaws = True
    scribe, tuning = Scribe(world, world.dice("outlaws")), world.raws.tuning.road.sites
    largest = sorted(towns, key=lambda town: -town.population)
    for town in largest[: -(-len(towns) // tuning.towns_a_camp)]:
        heads = min(scribe.dice.between(tuning.outlaws * 2 // 3, tuning.outlaws), town.population // 5)
        if heads and (square := free_square(scribe, town, CAMP_DAYS)) is not None:
            found_camp(scribe, town, square, heads)


def found_camp(scribe: Scribe, town: Site, square: int, heads: int) -> Site:
    """Have a chief and so many followers leave a town, and turn outlaw."""
    chief = scribe.promote_commoner(town)
    band = scribe.new_group(chief.race)
    band.name, band.ruler, band.goodwill = scribe.name_for(chief.race, "Band"), chief.id, OUTLAWS_GOODWILL
    camp = scribe.new_site(chief.race, square, band.id, CAMP)
    chief.home, chief.group = camp.id, band.id
    camp.population, town.population = heads, town.population - heads
    scribe.record(
        event_kinds.OUTLAW, camp, chief, motive="wealth", count=heads, note=scribe.world.say(town.name)
    )
    return camp


def take_captives(world: World, site: Site, traces: Traces, towns: list[Site]) -> None:
    """Have a site that is first seen hold someone from the nearest town."""
    scribe = Scribe(world, world.dice("captives"))
    town = min(towns, key=lambda town: world.land.distance(town.square, site.square), default=None)
    if town and town.population > 1 and world.history.residents(site):
        captive = scribe.promote_commoner(town)
        captive.away = True
        traces.captives.append(captive.id)
