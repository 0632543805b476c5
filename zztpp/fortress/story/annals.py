"""The records from which one fortress's story is told, whether it is in play or long fallen."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from zztpp.fortress.calendar import MONTH, year_of
from zztpp.fortress.colony.records import Colony
from zztpp.fortress.history.records import Event
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.retelling import continuing, gist, past_tense
from zztpp.fortress.site.log import Log, LogEntry, Month
from zztpp.fortress.site.people import Person, full_name, single_names
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.world import World

from .causes import Causes


@dataclass
class Annals:
    world: World
    score: Score
    log: Log
    people: dict[int, Person]
    scene: PackedScene | None = None
    """Its map. A fortress whose ruin was reclaimed has none, for the map has gone to the later one."""
    colony: Colony | None = None
    """Only a fortress in play has one."""

    @property
    def name(self) -> str:
        return self.world.say(self.score.name)

    @property
    def last_moment(self) -> int:
        return self.world.now if self.score.ended is None else self.score.ended

    @property
    def span(self) -> str:
        """Say what it was, and when."""
        end = "still standing in" if self.colony else "ended in"
        years = f"founded in {year_of(self.score.began)}, {end} {year_of(self.last_moment)}"
        return f"A fortress of {self.world.say(self.world.name)}, {years}"

    def words(self, entry: LogEntry) -> str:
        """Give an entry as the chronicle has it."""
        return entry.fact

    def name_of(self, person: Person) -> str:
        return full_name(self.world, person)

    def retell(self, entry: LogEntry) -> str:
        """Give the gist of an entry in the past tense, to follow a comma."""
        return continuing(past_tense(gist(entry.fact)), self.single_names)

    @cached_property
    def single_names(self) -> set[str]:
        return single_names(self.world, self.people.values())

    @cached_property
    def founding(self) -> Event | None:
        """The event of history with which it began. A ruin from another copy of the world has none."""
        here = (event for event in self.world.history.events if event.site == self.score.subject)
        return next((e for e in here if e.facts.founds_fortress and e.moment == self.score.began), None)

    @cached_property
    def news(self) -> list[LogEntry]:
        """Every entry above a detail."""
        return [entry for entry in self.log.entries if entry.level != "detail"]

    @cached_property
    def causes(self) -> Causes:
        return Causes(self.world, self.log, self.founding is not None)

    @cached_property
    def diary(self) -> list[Month]:
        """The pages of the diary. For months from before there was one, they are the journals' notes."""
        pages = [month for month in self.log.months if month.writer]
        until = self.log.months[0].moment if self.log.months else self.last_moment + 1
        items = self.scene.items if self.scene else []
        journals = (item for item in items if item.notes and self.score.began <= item.made < until)
        old = [Month(item.made, 0, 0, paragraphs=[" ".join(item.notes)]) for item in journals]
        return sorted(old, key=lambda month: month.moment) + pages

    def figures_of(self, month: Month) -> str:
        """Give a month's figures. What a ruin made is known only once an adventurer recovers its records."""
        ledger = self.colony.ledger if self.colony else self.score.ledger
        made = ledger.months.get(month.moment // MONTH, {}).get("made", {})
        known = [
            f"{made[name]} {name}" for name in sorted(made) if self.colony or name in self.score.unlocked
        ]
        race = self.world.raws.founders
        heads = counted(month.population, race, self.world.raws.plural(race))
        census = f"{heads}, and wealth of {month.wealth:,}." if month.writer else ""
        return f"{census} Made: {', '.join(known)}.".strip() if known else census


def annals_of(
    world: World, legacy: Legacy, score: Score, scene: PackedScene | None, colony: Colony | None
) -> Annals:
    """Gather the records of a fortress. `scene` and `colony` are those of the game in progress."""
    if score.ended is not None:
        is_latest_there = legacy.fortress_scores(score.subject)[-1] is score
        scene, colony = legacy.ruins.get(score.subject) if is_latest_there else None, None
    log, people = (scene.log, scene.people) if scene else (score.log or Log(), score.people)
    return Annals(world, score, log, {person.id: person for person in people}, scene, colony)


def choose_fortress(world: World, legacy: Legacy, name: str = "", nth: int | None = None) -> Score:
    """Return the fortress in play or else the latest, or the one with this English or native name.

    A site that was reclaimed has had several. `nth` counts them from 1, and the default is the last.
    """
    scores = sorted((score for score in legacy.scores if score.is_fortress), key=lambda s: s.ended is None)
    if not scores:
        raise Refused("no fortress has been founded in this world, so it has no story to tell")
    wanted = name.strip().casefold() or world.say(scores[-1].name).casefold()
    named = [
        s for s in scores if wanted in (world.say(s.name, native).casefold() for native in (False, True))
    ]
    if not named:
        known = ", ".join(dict.fromkeys(world.say(score.name) for score in scores))
        raise Refused(f"it has no fortress called {name}, only {known}")
    if nth and nth > len(named):
        raise Refused(f"{world.say(named[0].name)} has been settled only {counted(len(named), 'time')}")
    return named[(nth or 0) - 1]
