"""What a dwarf fancies to eat and drink: a favourite, and a change."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.dice import seed_of
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST
from zztpp.fortress.site.entities import Creature, Item, Thought
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

REMEMBERED, VARIED = 10, 3
"""A dwarf remembers so many meals and so many drinks. With this many sorts among them, it is pleased."""
FAVOURITE = thought_kind("favourite dish", "had {}, a favourite", 3)
VARIETY = thought_kind("variety", "enjoys the variety of {}", 3)
SAMENESS = {
    HUNGER: thought_kind("same food", "is tired of {}", -3, "a second crop, or another dish"),
    THIRST: thought_kind("same drink", "is tired of {}", -3, "a second crop, or another drink"),
}
FARE = {HUNGER: "the food", THIRST: "the drink"}


@dataclass
class Savoured(Event):
    dwarf: Creature
    feelings: list[Thought]

    def thoughts(self, scene: Scene) -> Feelings:
        for thought in self.feelings:
            yield self.dwarf, thought


def favourite(scene: Scene, dwarf: Creature, need: str) -> str:
    """Name the kind of dish or drink that a dwarf likes best. It never changes."""
    known, items = scene.raws.foods[need], scene.raws.items
    best = [kind for kind in known if items[kind].appeal == items[known[0]].appeal]
    return best[seed_of(scene.world.seed, dwarf.id, need) % len(best)]


def choose_food(fort: Fort, dwarf: Creature, need: str) -> Item | None:
    """Find the best that is in reach. Among equals, a change from last time comes first, then a favourite."""
    shelves = [
        (kind, material, shelf)
        for kind in fort.raws.foods[need]
        for material, shelf in fort.stock.free[kind].items()
        if shelf
    ]
    if len(shelves) > 1:
        lately = fort.colony.industries.diets.get(dwarf.id, {}).get(need, [])
        liked = favourite(fort, dwarf, need)

        def fancy(kind: str, material: str) -> tuple[int, bool, bool, int, str]:
            product, appeal = f"{material} {kind}", fort.raws.items[kind].appeal
            return -appeal, product in lately[-1:], kind != liked, lately.count(product), product

        shelves.sort(key=lambda entry: fancy(*entry[:2]))
    for _, _, shelf in shelves:
        if number := fort.ground.nearest(dwarf.cell, shelf):
            return fort.items[number]
    return None


def savour(fort: Fort, dwarf: Creature, food: Item) -> None:
    """Remember what a dwarf has had, and let it feel a favourite, variety or the lack of it."""
    need = fort.raws.items[food.kind].meets
    diet = fort.colony.industries.diets.setdefault(dwarf.id, {})
    lately = diet[need] = [*diet.get(need, ()), food.product][-REMEMBERED:]
    sorts, feelings = len(set(lately)), []
    if food.kind == favourite(fort, dwarf, need):
        feelings.append(FAVOURITE(food.kind))
    if sorts >= VARIED:
        feelings.append(VARIETY(FARE[need]))
    elif sorts == 1 and len(lately) == REMEMBERED:
        feelings.append(SAMENESS[need](f"{food.material} {fort.raws.plural(food.kind)}"))
    if feelings:
        post(fort, Savoured(dwarf, feelings))
