"""The numbers for an adventurer's fights."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class CombatTuning(Entry):
    pass
