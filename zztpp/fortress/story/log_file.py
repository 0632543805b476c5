"""The events of a run as a file: one JSON object a line."""

from __future__ import annotations

import json

from zztpp.fortress.site.log import Log, LogEntry


class Transcript:
    """Every entry that a log gains from some point on, including the details that the log later forgets."""

    def __init__(self, log: Log, last_read: int) -> None:
        self._log, self._last_read = log, last_read
        self.entries: list[LogEntry] = []

    def catch_up(self) -> None:
        """Take in the new entries. They are not copied, so what is later merged into them shows too."""
        if self._log.last_id > self._last_read:
            self.entries += self._log.after(self._last_read)
            self._last_read = self._log.last_id

    def to_bytes(self, embarked: int) -> bytes:
        """Return the file. Its ticks count from the moment `embarked`."""
        self.catch_up()
        records = (
            {
                "id": entry.id,
                "tick": entry.moment - embarked,
                "kind": entry.kind,
                "level": entry.level,
                "topic": entry.topic,
                "text": entry.text,
                "who": entry.who,
                "cause": entry.cause,
            }
            for entry in self.entries
        )
        return "".join(f"{json.dumps(record)}\n" for record in records).encode()
