"""The announcements of a site, as they are stored and shown."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

Level = Literal["detail", "news", "alert", "decision"]
"""A detail is for those who look. News has changed the state of play, an alert needs the player soon, and a
decision waits for an answer."""
Topic = Literal["people", "work", "trade", "world", "threat"]
Cause = int | str
"""The id of an earlier entry, or what `from_history` returns."""
MOST_ENTRIES = 400


def from_history(event: int) -> Cause:
    """Return the cause that stands for the event of the world's history with this id."""
    return f"history:{event}"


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


class Log(Struct):
    """It keeps the latest entries, and gives up blows before other news."""

    entries: list[LogEntry] = []
    last_id: int = 0

    def add(self, entry: LogEntry) -> LogEntry:
        self.last_id = entry.id = self.last_id + 1
        self.entries.append(entry)
        if len(self.entries) > MOST_ENTRIES:
            older_half = enumerate(self.entries[: MOST_ENTRIES // 2])
            del self.entries[next((index for index, old in older_half if old.level == "detail"), 0)]
        return entry

    def after(self, last_read: int) -> list[LogEntry]:
        """Return the entries that have come since the one with this id."""
        return [entry for entry in self.entries if entry.id > last_read] if last_read < self.last_id else []
