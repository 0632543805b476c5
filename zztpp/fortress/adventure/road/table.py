"""The table of encounters, and the shape of the choices that each offers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.adventure.places import is_town, towns_of
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.content.tuning.road import EncounterFacts
from zztpp.fortress.dice import Dice
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.records import Event, Site
from zztpp.fortress.prose import counted

from .odds import Odds
from .records import Meeting
from .skirmish import Band
from .terms import Term, Terms


class Outcome:
    def __init__(self, text: str, *terms: Term | None) -> None:
        self.text, self.terms = text, [term for term in terms if term]


class Option(NamedTuple):
    label: str
    success: Outcome
    odds: Odds | None = None
    failure: Outcome | None = None
    opens_shop: bool = False
    """It decides nothing: the other choices are still there afterwards."""

    @property
    def lack(self) -> str:
        """What the adventurer has not got for it, if anything."""
        terms = self.success.terms + (self.failure.terms if self.failure else [])
        return next((term.lack for term in terms if term.lack), "")


class Surroundings:
    """What is really near the adventurer, for a kind of encounter to draw on."""

    def __init__(self, adventure: Adventure, facts: EncounterFacts, dice: Dice) -> None:
        self.adventure, self.facts, self.dice = adventure, facts, dice
        self.world, self.history, self.square = (
            adventure.world,
            adventure.world.history,
            adventure.journey.square,
        )
        self.region = self.world.say(self.world.land.region(self.square).name)

    def name(self, site: Site) -> str:
        return self.world.say(site.name)

    def far(self, site: Site) -> int:
        return self.world.land.distance(site.square, self.square)

    def near(self, sites: Iterable[Site]) -> list[Site]:
        """Keep the sites that are within this kind's reach, the nearest first."""
        return sorted((site for site in sites if self.far(site) <= self.facts.reach), key=self.far)

    def towns(self) -> list[Site]:
        return sorted(towns_of(self.world), key=self.far)

    def strongholds(self) -> list[Site]:
        """List the caves and camps, near or far, that have warriors to send out."""
        towns = {town.id for town in towns_of(self.world)}
        held = (site for site in self.history.sites if site.owner is not None and site.population > 0)
        return [site for site in held if site.id not in towns and not site.facts.is_played]

    def is_between(self, one: Site, other: Site) -> bool:
        detour = self.far(one) + self.far(other) - self.world.land.distance(one.square, other.square)
        return detour <= 2 * self.facts.reach

    def race(self, site: Site) -> str:
        return self.history.groups[site.owner or 0].race

    def folk(self, site: Site, count: int) -> str:
        return counted(count, self.race(site), self.world.raws.plural(self.race(site)))

    def tale(self, event: Event) -> str:
        return plain(Narrator(self.world).sentence(event))


class Parley(Terms):
    """A meeting, with its sites looked up, for a kind of encounter to make its choices from."""

    @property
    def facts(self) -> EncounterFacts:
        return self.world.raws.tuning.road.encounters[self.meeting.kind]

    @property
    def site(self) -> Site:
        return self.world.history.sites[self.meeting.site or 0]

    @property
    def other(self) -> Site:
        return self.world.history.sites[self.meeting.other or 0]

    @property
    def band(self) -> Band:
        """Those who have been met, as foes."""
        return Band(
            self.meeting.subject, self.meeting.count, None if self.meeting.site is None else self.site
        )

    def unknown_place(self) -> Term | None:
        """Offer the way to the nearest site that the adventurer has not heard of. Every town is known."""
        here, known = self.journey.square, self.journey.heard_of
        sites = [
            site
            for site in self.world.history.sites
            if site.square not in (here, *known)
            and not site.facts.is_played
            and not is_town(self.world, site)
        ]
        site = min(sites, key=lambda site: self.world.land.distance(site.square, here), default=None)
        return self.way_to(site) if site else None


Finder = Callable[[Surroundings], Meeting | None]
Chooser = Callable[[Parley], Iterable[Option]]


@dataclass(frozen=True)
class EncounterKind:
    name: str
    """It is stored in saves, and names its numbers in tuning.toml."""
    title: str
    find: Finder | None
    """It returns a meeting if the surroundings have one. A sequel has no finder."""
    options: Chooser
    """At least one must be open to an adventurer who has nothing."""


ENCOUNTERS: dict[str, EncounterKind] = {}


def encounter(name: str, title: str, find: Finder | None = None) -> Callable[[Chooser], Chooser]:
    """Declare a kind of encounter, on the rule that yields its choices."""

    def declare(options: Chooser) -> Chooser:
        ENCOUNTERS[name] = EncounterKind(name, title, find, options)
        return options

    return declare
