"""The adventurer's things, which are in its pack on the road and in the scene in a place."""

from __future__ import annotations

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import a
from zztpp.fortress.site.creatures.fighting import most_carried
from zztpp.fortress.site.creatures.nourishment import HUNGER, ticks_without
from zztpp.fortress.site.entities import QUALITIES, Item


def describe(adventure: Adventure, item: Item) -> str:
    plain = item.label or f"{QUALITIES[item.quality]} {item.product}".strip()
    return f"{adventure.world.say(item.name)}, {a(plain)}" if item.name else plain


def room_left(adventure: Adventure) -> int:
    """Count how many more things can be carried. Armour is worn, so it does not count."""
    kinds = adventure.world.raws.items
    return most_carried(adventure.hero) - sum(not kinds[item.kind].covers for item in adventure.belongings)


def stow(adventure: Adventure, item: Item) -> None:
    item.made = adventure.world.now
    if place := adventure.place:
        place.items.give(adventure.hero, place.items.admit(item))
    else:
        item.id = max((held.id for held in adventure.journey.pack), default=0) + 1
        adventure.journey.pack.append(item)


def give_up(adventure: Adventure, item: Item) -> None:
    if place := adventure.place:
        adventure.hero.carried.remove(item.id)
        place.items.destroy(item)
    else:
        adventure.journey.pack.remove(item)


def rations(adventure: Adventure, need: str = HUNGER) -> list[Item]:
    """List the food or the drink. What a fortress made is a find, and is left for last."""
    kinds = adventure.world.raws.foods[need]
    return sorted((i for i in adventure.belongings if i.kind in kinds), key=lambda i: i.origin is not None)


def days_of_food(adventure: Adventure) -> int:
    """Count the days until the adventurer must live off the land. What is left of the last meal counts."""
    meal_days = adventure.world.raws.tuning.road.meal_days
    left = meal_days - ticks_without(adventure.world, adventure.hero, HUNGER) // DAY
    return len(rations(adventure)) * meal_days + (0 if adventure.journey.road.is_lean else max(left, 1))


def dressing(adventure: Adventure) -> Item | None:
    return next((item for item in adventure.belongings if adventure.world.raws.items[item.kind].heals), None)


def has(adventure: Adventure, kind: str) -> bool:
    return any(item.kind == kind for item in adventure.belongings)
