"""The announcements of a site, as they are stored and shown."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

Tone = Literal["fight", "news", "alarm"]
MOST_ENTRIES = 400


class LogEntry(Struct, array_like=True):
    text: str
    moment: int
    cell: int
    """Where it happened; 0 if nowhere in particular."""
    tone: Tone
    id: int = 0
    kind: str = ""
    """The kind of event that it tells of."""
    who: tuple[int, ...] = ()
    """The ids of the creatures that it is about."""
    cause: int | None = None
    """The id of the entry that it follows from. That one may since have been dropped."""


class Log(Struct):
    """It keeps the latest entries, and gives up blows before other news."""

    entries: list[LogEntry] = []
    last_id: int = 0

    def add(self, entry: LogEntry) -> LogEntry:
        self.last_id = entry.id = self.last_id + 1
        self.entries.append(entry)
        if len(self.entries) > MOST_ENTRIES:
            older_half = enumerate(self.entries[: MOST_ENTRIES // 2])
            del self.entries[next((index for index, old in older_half if old.tone == "fight"), 0)]
        return entry

    def after(self, last_read: int) -> list[LogEntry]:
        """Return the entries that have come since the one with this id."""
        return [entry for entry in self.entries if entry.id > last_read] if last_read < self.last_id else []
