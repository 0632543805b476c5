"""The log of a site: the events that have been announced, as they are stored and looked up."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container
from copy import copy
from functools import cached_property
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from zztpp.fortress.calendar import DAY

Level = Literal["detail", "news", "alert", "decision"]
"""A detail is for those who look. News has changed the state of play, an alert needs the player soon, and a
decision waits for an answer."""
Topic = Literal["people", "work", "trade", "world", "threat"]
Cause = int | str
"""The id of an earlier entry, or what `from_history` returns."""
ROUTINE, NOTABLE, MAJOR, TURNING_POINT = 1, 3, 6, 10
"""The weights of events: a harvest, a feud, a wedding, a dwarf's death. A detail weighs nothing."""
RECENT_ENTRIES = 1000
"""A detail that nothing cites is kept for at least this many entries, and for at most twice as many."""
_HISTORY = "history:"


def from_history(event: int) -> Cause:
    """Return the cause that stands for the event of the world's history with this id."""
    return f"{_HISTORY}{event}"


def history_id(cause: Cause | None) -> int | None:
    """Return the id of the event of history that a cause stands for, if it stands for one."""
    number = cause.removeprefix(_HISTORY) if isinstance(cause, str) else ""
    return int(number) if number.isdecimal() else None


class LogEntry(Struct, array_like=True):
    text: str
    moment: int
    cell: int
    """Where it happened; 0 if nowhere in particular."""
    level: Level
    id: int = 0
    kind: str = ""
    """The kind of event that it tells of."""
    who: tuple[int, ...] = ()
    """The ids of the creatures that it is about."""
    cause: Cause | None = None
    """The event that it follows from."""
    topic: Topic = "world"
    weight: int = 0
    """How much it matters to the story, from 0 to TURNING_POINT."""
    times: int = 1
    """How many events have been merged into it."""
    together: str = ""
    """The sentence for several of its kind, while more may be merged into it."""
    advice: str = ""
    """The end of its text, if that says what the player can do."""

    @property
    def fact(self) -> str:
        """Its text without the advice."""
        return self.text.removesuffix(self.advice).rstrip()


class Month(Struct):
    """What is kept of a month that has ended: its figures, and its page of the diary."""

    moment: int
    """Its last moment."""
    population: int
    wealth: int
    writer: int = 0
    """The id of the person who wrote the page; 0 if nobody was left to."""
    paragraphs: list[str] = []
    told: list[int] = []
    """The ids of the entries that the page tells of."""


class Log(Struct, dict=True):
    """The entries in the order of their ids. Only details are ever forgotten."""

    entries: list[LogEntry] = []
    last_id: int = 0
    months: list[Month] = []

    def copy(self) -> Log:
        return Log([copy(entry) for entry in self.entries], self.last_id, list(self.months))

    def add(self, entry: LogEntry) -> LogEntry:
        self.last_id = entry.id = self.last_id + 1
        self.index(entry)
        self.entries.append(entry)
        return entry

    def index(self, entry: LogEntry) -> None:
        """Note an entry that is new, or that has had another event merged into it."""
        for sentence in (entry.text, entry.together):
            if self._by_sentence.get(sentence, entry).id <= entry.id:
                self._by_sentence[sentence] = entry
        for person in entry.who:
            self._by_person[person][entry.id] = entry

    def get(self, cause: Cause | None) -> LogEntry | None:
        """Return the entry with this id. An event of history has none."""
        if not isinstance(cause, int):
            return None
        place = self._place_of(cause)
        return next((entry for entry in self.entries[place : place + 1] if entry.id == cause), None)

    def after(self, last_read: int) -> list[LogEntry]:
        """Return the entries that have come since the one with this id."""
        return self.entries[self._place_of(last_read + 1) :]

    def since(self, moment: int) -> list[LogEntry]:
        return self.entries[bisect_left(self.entries, moment, key=attrgetter("moment")) :]

    def about(self, person: int) -> list[LogEntry]:
        """Return the entries that the person with this id is in, oldest first."""
        return [entry for _, entry in sorted(self._by_person.get(person, {}).items())]

    def said_today(self, sentence: str, now: int) -> LogEntry | None:
        """Return the entry of the last 24 hours that has this as its text or as its sentence for several."""
        entry = self._by_sentence.get(sentence) if sentence else None
        is_current = entry and entry.moment > now - DAY and sentence in (entry.text, entry.together)
        return entry if is_current else None

    def forget_details(self, cited: Container[Cause], but_for: int = RECENT_ENTRIES) -> None:
        """Drop the older details, except those that are cited and those that a kept entry follows from."""
        kept, causes = [], set()
        for entry in reversed(self.entries):
            is_recent = entry.id > self.last_id - but_for
            if is_recent or entry.level != "detail" or entry.id in causes or entry.id in cited:
                kept.append(entry)
                causes.add(entry.cause)
        self.entries = kept[::-1]
        vars(self).clear()  # The indexes are made again when they are next used.

    def _place_of(self, number: int) -> int:
        return bisect_left(self.entries, number, key=attrgetter("id"))

    @cached_property
    def _by_sentence(self) -> dict[str, LogEntry]:
        return {sentence: entry for entry in self.entries for sentence in (entry.text, entry.together)}

    @cached_property
    def _by_person(self) -> dict[int, dict[int, LogEntry]]:
        by_person: dict[int, dict[int, LogEntry]] = defaultdict(dict)
        for entry in self.entries:
            for person in entry.who:
                by_person[person][entry.id] = entry
        return by_person
