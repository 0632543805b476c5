"""Travel on the world map, where a step takes days and the adventurer eats and sleeps without being told."""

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
from .places import camp_plot, is_town, plot_of, plot_of_cache, sites_in
from .quest import Adventure

SAFE_DISTANCE = 8
"""Nobody can set off while an enemy in sight is nearer than this many tiles."""
AMBUSH_SQUARES = 3
"""A hostile group lays ambushes within this many squares of its site."""
AMBUSH_CHANCE = 0.1
MOST_AMBUSHERS = 3
NEAREST_AMBUSHER = 6
"""In tiles."""
VEGETATION_TO_FORAGE = 25
RAINFALL_TO_DRINK = 30


def set_off(adventure: Adventure) -> None:
    """Bind any wounds, and leave the place for the world map."""
    ground, hero = adventure.here.ground, adventure.hero
    if not ground.marks[hero.cell] & OUTSIDE:
        raise Refused("You must be under the sky to travel.")
    if any(ground.distance(enemy.cell, hero.cell) < SAFE_DISTANCE for enemy in enemies_in_sight(adventure)):
        raise Refused("You cannot travel with an enemy so near.")
    healing.tend(hero)
    adventure.leave()


def stops(adventure: Adventure) -> list[tuple[str, Plot]]:
    """Return the name and plot of each place in this square: sites, and spots where things were left."""
    world, legacy = adventure.world, adventure.legacy
    square = adventure.quest.square
    sites = sites_in(world, legacy, square)
    found = [(f"{world.say(site.name)}, {site.kind}", plot_of(legacy, site)) for site in sites]
    for key, items in legacy.caches.items():
        plot = plot_of_cache(key)
        if plot.square == square and items and not any(plot.overlaps(other) for _, other in found):
            has_body = any(item.mourned for item in items)
            found.append(("where the crows circle" if has_body else "an old camp", plot))
    return found or [("the wilds", camp_plot(square))]


def travel(adventure: Adventure, dx: int, dy: int) -> None:
    """Go to a neighbouring square. Death on the road, or an ambush, puts the adventurer in a place there."""
    world = adventure.world
    square = adventure.quest.square + dx + dy * world.land.size
    days = days_to_cross(world.land)[square]
    if not days:
        raise Refused("The ocean is in the way.")
    adventure.quest.square = square
    for _ in range(days):
        if cause_of_death := _march_a_day(adventure):
            adventure.enter(camp_plot(square))
            kill(adventure.here, adventure.hero, cause_of_death)
            adventure.look_around()
            return
    camp = next((site for site in world.history.sites if _may_ambush(adventure, site)), None)
    is_wild = not sites_in(world, adventure.legacy, square)
    if camp and is_wild and world.dice("ambush").chance(AMBUSH_CHANCE):
        _ambush(adventure, camp)


def _march_a_day(adventure: Adventure) -> str:
    """Pass a day on the road. Return what the adventurer dies of, or "" if it lives."""
    world, hero = adventure.world, adventure.hero
    world.now += DAY
    if world.now % YEAR < DAY:
        HistorySimulation(world).simulate_year(advance_clock=False)
    _live_off_the_land(adventure)
    fatal_wound = healing.pass_a_day(hero, world.raws.tuning, world.dice("road"), resting=False)
    return fatal_wound or fatal_need(world, hero)


def _live_off_the_land(adventure: Adventure) -> None:
    """Sleep, and eat and drink if it is time. Rations are used only where the land has nothing."""
    world, hero, quest = adventure.world, adventure.hero, adventure.quest
    land, square = world.land, quest.square
    hero.needs_met[SLEEP] = world.now
    has_fresh_water = land.at("water", square) and land.at("salinity", square) < SALTY_FROM
    land_provides = {
        THIRST: has_fresh_water or land.at("rainfall", square) >= RAINFALL_TO_DRINK,
        HUNGER: land.at("vegetation", square) >= VEGETATION_TO_FORAGE,
    }
    for need, is_provided in land_provides.items():
        if ticks_without(world, hero, need) < world.raws.needs[need].days * DAY:
            continue
        if is_provided:
            hero.needs_met[need] = world.now
        elif ration := next((item for item in quest.pack if item.kind in foods_for(need)), None):
            quest.pack.remove(ration)
            hero.needs_met[need] = world.now
        else:
            adventure.tell(f"You are {world.raws.needs[need].feeling}, and this land has nothing.")


def _may_ambush(adventure: Adventure, site: Site) -> bool:
    world = adventure.world
    is_near = world.land.distance(site.square, adventure.quest.square) <= AMBUSH_SQUARES
    has_warriors = site.owner is not None and site.population > 0
    return is_near and has_warriors and site.id not in adventure.legacy.ruins and not is_town(world, site)


def _ambush(adventure: Adventure, home: Site) -> None:
    """Stop the adventurer in the wilds, with a few armed foes from a site in sight."""
    assert home.owner is not None
    adventure.enter(camp_plot(adventure.quest.square))
    place, ground = adventure.here, adventure.here.ground
    race = adventure.world.history.groups[home.owner].race
    count = min(place.dice.between(1, MOST_AMBUSHERS), home.population)
    spots = [
        cell
        for cell in sorted(adventure.quest.seen)
        if ground.components[cell] and ground.distance(cell, adventure.hero.cell) >= NEAREST_AMBUSHER
    ]
    if spots:
        for _ in range(count):
            arm(
                place, place.creatures.spawn(race, "foe", place.dice.pick(spots), home=home.id, errand="raid")
            )
    ambushers = counted(count, race, place.raws.plural(race))
    adventure.tell(f"An ambush! {ambushers} from {adventure.world.say(home.name)}.")
