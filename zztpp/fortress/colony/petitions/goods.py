"""The terms that take goods from the fortress or bring them, always through its books."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Entry
from zztpp.fortress.prose import UNITS, a, counted, listed
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST
from zztpp.fortress.site.entities import Item

from .records import Petition
from .table import Term

LEAST_PRICE = 30
MOST_KINDS_NAMED, MOST_COINS, MOST_PIECES = 3, 15, 100


def to_hand(fort: Fort, kinds: Sequence[str]) -> list[Item]:
    """List the fortress's goods of these kinds that nobody is using, the cheapest first.

    Artifacts are kept.
    """
    items = (item for kind in kinds for item in fort.stock[kind].values())
    free = (item for item in items if item.cell and not item.job and not item.name)
    return sorted(free, key=lambda item: (item.value(fort.raws), item.id))


def treasure_to_hand(fort: Fort) -> list[Item]:
    kinds = [name for name, kind in fort.raws.items.items() if kind.goods == "treasure" and kind.value]
    return [item for item in to_hand(fort, kinds) if item.value(fort.raws)]


def price(fort: Fort, kind: str, percent: int) -> int:
    """Work out a sum for a kind of petition, as a share of the fortress's wealth, in round tens."""
    share = max(fort.colony.wealth * percent // 100, LEAST_PRICE) * fort.raws.petitions[kind].price // 100
    return max(share // 10 * 10, 10)


def _amount(fort: Fort, count: int, material: str, kind: str) -> str:
    if unit := UNITS.get(kind):
        return f"{counted(count, unit)} of {material} {kind}"
    plural = f"{material} {fort.raws.items[kind].plural or kind + 's'}"
    return counted(count, f"{material} {kind}", plural)


def in_words(fort: Fort, items: Sequence[Item]) -> str:
    counts = Counter((item.material, item.kind) for item in items).most_common()
    named = [_amount(fort, count, *product) for product, count in counts[:MOST_KINDS_NAMED]]
    return listed(named + ["more"] * (len(counts) > MOST_KINDS_NAMED))


def give_up(fort: Fort, items: Sequence[Item], entry: Entry) -> None:
    for item in items:
        fort.stock.disown(item, entry)
        fort.items.destroy(item)


@dataclass
class Treasure(Term):
    """Goblets, gems and coins that are worth so much. If there are too few, a thief takes what there is."""

    worth: int
    entry: Entry = "sold"

    def items(self, fort: Fort) -> list[Item]:
        chosen, owed = [], self.worth
        for item in treasure_to_hand(fort):
            if owed > 0:
                chosen.append(item)
                owed -= item.value(fort.raws)
        # The last piece may be so fine that some of the cheap ones are not needed.
        while chosen and owed + chosen[0].value(fort.raws) <= 0:
            owed += chosen.pop(0).value(fort.raws)
        return chosen

    def describe(self, fort: Fort, petition: Petition) -> str:
        if self.lack(fort, petition):
            return f"Treasure worth ☼{self.worth}"
        items = self.items(fort)
        return f"{in_words(fort, items)}, worth ☼{sum(item.value(fort.raws) for item in items)}"

    def lack(self, fort: Fort, petition: Petition) -> str:
        held = sum(item.value(fort.raws) for item in self.items(fort))
        return f"the goblets, gems and coins to hand are worth ☼{held}" if held < self.worth else ""

    def apply(self, fort: Fort, petition: Petition) -> None:
        give_up(fort, self.items(fort), self.entry)


@dataclass
class Goods(Term):
    """So many things of any of these kinds."""

    count: int
    called: str
    kinds: Sequence[str] | str
    """Kinds of item, or the need that they meet."""
    entry: Entry = "sold"

    def items(self, fort: Fort) -> list[Item]:
        return to_hand(fort, fort.raws.foods[self.kinds] if isinstance(self.kinds, str) else self.kinds)

    def describe(self, fort: Fort, petition: Petition) -> str:
        return f"{self.count} {self.called}, of the {len(self.items(fort))} to hand"

    def lack(self, fort: Fort, petition: Petition) -> str:
        held = len(self.items(fort))
        return f"it takes {self.count} {self.called}, with {held} to hand" if held < self.count else ""

    def apply(self, fort: Fort, petition: Petition) -> None:
        give_up(fort, self.items(fort)[: self.count], self.entry)


def food(count: int, entry: Entry = "sold") -> Goods:
    return Goods(count, "food", HUNGER, entry)


def drink(count: int, entry: Entry = "sold") -> Goods:
    return Goods(count, "drink", THIRST, entry)


@dataclass
class Receive(Term):
    """Goods that are brought to the meeting place. A mod that lacks them gets others of the same family."""

    count: int
    material: str
    kind: str
    quality: int = 0

    @property
    def sign(self) -> Literal["gain"]:
        return "gain"

    def product(self, fort: Fort) -> tuple[str, str]:
        raws = fort.raws
        kind = self.kind if self.kind in raws.items else "coin"
        family = raws.of_family(raws.items[kind].made_of) or list(raws.all_materials)
        return self.material if self.material in raws.all_materials else family[0], kind

    def words(self, fort: Fort) -> str:
        product = self.product(fort)
        return a(" ".join(product)) if self.count == 1 else _amount(fort, self.count, *product)

    def describe(self, fort: Fort, petition: Petition) -> str:
        material, kind = self.product(fort)
        worth = self.count * Item(0, kind, material, self.quality).value(fort.raws)
        return f"{self.words(fort)}, worth ☼{worth}"

    def apply(self, fort: Fort, petition: Petition) -> None:
        material, kind = self.product(fort)
        for _ in range(self.count):
            item = fort.items.new(kind, material, quality=self.quality)
            fort.items.put(fort.stock.acquire(item, "brought"), fort.home)


def riches(fort: Fort, worth: int) -> Receive:
    """Return about this worth in gold coins or, since a heap of those is slow to haul, in goblets."""
    for kind in ("coin", "goblet"):
        material, kind = Receive(1, "gold", kind).product(fort)
        each = max(fort.raws.items[kind].value * fort.raws.all_materials[material].value, 1)
        if worth <= MOST_COINS * each:
            break
    return Receive(min(max(round(worth / each), 1), MOST_PIECES), material, kind)
