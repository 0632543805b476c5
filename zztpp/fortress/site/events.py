"""Typed events: rules post what has happened, and all that is told or felt about it is made here.

A kind of event is a dataclass, declared beside the rule that posts it. Its fields are the facts, and it
overrides the methods for the ways in which it matters. The log, the screen's announcements and the monthly
journal all read what `post` writes, so none of them needs a line for a new kind.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, TypeVar

from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import capital, listed

from .citations import cited_by
from .entities import Creature, Thought
from .log import NOTABLE, RECENT_ENTRIES, Cause, Level, LogEntry, Topic
from .people import Person, felt_worth
from .scene import Scene
from .thoughts import remember

Feelings = Iterator[tuple[Creature, Thought]]
MOST_NAMED = 3
"""Any more people than this are counted instead."""
QUIETER: dict[Level, Level] = {"alert": "news", "news": "detail"}


class Announcement(NamedTuple):
    text: str
    cell: int = 0
    level: Level = "news"
    weight: int | None = None
    """It stands in for the weight of the event's class."""
    advice: str = ""
    """What the player can do. It follows the text, but is left out when the story is told afterwards."""


@dataclass
class Event:
    kind: ClassVar[str]
    """The name of its class in lower-case words, such as "lever pulled"."""
    topic: ClassVar[Topic] = "people"
    weight: ClassVar[int] = NOTABLE
    """How much it matters to the story: ROUTINE, NOTABLE, MAJOR or TURNING_POINT. A detail has no weight."""
    quiet_days: ClassVar[int] = 0
    """For so long after one is told, others of its kind and level are told one level lower."""
    cause: Cause | None = field(default=None, kw_only=True)
    """What `post` returned for the event that this one follows from."""
    id: int | None = field(default=None, init=False)
    """Once it is posted, the id of its log entry, which rules that react to it can cite."""

    def __init_subclass__(cls) -> None:
        cls.kind = " ".join(re.findall("[A-Z][a-z]*", cls.__name__)).lower()

    def announcement(self, scene: Scene) -> Announcement | None:
        """Say what the player is told, if anything."""
        return None

    def together(self, scene: Scene) -> str:
        """Return the sentence for several of these, if they merge: "{who} are parched!".

        Events within a day that return the same sentence share one entry of the log. `{who}` becomes the
        names of the people in them or "7 dwarves", and `{count}` the number of events.
        """
        return ""

    def thoughts(self, scene: Scene) -> Feelings:
        """Yield each dwarf that it matters to, with what that dwarf thinks."""
        return iter(())

    def write_legend(self, scene: Scene) -> None:
        """Enter it in the world's history, if it is worth remembering there."""


E = TypeVar("E", bound=Event)
S = TypeVar("S", bound=Scene)
_REACTIONS: dict[type[Event], list[tuple[type[Scene], Callable[[Any, Any], None]]]] = defaultdict(list)


def reacts(event: type[E], on: type[S]) -> Callable[[Callable[[S, E], None]], Callable[[S, E], None]]:
    """Declare a rule that runs after each event of a kind, on scenes of one class."""

    def declare(reaction: Callable[[S, E], None]) -> Callable[[S, E], None]:
        _REACTIONS[event].append((on, reaction))
        # By name, so that play does not depend on the order of imports.
        _REACTIONS[event].sort(key=lambda entry: entry[1].__name__)
        return reaction

    return declare


def post(scene: Scene, event: Event) -> int | None:
    """Make an event known. Returns the id of its log entry, if it has one, for later events to cite."""
    if announcement := event.announcement(scene):
        event.id = _enter(scene, event, announcement).id
    for creature, thought in event.thoughts(scene):
        thought.cause = event.id or event.cause
        if person := scene.people.get(creature.id):
            thought.worth = felt_worth(scene.world, person, thought.kind, thought.worth)
        remember(scene.world, creature, thought)
    event.write_legend(scene)
    for scene_class, reaction in _REACTIONS[type(event)]:
        if isinstance(scene, scene_class):
            reaction(scene, event)
    if scene.onlooker:
        scene.onlooker(event)
    return event.id


def _enter(scene: Scene, event: Event, announcement: Announcement) -> LogEntry:
    """Write an event in the log, or merge it into an entry of the last day that tells the same."""
    log, (text, cell, level, weight, advice) = scene.log, announcement
    who = _people_in(scene, event)
    text = _shorten_repeated_names(scene, text, who)
    entry = LogEntry(f"{capital(text)} {advice}".rstrip(), scene.world.now, cell, level, advice=advice)
    entry.kind, entry.topic, entry.who, entry.together = event.kind, event.topic, who, event.together(scene)
    entry.cause = event.cause if isinstance(event.cause, str) or log.get(event.cause) else None
    if scene.merges_repeats:
        earlier = _merge(scene, entry)
        if not earlier and _was_told_lately(scene, entry, event.quiet_days):
            entry.level = QUIETER[level]
            earlier = _merge(scene, entry)
        if earlier:
            return earlier
    if entry.level != "detail":
        entry.weight = event.weight if weight is None else weight
    if log.add(entry).id % RECENT_ENTRIES == 0:
        log.forget_details(cited_by(scene.records()))
    return entry


def _shorten_repeated_names(scene: Scene, text: str, who: Sequence[int]) -> str:
    """Call each of a few people by their first name once they have been named in full."""
    names = [scene.name_of(scene.people[person]) for person in who[:MOST_NAMED]]
    for name in names:
        if text.count(name) > 1 and text.count(short := name.split()[0]) == text.count(name):
            before, _, after = text.partition(name)
            text = before + name + after.replace(name, short)
    return text


def _was_told_lately(scene: Scene, new: LogEntry, days: int) -> bool:
    recent = scene.log.since(new.moment - days * DAY) if days and new.level in QUIETER else ()
    return any(entry.kind == new.kind and entry.level == new.level for entry in recent)


def _merge(scene: Scene, new: LogEntry) -> LogEntry | None:
    """Merge a new entry into an earlier one and return that, if there is one that it belongs with."""
    log = scene.log
    alike = log.said_today(new.together, new.moment)
    earlier = alike if alike and alike.level == new.level else log.said_today(new.text, new.moment)
    if not earlier:
        return None
    earlier.times += 1
    earlier.who = tuple(dict.fromkeys(earlier.who + new.who))
    if earlier is alike and (len(earlier.who) > 1 or "{who}" not in new.together):
        text = new.together.replace("{count}", f"{earlier.times:,}")
        text = capital(text.replace("{who}", name_or_count(scene, earlier.who)))
        earlier.text = f"{text} {earlier.advice}".rstrip()
    log.index(earlier)
    return earlier


def name_or_count(scene: Scene, people: Sequence[int]) -> str:
    """Name a few of the fortress's people, given by their ids, or count them if they are many."""
    if len(people) > MOST_NAMED:
        return f"{len(people)} {scene.raws.plural(scene.raws.founders)}"
    return listed([scene.name_of(scene.people[person]) for person in people])


def _people_in(scene: Scene, event: Event) -> tuple[int, ...]:
    """Return the ids of the fortress's people who are among an event's facts, alone or in lists."""
    facts = (one for fact in vars(event).values() for one in (fact if isinstance(fact, list) else [fact]))
    ids = (fact.id for fact in facts if isinstance(fact, Creature | Person))
    return tuple(dict.fromkeys(number for number in ids if number in scene.people))
