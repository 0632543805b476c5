"""The items of a site: where each lies, who carries it, and which are free to take."""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.cell_index import CellIndex
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import LADEN, MAGMA, STOPS_BODIES, WALKABLE
from zztpp.fortress.world import World

from .ids import Ids

PILE_HEIGHT = 12


class ItemWatcher:
    """Another store that must keep in step with the items. It overrides what concerns it."""

    def item_relisted(self, item: Item) -> None:
        """The item's place or its reservation has changed."""

    def item_taken(self, item: Item, taker: Creature) -> None:
        """A creature has picked the item up."""

    def item_dropping(self, item: Item) -> None:
        """The item is about to leave the hands of whoever carries it."""

    def item_destroying(self, item: Item) -> None:
        """The item is about to cease to exist."""


class Items(dict[int, Item]):
    """Every item, by id. Read it as a dict, and change it only through its methods."""

    def __init__(self, world: World, ground: Ground, ids: Ids, site_id: int | None) -> None:
        super().__init__()
        self._world, self._ground, self._ids = world, ground, ids
        self.site_id = site_id
        """Where history is told that the treasures put down here are."""
        self.lying: dict[int, list[Item]] = {}
        """The items on each cell that has any."""
        self.heaped: set[int] = set()
        """The cells that have as many items as a stockpile holds on one, or more."""
        self.free: dict[str, CellIndex] = defaultdict(CellIndex)
        """By kind and then id, the cell of each item that lies unreserved."""
        self.watchers: list[ItemWatcher] = []

    def restore(self, items: Iterable[Item]) -> None:
        """Take in stored items, each where it was."""
        for item in items:
            self[item.id] = item
            if item.cell:
                self._lay(item, item.cell)

    def new(self, kind: str, material: str, **facts: Any) -> Item:
        """Make an item. It is nowhere until it is put or given."""
        item = Item(self._ids.new(), kind, material, made=self._world.now, **facts)
        self[item.id] = item
        return item

    def admit(self, item: Item) -> Item:
        """Take in an item from elsewhere, under a new id. It is nowhere until it is put or given."""
        item.id, item.cell = self._ids.new(), 0
        self[item.id] = item
        return item

    def carried_by(self, creature: Creature) -> list[Item]:
        return [self[number] for number in creature.carried]

    def of_kind(self, kind: str) -> list[Item]:
        """Search all the items. Rules that run often use `free` or the fortress's stock instead."""
        return [item for item in self.values() if item.kind == kind]

    def relist(self, item: Item) -> None:
        """Bring the indexes up to date, after an item's place or reservation has changed."""
        if item.cell and not item.job:
            self.free[item.kind].place(item.id, item.cell)
        else:
            self.free[item.kind].discard(item.id)
        for watcher in self.watchers:
            watcher.item_relisted(item)

    def put(self, item: Item, cell: int) -> None:
        """Lay an item down. It falls if nothing is under it, and may burn if it lands in magma."""
        ground = self._ground
        self._lift(item)
        if STOPS_BODIES[ground.elements[cell]] and not WALKABLE[ground.elements[cell]]:
            cell = next((cell + side for side in ground.sides if ground.components[cell + side]), cell)
        self._lay(item, ground.resting_place(cell))
        self._tell_history(item, self.site_id)
        if ground.fluid[item.cell] & MAGMA and not ground.raws.all_materials[item.material].fireproof:
            self.destroy(item)

    def give(self, creature: Creature, item: Item) -> None:
        self._lift(item)
        creature.carried.append(item.id)
        for watcher in self.watchers:
            watcher.item_taken(item, creature)

    def drop(self, creature: Creature, item: Item) -> None:
        for watcher in self.watchers:
            watcher.item_dropping(item)
        if item.id in creature.carried:  # A job that loses one item has its worker put them all down.
            creature.carried.remove(item.id)
            self.put(item, creature.cell)

    def destroy(self, item: Item) -> None:
        """Remove an item for good. The caller first takes it from whoever carries it."""
        for watcher in self.watchers:
            watcher.item_destroying(item)
        self._lift(item)
        del self[item.id]
        self._tell_history(item, None)

    def _lay(self, item: Item, cell: int) -> None:
        item.cell = cell
        # In order of id, so that a reloaded game finds them in the same order.
        insort(self.lying.setdefault(cell, []), item, key=attrgetter("id"))
        self._ground.marks[cell] |= LADEN
        if len(self.lying[cell]) >= PILE_HEIGHT:
            self.heaped.add(cell)
        self.relist(item)

    def _lift(self, item: Item) -> None:
        if item.cell:
            self.lying[item.cell].remove(item)
            if len(self.lying[item.cell]) < PILE_HEIGHT:
                self.heaped.discard(item.cell)
            if not self.lying[item.cell]:
                del self.lying[item.cell]
                self._ground.marks[item.cell] &= ~LADEN
            item.cell = 0
            self.relist(item)

    def _tell_history(self, item: Item, site_id: int | None) -> None:
        if item.treasure is not None:
            self._world.history.treasures[item.treasure].site = site_id
