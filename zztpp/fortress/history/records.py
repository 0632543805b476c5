"""The records of history. A record's `id` is its index in its list, and records refer to each other by id."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from zztpp.fortress.bodies import Part
from zztpp.fortress.calendar import year_of
from zztpp.fortress.content.raws import Motive
from zztpp.fortress.language import Name

from .event_kinds import EVENT_KINDS, EventKind
from .site_kinds import SiteKind, site_kind


class Group(Struct):
    """A civilisation or a tribe."""

    id: int
    name: Name
    race: str
    founded: int
    """A year. Only events are dated more exactly than that."""
    ruler: int | None = None
    ended: int | None = None
    wars: dict[int, int] = {}
    """For each enemy, the event that began the war."""
    pacts: list[int] = []
    """The groups that it trades with."""
    goodwill: int = 0
    """How well it thinks of the players' fortresses."""


class Loot(Struct):
    """A thing that was carried off from a fortress, and that no adventurer has yet come upon."""

    kind: str
    material: str
    quality: Annotated[int, Meta(ge=0, le=5)]
    made: int
    maker: Name | None
    origin: int | None


class Site(Struct):
    """A place where a group or a beast lives, or once lived."""

    id: int
    name: Name
    kind: str
    square: int
    founded: int
    owner: int | None = None
    population: int = 0
    """How many live there, not counting the figures."""
    wealth: int = 0
    ruined: int | None = None
    """The event that emptied it, while it is empty."""
    last_harm: int | None = None
    """The latest battle that was fought there."""
    skulls: list[int] = []
    """The figures whom its dwellers have slain and keep as trophies."""
    loot: list[Loot] = []

    @property
    def facts(self) -> SiteKind:
        return site_kind(self.kind)


class Figure(Struct):
    """A person or a beast that history knows by name."""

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
    """The event in which it died."""
    spouse: int | None = None
    parents: list[int] = []
    children: list[int] = []
    kills: list[int] = []
    grudges: dict[int, int] = {}
    """For each figure that it hates, the event in which that figure wronged it."""
    acted: int = 0
    """The year of its latest action."""
    played: Literal["", "settler", "adventurer"] = ""
    away: bool = False
    """It is on the map of a game, so the simulation of history must leave it alone."""


class Treasure(Struct):
    id: int
    name: Name
    kind: str
    material: str
    maker: int
    site: int | None
    """This is None while an adventurer has it, or if it has been destroyed."""
    images: list[str] = []
    """A sentence for each event that it shows."""


class Event(Struct, omit_defaults=True):
    id: int
    kind: str
    """The name of one of the kinds in `event_kinds`."""
    moment: int
    site: int
    actor: int | None = None
    other: int | None = None
    group: int | None = None
    other_group: int | None = None
    treasure: int | None = None
    motive: Motive | None = None
    cause: int | None = None
    """The earlier event that led to this one."""
    count: int = 0
    """How many marched or moved."""
    dead: int = 0
    days: int = 0
    """How long the actor marched to get there."""
    note: str = ""

    def __post_init__(self) -> None:
        if self.kind not in EVENT_KINDS:
            raise ValueError(f"its history has an unknown kind of event, {self.kind[:40]!r}")

    @property
    def facts(self) -> EventKind:
        return EVENT_KINDS[self.kind]

    @property
    def deceased(self) -> int | None:
        """The figure whose death this is, if it is one."""
        return self.other if self.facts.is_killing else self.actor if self.facts.is_own_death else None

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
    """The bodies of those figures that a game has scarred."""

    def site_at(self, square: int) -> Site | None:
        """Return the newest site in a square of the world, if it has any."""
        return next((site for site in reversed(self.sites) if site.square == square), None)

    def sites_of(self, group: Group) -> list[Site]:
        return [site for site in self.sites if site.owner == group.id]

    def residents(self, site: Site) -> list[Figure]:
        """Return the living figures who are at home in a site."""
        return [f for f in self.figures if f.home == site.id and f.death is None and not f.away]

    def heads(self, site: Site) -> int:
        """Count everyone who lives in a site, with a name or without."""
        return site.population + len(self.residents(site))

    def hoard(self, site: Site) -> list[Treasure]:
        """Return the treasures that are kept in a site."""
        return [treasure for treasure in self.treasures if treasure.site == site.id]

    def kin(self, figure: Figure) -> list[Figure]:
        """Return the spouse, children, parents and siblings of a figure, in that order, living or dead."""
        siblings = [child for parent in figure.parents[:1] for child in self.figures[parent].children]
        ids = [figure.spouse, *figure.children, *figure.parents, *siblings]
        return [self.figures[number] for number in ids if number is not None and number != figure.id]

    def made_races(self) -> list[str]:
        """Return the names of the races that wizards have created."""
        return [event.note for event in self.events if event.facts.creates_race]
