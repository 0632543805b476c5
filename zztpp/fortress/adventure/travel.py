"""On the world map, where a step takes days and the adventurer sees to its own meals."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.history.records import Site
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.creatures.nourishment import (
    HUNGER,
    SLEEP,
    THIRST,
    fatal_need,
    foods_for,
    ticks_without,
)
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.survey import SALTY_FROM
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.worldgen.overland import days_to_cross

from .actions import enemies_in_sight
from .places import WILD_BLOCK, block, is_town, plot_of, sites_in
from .quest import Adventure

AMBUSH_DISTANCE, AMBUSH_CHANCE, AMBUSHERS = 3, 0.1, 3
FORAGING_VEGETATION, RAIN_TO_DRINK = 25, 30


def set_off(adventure: Adventure) -> None:
    if not adventure.here.ground.marks[adventure.hero.cell] & OUTSIDE:
        raise Refused("You must be under the sky to travel.")
    if any(
        adventure.here.ground.distance(enemy.cell, adventure.hero.cell) < 8
        for enemy in enemies_in_sight(adventure)
    ):
        raise Refused("You cannot travel with an enemy so near.")
    healing.tend(adventure.hero)
    adventure.leave()


def stops(adventure: Adventure) -> list[tuple[str, Plot]]:
    """Where one can go in this square."""
    world, legacy, square = adventure.world, adventure.legacy, adventure.quest.square
    found = [
        (f"{world.say(site.name)}, {site.kind}", plot_of(legacy, site))
        for site in sites_in(world, legacy, square)
    ]
    for key, items in legacy.caches.items():
        plot = block(*map(int, key.split()))
        if plot.square == square and items and not any(plot.overlaps(other) for _, other in found):
            found.append(
                ("where the crows circle" if any(item.mourned for item in items) else "an old camp", plot)
            )
    return found or [("the wilds", block(square, WILD_BLOCK, WILD_BLOCK))]


def travel(adventure: Adventure, dx: int, dy: int) -> None:
    world, quest, land = adventure.world, adventure.quest, adventure.world.land
    square = quest.square + dx + dy * land.size
    if not (days := days_to_cross(land)[square]):
        raise Refused("The ocean is in the way.")
    quest.square = square
    for _ in range(days):
        world.now += DAY
        if world.now % YEAR < DAY:
            HistorySimulation(world).simulate_year(advance_clock=False)
        _live_off_the_land(adventure)
        cause = healing.pass_a_day(adventure.hero, world.raws.tuning, world.dice("road"), resting=False)
        if cause := cause or fatal_need(world, adventure.hero):
            adventure.enter(block(square, WILD_BLOCK, WILD_BLOCK))
            kill(adventure.here, adventure.hero, cause)
            adventure.look_around()
            return
    tribe = next((site for site in world.history.sites if _may_ambush(adventure, site)), None)
    if tribe and not sites_in(world, adventure.legacy, square) and world.dice("ambush").chance(AMBUSH_CHANCE):
        _ambush(adventure, tribe)


def _live_off_the_land(adventure: Adventure) -> None:
    world, hero, pack, square = adventure.world, adventure.hero, adventure.quest.pack, adventure.quest.square
    land = world.land
    hero.needs_met[SLEEP] = world.now
    has_fresh_water = land.at("water", square) and land.at("salinity", square) < SALTY_FROM
    land_provides = {
        THIRST: has_fresh_water or land.at("rainfall", square) >= RAIN_TO_DRINK,
        HUNGER: land.at("vegetation", square) >= FORAGING_VEGETATION,
    }
    for need, is_provided in land_provides.items():
        if ticks_without(world, hero, need) >= world.raws.needs[need].days * DAY:
            ration = (
                None if is_provided else next((item for item in pack if item.kind in foods_for(need)), None)
            )
            if ration:
                pack.remove(ration)
            if ration or is_provided:
                hero.needs_met[need] = world.now
            else:
                adventure.tell(f"You are {world.raws.needs[need].feeling}, and this land has nothing.")


def _may_ambush(adventure: Adventure, site: Site) -> bool:
    near = adventure.world.land.distance(site.square, adventure.quest.square) <= AMBUSH_DISTANCE
    return (
        near
        and site.population > 0
        and site.owner is not None
        and site.id not in adventure.legacy.ruins
        and not is_town(adventure.world, site)
    )


def _ambush(adventure: Adventure, tribe: Site) -> None:
    adventure.enter(block(adventure.quest.square, WILD_BLOCK, WILD_BLOCK))
    place, race = adventure.here, adventure.world.history.groups[tribe.owner or 0].race
    ground, count = place.ground, min(place.dice.between(1, AMBUSHERS), tribe.population)
    spots = [
        cell
        for cell in sorted(adventure.quest.seen)
        if ground.components[cell] and ground.distance(cell, adventure.hero.cell) > 5
    ]
    for _ in range(count if spots else 0):
        arm(place, place.creatures.spawn(race, "foe", place.dice.pick(spots), home=tribe.id, errand="raid"))
    adventure.tell(
        f"An ambush! {counted(count, race, place.raws.plural(race))} from {adventure.world.say(tribe.name)}."
    )
