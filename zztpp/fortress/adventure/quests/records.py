"""What is stored of an adventurer's quests. People, places, artifacts and events are ids of history."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

State = Literal["open", "won", "done", "failed"]
"""A quest that is won has only to be reported to its giver."""


class Quest(Struct, omit_defaults=True):
    kind: str
    """A name in the table of quests."""
    giver: int
    town: int
    """Where the giver lives."""
    site: int
    """Where the trouble is."""
    cause: int
    """The event that began the trouble."""
    quarry: int | None = None
    """The figure to be slain, or freed."""
    treasure: int | None = None
    reward: int = 0
    deadline: int = 0
    state: State = "open"
    latest: int | None = None
    """The last event of its chain in the legends."""
    entry: int | None = None
    """And in the log of the adventurer's life."""
    spared: bool = False
    was_seen: bool = False
    """The giver was there, as a companion, when it was won."""
    outcome: str = ""
    """How it ended, as a sentence."""

    @property
    def is_in_hand(self) -> bool:
        return self.state in ("open", "won")

    @property
    def goal(self) -> int:
        """The site to go to now."""
        return self.town if self.state == "won" else self.site


class Quests(Struct):
    taken: list[Quest] = []
    """The one that is tracked comes first."""
    has_read_log: bool = False
    is_guided: bool = False

    def in_hand(self) -> list[Quest]:
        return [quest for quest in self.taken if quest.is_in_hand]

    def sought(self) -> set[int]:
        """Return the figures who are to be slain or freed."""
        return {quest.quarry for quest in self.in_hand() if quest.quarry is not None}
