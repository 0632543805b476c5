"""Asking "why?" of an event, and what came of it."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.records import Event
from zztpp.fortress.site.log import Log, LogEntry, history_id
from zztpp.fortress.world import World


class Causes:
    """The chains of cause in a log. A ruin from another copy of the world does not `share_history`."""

    def __init__(self, world: World, log: Log, share_history: bool = True) -> None:
        self.world, self.log, self.share_history = world, log, share_history

    def cause_of(self, event: LogEntry | Event) -> LogEntry | Event | None:
        history = self.world.history.events
        if isinstance(event, Event):
            return None if event.cause is None else history[event.cause]
        if (number := history_id(event.cause)) is None:
            return self.log.get(event.cause)
        return history[number] if self.share_history and number < len(history) else None

    def chain(self, event: LogEntry | Event) -> list[LogEntry | Event]:
        """Return an event's causes, the nearest first, back into the world's history."""
        chain = [event]
        while cause := self.cause_of(chain[-1]):
            chain.append(cause)
        return chain[1:]

    def news_behind(self, entry: LogEntry) -> LogEntry | None:
        """Return the nearest of an entry's causes that is above a detail."""
        cause = self.log.get(entry.cause)
        while cause and cause.level == "detail":
            cause = self.log.get(cause.cause)
        return cause

    def consequences(self, entry: LogEntry) -> list[LogEntry]:
        """Return the news that followed from an entry, directly or by way of details."""
        return self._consequences.get(entry.id, [])

    def words(self, event: LogEntry | Event) -> str:
        if isinstance(event, LogEntry):
            return event.fact
        return plain(Narrator(self.world).sentence(event, dated=False))

    @cached_property
    def _consequences(self) -> dict[int, list[LogEntry]]:
        following = defaultdict(list)
        for entry in self.log.entries:
            cause = self.log.get(entry.cause) if entry.level != "detail" else None
            while cause:
                following[cause.id].append(entry)
                cause = self.log.get(cause.cause) if cause.level == "detail" else None
        return following
