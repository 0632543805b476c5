"""What dwarves and adventurers alike can eat and drink, and what going without does to them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.site.entities import Creature, Item, Thought
from zztpp.fortress.site.thoughts import thought_kind
from zztpp.fortress.world import World

THIRST, HUNGER, SLEEP = "thirst", "hunger", "sleep"
"""The needs that every played creature has, by their names in needs.toml."""


@dataclass(frozen=True)
class Food:
    need: str
    """THIRST or HUNGER."""
    appeal: int
    """A dwarf takes the most appealing kind that is in reach."""
    thought: Callable[[Item], Thought]


FOODS: dict[str, Food] = {}
"""By the kind of item."""


def food(kind: str, need: str, appeal: int, thought: Callable[[Item], Thought]) -> None:
    """Declare that a kind of item can be eaten or drunk."""
    FOODS[kind] = Food(need, appeal, thought)


def foods_for(need: str) -> list[str]:
    """List the kinds of item that meet a need, the most appealing first."""
    kinds = (kind for kind, facts in FOODS.items() if facts.need == need)
    return sorted(kinds, key=lambda kind: (-FOODS[kind].appeal, kind))


GOOD_DRINK = thought_kind("good drink", "had a good drink", 6)
GOOD_MEAL = thought_kind("good meal", "had a good meal", 4)
RAW_PLANTS = thought_kind("raw plants", "ate raw plants", -5, "meals, from a kitchen")
food("ale", THIRST, 10, lambda ale: GOOD_DRINK())
food("meal", HUNGER, 10, lambda meal: GOOD_MEAL(bonus=meal.quality))
food("plant", HUNGER, 0, lambda plant: RAW_PLANTS())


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
