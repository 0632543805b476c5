"""Checking stored names, items and creatures, wherever in a file they are kept."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from zztpp.fortress.language import Name
from zztpp.fortress.site.creatures.tactics import TACTICS
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.thoughts import THOUGHTS
from zztpp.fortress.world import World

from .checks.table import require, require_in, require_known


def check_names(world: World, names: Iterable[Name | None]) -> None:
    for name in filter(None, names):
        require_known("a word", world.lexicons.get(name.language, ()), [*name.meanings, name.given or None])
        require(name.meanings, "a name is empty")


def check_items(world: World, items: Sequence[Item]) -> None:
    require_known("a kind of item", world.raws.items, (item.kind for item in items))
    require_known("a material", world.raws.all_materials, (item.material for item in items))
    require_in("a treasure", world.history.treasures, (item.treasure for item in items))
    check_names(world, (name for item in items for name in (item.name, item.maker)))


def check_creatures(world: World, creatures: Sequence[Creature]) -> None:
    for creature in creatures:
        require_known("a species", world.raws.creatures, [creature.species])
        require_in("a figure", world.history.figures, [creature.figure])
        require_in("a site", world.history.sites, [creature.home])
        require_known("a tactic", TACTICS, filter(None, [creature.tactic]))
        check_names(world, [creature.name])
        require(creature.parts, "a creature has no body")
        for index, part in enumerate(creature.parts):
            require(-1 <= part.on < index, "a part of a body is not attached to an earlier part")
            require(part.size > 0, "a part of a body has no size")
        if creature.settler:
            thoughts = (thought.kind for thought in creature.settler.thoughts)
            require_known("a kind of thought", THOUGHTS, thoughts)
