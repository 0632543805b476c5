"""Travel on the world map, where a step takes days and the adventurer eats and sleeps without being told.

This is the bare march. `road.walking` adds destinations and encounters to it.
"""

from __future__ import annotations

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.creatures.nourishment import HUNGER, SLEEP, THIRST, fatal_need, feels, ticks_without
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.survey import SALTY_FROM
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import days_to_cross

from . import hooks
from .combat.danger import check_free_to_leave
from .places import camp_plot, plot_of, plot_of_cache, sites_in
from .quest import Adventure
from .road import baggage

VEGETATION_TO_FORAGE = 25
RAINFALL_TO_DRINK = 30


def set_off(adventure: Adventure) -> None:
    """Bind any wounds, and leave the place for the world map."""
    ground, hero = adventure.here.ground, adventure.hero
    check_free_to_leave(adventure)
    if not ground.marks[hero.cell] & OUTSIDE:
        raise Refused("You must be under the sky to travel.")
    healing.tend(hero)
    adventure.leave()


def stops(adventure: Adventure) -> list[tuple[str, Plot]]:
    """Return the name and plot of each place in this square: sites, and spots where things were left."""
    world, legacy = adventure.world, adventure.legacy
    square = adventure.journey.square
    sites = sites_in(world, legacy, square)
    found = [(f"{world.say(site.name)}, {site.kind}", plot_of(legacy, site)) for site in sites]
    for key, items in legacy.caches.items():
        plot = plot_of_cache(key)
        if plot.square == square and items and not any(plot.overlaps(other) for _, other in found):
            has_body = any(item.mourned for item in items)
            found.append(("where the crows circle" if has_body else "an old camp", plot))
    return found or [("the wilds", camp_plot(square))]


def travel(adventure: Adventure, dx: int, dy: int) -> None:
    """Go to a neighbouring square, however many days it takes."""
    square = adventure.journey.square + dx + dy * adventure.world.land.size
    while adventure.journey.square != square and not adventure.is_dead:
        march_toward(adventure, square)


def march_toward(adventure: Adventure, square: int) -> None:
    """Spend one day on the way into a neighbouring square. A mountain takes several."""
    road, days = adventure.journey.road, days_to_cross(adventure.world.land)
    if not (0 <= square < len(days) and days[square]):
        raise Refused("The ocean is in the way.")
    road.days_toward = road.days_toward + 1 if road.toward == square else 1
    road.toward = square
    if road.days_toward >= days[square]:
        adventure.journey.square, road.toward, road.days_toward = square, None, 0
    pass_a_day(adventure)


def pass_a_day(adventure: Adventure) -> None:
    """Pass a day on the road. One who dies of it is left in a place there."""
    world, hero = adventure.world, adventure.hero
    world.now += DAY
    if world.now % YEAR < DAY:
        HistorySimulation(world).simulate_year(advance_clock=False)
    _eat_and_drink(adventure)
    fatal_wound = healing.pass_a_day(hero, world.raws.tuning, world.dice("road"), resting=False)
    if cause_of_death := fatal_wound or fatal_need(world, hero):
        adventure.enter(camp_plot(adventure.journey.square))
        kill(adventure.here, hero, cause_of_death)
        adventure.look_around()
    else:
        hooks.each_day.run(adventure)


def land_provides(world: World, square: int, need: str) -> bool:
    land = world.land
    if need == HUNGER:
        return land.at("vegetation", square) >= VEGETATION_TO_FORAGE
    has_fresh_water = land.at("water", square) and land.at("salinity", square) < SALTY_FROM
    return bool(has_fresh_water) or land.at("rainfall", square) >= RAINFALL_TO_DRINK


def _eat_and_drink(adventure: Adventure) -> None:
    """Marching is hungry work. Food comes from the pack while it lasts, and water from the land if it can."""
    world, hero, journey = adventure.world, adventure.hero, adventure.journey
    hero.needs_met[SLEEP] = world.now
    if land_provides(world, journey.square, THIRST):
        hero.needs_met[THIRST] = world.now
    elif feels(world, hero, THIRST, -1) and not _take_ration(adventure, THIRST):
        adventure.tell("You are thirsty, and this land has nothing.")
    meal_days = world.raws.tuning.road.meal_days
    can_eat_at_last = journey.road.is_lean and baggage.rations(adventure)
    if can_eat_at_last or ticks_without(world, hero, HUNGER) >= meal_days * DAY:
        was_lean, journey.road.is_lean = journey.road.is_lean, not _take_ration(adventure, HUNGER)
        if journey.road.is_lean and land_provides(world, journey.square, HUNGER):
            hero.needs_met[HUNGER] = world.now
            if not was_lean:
                adventure.tell("Your food is gone. Roots and berries keep you alive, but weak.")
        elif journey.road.is_lean and not ticks_without(world, hero, HUNGER) // DAY % meal_days:
            adventure.tell("You are hungry, and this land has nothing.")


def _take_ration(adventure: Adventure, need: str) -> bool:
    if rations := baggage.rations(adventure, need):
        baggage.give_up(adventure, rations[0])
        adventure.hero.needs_met[need] = adventure.world.now
    return bool(rations)
