"""What a colony has beyond its scene."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct, field

from zztpp.fortress.calendar import MONTH, SEASON

Entry = Literal["start", "made", "brought", "used", "sold", "lost"]
GAINS, LOSSES = ("start", "made", "brought"), ("used", "sold", "lost")


class Job(Struct, omit_defaults=True):
    id: int
    kind: str
    cell: int
    takes: list[str] = []
    """Each is a kind of item, "stone|log", or "silver bar"."""
    subject: int = 0
    """A building or a creature."""
    other: int = 0
    """An order, or what a lever is being linked to."""
    detail: str = ""
    """The labour, where its kind does not say."""
    recipe: str = ""
    worker: int = 0
    items: list[int] = []
    spot: int = 0
    """Where the worker will stand."""
    progress: float = 0.0
    set_aside: int = 0
    """It lacked something, and is not looked at again until then."""


class Order(Struct):
    id: int
    recipe: str
    count: int
    keep: bool
    """Keep `count` in stock, rather than make that many."""
    material: str = ""
    made: int = 0
    served: int = 0
    """When it last had a workshop: orders take turns."""


class Ledger(Struct):
    months: dict[int, dict[Entry, dict[str, int]]] = {}
    """By month from the start of the world, then by entry, the count of each product."""

    def write(self, moment: int, entry: Entry, product: str) -> None:
        counts = self.months.setdefault(moment // MONTH, {}).setdefault(entry, {})
        counts[product] = counts.get(product, 0) + 1

    def totals(self, *entries: str) -> dict[str, int]:
        totals: dict[str, int] = {}
        for counts in (
            counts for month in self.months.values() for entry, counts in month.items() if entry in entries
        ):
            for product, count in counts.items():
                totals[product] = totals.get(product, 0) + count
        return dict(sorted(totals.items()))

    def by_month(self, product: str) -> dict[int, int]:
        return {
            month: entries["made"][product]
            for month, entries in self.months.items()
            if product in entries.get("made", {})
        }


class Army(Struct):
    home: int
    leader: int | None
    count: int
    errand: Literal["raid", "steal"]
    route: list[int]
    """The squares that it has yet to cross, the fortress's first."""
    days: int = 0


class Caravan(Struct):
    group: int
    merchant: int
    """Who carries the goods."""
    party: list[int]
    leaves: int
    sells: list[str]
    """The kinds that its land yields. It pays more for the others."""
    bought: dict[str, int] = {}
    profit: int = 0
    greeted: bool = False


class Colony(Struct):
    founding: int
    """The event."""
    meeting: int
    jobs: dict[int, Job] = {}
    orders: list[Order] = []
    ledger: Ledger = field(default_factory=Ledger)
    armies: list[Army] = []
    caravans: list[Caravan] = []
    deaths: list[int] = []
    """Their moments."""
    struck: list[str] = []
    felled: int = 0
    flood_told: int = -SEASON
    alarm: bool = False
    post: int = 0
    """Where the drafted stand; 0 lets them train."""
    charge: bool = False
    wealth: int = 0
    conquerors: int | None = None
    """The home of whoever last killed a settler."""
    script: tuple[str, int, int] = ("", 0, -1)
    """The digest of the script of orders in use, when it began, and its last tick whose orders were given."""
