"""The records that a fortress stores beside its scene and its jobs."""

from __future__ import annotations

from collections import Counter
from typing import Literal

from msgspec import Struct, field

from zztpp.fortress.calendar import MONTH, SEASON
from zztpp.fortress.content.raws import Goods, Motive
from zztpp.fortress.site.log import Cause

from .blueprints.records import Plans
from .depths.records import Depths
from .events.records import Guidance, Telling
from .government.records import Government
from .industries.records import Industries
from .livestock.records import Livestock
from .military.records import Military
from .minds.records import Minds
from .perils.records import Perils
from .petitions.records import Petitions
from .ranks.records import Standing
from .rooms.records import Feast, Room, Sentence
from .society.records import Society
from .threats.records import Threats

Entry = Literal["start", "made", "brought", "used", "sold", "lost"]
GAINS, LOSSES = ("start", "made", "brought"), ("used", "sold", "lost")


class Stockpile(Struct):
    """The state of a stockpile."""

    accepts: list[Goods] = []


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
        """Count each product over all months, for these sorts of entry."""
        totals = Counter[str]()
        for month in self.months.values():
            for entry, counts in month.items():
                if entry in entries:
                    totals.update(counts)
        return dict(sorted(totals.items()))

    def by_month(self, product: str) -> dict[int, int]:
        """Return how many of a product were made in each month in which any was."""
        return {
            month: entries["made"][product]
            for month, entries in self.months.items()
            if product in entries.get("made", {})
        }


class Reason(Struct, frozen=True):
    """Why an enemy comes."""

    words: str = "for plunder"
    """They follow "They come", as "to avenge Urist" does."""
    cause: Cause | None = None
    motive: Motive = "wealth"


class Army(Struct):
    home: int
    leader: int | None
    count: int
    errand: Literal["raid", "steal"]
    route: list[int]
    """The squares that it has yet to cross, the fortress's first."""
    days: int = 0
    warning: Cause | None = None
    """The event that told of its setting out."""
    reason: Reason = Reason()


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
    arrival: Cause | None = None
    sold: int = 0
    """How many of its goods the fortress has bought."""


class Stranded(Struct):
    """The record that a dwarf is cut off, and has been announced."""

    goal: int
    """Where it must get to."""
    next_search: int = 0
    """When a way there is next looked for."""
    went_without: bool = False
    """It has been cut off from drink or food, and not only from the meeting place."""
    told: Cause | None = None


class Colony(Struct):
    founding: int
    """The event of history with which the fortress began."""
    meeting: int
    embarked: Cause | None = None
    """The entry of the log that tells of the founding."""
    telling: Telling = field(default_factory=Telling)
    guidance: Guidance = field(default_factory=Guidance)
    orders: list[Order] = []
    ledger: Ledger = field(default_factory=Ledger)
    society: Society = field(default_factory=Society)
    armies: list[Army] = []
    caravans: list[Caravan] = []
    last_visits: dict[int, Cause] = {}
    """For each people, the event in which its last caravan left."""
    stranded: dict[int, Stranded] = {}
    """By the dwarf's id."""
    rooms: list[Room] = []
    feast: Feast | None = None
    """The latest."""
    sentences: dict[int, Sentence] = {}
    """By the prisoner's id."""
    deaths: list[int] = []
    """The moment of each dwarf's death."""
    struck: list[str] = []
    """The materials of the veins that have been found."""
    felled: int = 0
    flood_told: int = -SEASON
    last_wish_denied: int = -SEASON
    alarm: bool = False
    wealth: int = 0
    conquerors: int | None = None
    """The home of whoever last killed a dwarf."""
    minds: Minds = field(default_factory=Minds)
    government: Government = field(default_factory=Government)
    petitions: Petitions = field(default_factory=Petitions)
    military: Military = field(default_factory=Military)
    threats: Threats = field(default_factory=Threats)
    perils: Perils = field(default_factory=Perils)
    standing: Standing = field(default_factory=Standing)
    plans: Plans = field(default_factory=Plans)
    livestock: Livestock = field(default_factory=Livestock)
    industries: Industries = field(default_factory=Industries)
    depths: Depths = field(default_factory=Depths)
    truces: dict[int, int] = {}
    """By group, the moment until which it sends no thieves or raiders."""
    last_raid: int = -SEASON
    """When raiders last set out."""
    script: tuple[str, int, int] = ("", 0, -1)
    """The digest of the script of orders in use, when it began, and its last tick whose orders were given."""
