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
    """A dwarf takes the most appealing kind that is in reach, and among equals what it fancies."""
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
UNCOOKED = thought_kind("uncooked", "ate uncooked food", -2, "meals, from a kitchen")
ONLY_MILK = thought_kind("only milk", "had only milk to drink", -2, "ale, from a still")
for _drink in ("ale", "beer", "wine", "brandy"):
    food(_drink, THIRST, 10, lambda drink: GOOD_DRINK())
for _dish in ("meal", "bread", "cheese", "sausage", "roast", "pie", "cake"):
    food(_dish, HUNGER, 10, lambda dish: GOOD_MEAL(bonus=dish.quality))
food("milk", THIRST, 0, lambda milk: ONLY_MILK())
food("egg", HUNGER, 2, lambda egg: UNCOOKED())
food("meat", HUNGER, -1, lambda meat: UNCOOKED())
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
