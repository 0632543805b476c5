"""What history is made of. Each record's `id` is its place in its list, and links are ids."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from zztpp.fortress.bodies import Part
from zztpp.fortress.calendar import year_of
from zztpp.fortress.content.raws import Motive
from zztpp.fortress.language import Name

EventKind = Literal[
    "arrive", "wake", "found", "resettle", "rule", "marry", "trade", "make", "raid", "repulse", "steal",
    "slay", "sack", "conquer", "war", "peace", "hunt", "flee", "age", "perish", "create race", "wipe out",
    "claim", "embark", "fall", "abandon", "reclaim", "siege", "set out", "recover", "retire", "feud",
    "occupy", "regain",
]  # fmt: skip
FORTRESS = "fortress"


class Group(Struct):
    """A civilisation or a tribe."""

    id: int
    name: Name
    race: str
    founded: int
    """A year, as are all dates but an event's."""
    ruler: int | None = None
    ended: int | None = None
    wars: dict[int, int] = {}
    """The event that began the war with each enemy."""
    pacts: list[int] = []
    goodwill: int = 0
    """Toward the players' fortresses."""


class Site(Struct):
    id: int
    name: Name
    kind: str
    square: int
    founded: int
    owner: int | None = None
    population: int = 0
    """Heads, not counting the figures."""
    wealth: int = 0
    ruined: int | None = None
    """The event that emptied it, while it is empty."""
    last_harm: int | None = None
    skulls: list[int] = []


class Figure(Struct):
    id: int
    name: Name
    race: str
    female: bool
    born: int
    home: int
    group: int | None
    motives: dict[Motive, int]
    prowess: int
    death: int | None = None
    """The event."""
    spouse: int | None = None
    parents: list[int] = []
    children: list[int] = []
    kills: list[int] = []
    grudges: dict[int, int] = {}
    """Against each figure, the event that was the wrong."""
    acted: int = 0
    played: Literal["", "settler", "adventurer"] = ""
    away: bool = False
    """In a game, where history must leave it alone."""


class Treasure(Struct):
    id: int
    name: Name
    kind: str
    material: str
    maker: int
    site: int | None
    """None while an adventurer has it, or if it is destroyed."""


class Event(Struct, omit_defaults=True):
    id: int
    kind: EventKind
    moment: int
    site: int
    actor: int | None = None
    other: int | None = None
    group: int | None = None
    other_group: int | None = None
    treasure: int | None = None
    motive: Motive | None = None
    cause: int | None = None
    count: int = 0
    """How many marched or moved."""
    dead: int = 0
    days: int = 0
    """On the march."""
    note: str = ""

    @property
    def year(self) -> int:
        return year_of(self.moment)


class History(Struct):
    groups: list[Group] = []
    sites: list[Site] = []
    figures: list[Figure] = []
    treasures: list[Treasure] = []
    events: list[Event] = []
    bodies: dict[int, list[Part]] = {}
    """Of the figures that a game has scarred."""

    def site_at(self, square: int) -> Site | None:
        return next((site for site in reversed(self.sites) if site.square == square), None)

    def sites_of(self, group: Group) -> list[Site]:
        return [site for site in self.sites if site.owner == group.id]

    def residents(self, site: Site) -> list[Figure]:
        return [f for f in self.figures if f.home == site.id and f.death is None and not f.away]

    def heads(self, site: Site) -> int:
        return site.population + len(self.residents(site))

    def hoard(self, site: Site) -> list[Treasure]:
        return [treasure for treasure in self.treasures if treasure.site == site.id]

    def kin(self, figure: Figure) -> list[Figure]:
        """Spouse, children, parents, then brothers and sisters."""
        siblings = [child for parent in figure.parents[:1] for child in self.figures[parent].children]
        ids = [figure.spouse, *figure.children, *figure.parents, *siblings]
        return [self.figures[number] for number in ids if number is not None and number != figure.id]
