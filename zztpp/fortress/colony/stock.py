"""What a fortress owns, with its ledger and its wealth kept in step."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Any

from zztpp.fortress.content.raws import Goods
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.cell_index import CellIndex
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.items import ItemWatcher

from .records import Colony, Entry, Stockpile


class Stock(ItemWatcher):
    def __init__(self, scene: Scene, colony: Colony) -> None:
        self._scene, self._colony = scene, colony
        self._owned: dict[str, dict[int, Item]] = defaultdict(dict)
        self.loose: dict[Goods, CellIndex] = defaultdict(CellIndex)
        """By sort of goods and then id, the cell of each free item that is not on a stockpile for it."""
        self.free: dict[str, dict[str, CellIndex]] = defaultdict(lambda: defaultdict(CellIndex))
        """By kind, material and id, the cell of each item that lies unreserved."""
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        """By kind and material, how many items are owned."""
        scene.items.watchers.append(self)

    def __getitem__(self, kind: str) -> dict[int, Item]:
        """Return the owned items of a kind, by id."""
        return self._owned[kind]

    def restore(self) -> None:
        """Find what is owned, after the scene has taken in stored items."""
        for item in self._scene.items.values():
            if item.owned:
                self._owned[item.kind][item.id] = item
                self.counts[item.kind][item.material] += 1

    def acquire(self, item: Item, entry: Entry) -> Item:
        """Enter an item in the books. Remains belong to nobody."""
        raws = self._scene.raws
        if not item.owned and raws.items[item.kind].goods != "remains":
            item.owned = True
            self._owned[item.kind][item.id] = item
            self.counts[item.kind][item.material] += 1
            self._colony.ledger.write(self._scene.world.now, entry, item.product)
            self._colony.wealth += item.value(raws)
        return item

    def disown(self, item: Item, entry: Entry) -> None:
        if item.owned:
            item.owned = False
            del self._owned[item.kind][item.id]
            self.counts[item.kind][item.material] -= 1
            self._colony.ledger.write(self._scene.world.now, entry, item.product)
            self._colony.wealth -= item.value(self._scene.raws)

    def produce(self, kind: str, material: str, cell: int, **facts: Any) -> Item:
        """Make an item, enter it in the books, and lay it on a cell."""
        items = self._scene.items
        item = self.acquire(items.new(kind, material, origin=items.site_id, **facts), "made")
        items.put(item, cell)
        return item

    def relist(self, cells: list[int]) -> None:
        """Look again at which items are loose, after the stockpile on these cells has changed."""
        for cell in cells:
            for item in self._scene.items.lying.get(cell, ()):
                self.item_relisted(item)

    def item_relisted(self, item: Item) -> None:
        goods = self._scene.raws.items[item.kind].goods
        is_free = item.cell and not item.job
        if is_free:
            self.free[item.kind][item.material].place(item.id, item.cell)
        else:
            self.free[item.kind][item.material].discard(item.id)
        if is_free and not self._is_stockpile_for(goods, item.cell):
            self.loose[goods].place(item.id, item.cell)
        else:
            self.loose[goods].discard(item.id)

    def _is_stockpile_for(self, goods: Goods, cell: int) -> bool:
        building = self._scene.buildings.at.get(cell)
        return bool(building and isinstance(building.state, Stockpile) and goods in building.state.accepts)

    def item_taken(self, item: Item, taker: Creature) -> None:
        if taker.settler:
            self.acquire(item, "brought")

    def item_destroying(self, item: Item) -> None:
        self.disown(item, "lost")
