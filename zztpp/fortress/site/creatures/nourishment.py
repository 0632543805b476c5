"""What dwarves and adventurers alike can eat and drink, and what going without does to them."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.entities import Creature, Item, Thought
from zztpp.fortress.site.thoughts import thought_kind
from zztpp.fortress.world import World

THIRST, HUNGER, SLEEP = "thirst", "hunger", "sleep"
"""The needs that every played creature has, by their names in needs.toml."""
GOOD_DRINK = thought_kind("good drink", "had a good drink", 6)
GOOD_MEAL = thought_kind("good meal", "had a good meal", 4)
RAW_PLANTS = thought_kind("raw plants", "ate raw plants", -5, "meals, from a kitchen")
UNCOOKED = thought_kind("uncooked", "ate uncooked food", -2, "meals, from a kitchen")
ONLY_MILK = thought_kind("only milk", "had only milk to drink", -2, "ale, from a still")
RAW_FISH = thought_kind("raw fish", "ate a fresh fish", 2)
TASTES = {"fresh": RAW_FISH, "uncooked": UNCOOKED, "raw": RAW_PLANTS, "milky": ONLY_MILK}


def verdict_on(raws: Raws, food: Item) -> Thought:
    """Return what a dwarf thinks of something that it has eaten or drunk."""
    facts = raws.items[food.kind]
    thought = TASTES.get(facts.taste, GOOD_DRINK if facts.meets == THIRST else GOOD_MEAL)()
    thought.worth += facts.relish + food.quality
    return thought


def ticks_without(world: World, creature: Creature, need: str) -> int:
    return world.now - creature.needs_met.get(need, world.now)


def feels(world: World, creature: Creature, need: str, for_days: int = 0) -> bool:
    """Tell whether a need has come due, and has been so for that long."""
    return ticks_without(world, creature, need) > (world.raws.needs[need].days + for_days) * DAY


def fatal_need(world: World, creature: Creature) -> str:
    """Name the need that the creature dies of, if it has gone without anything for too long."""
    for need, facts in world.raws.needs.items():
        if facts.fatal_days and ticks_without(world, creature, need) >= facts.fatal_days * DAY:
            return need
    return ""
