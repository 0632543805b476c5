"""The numbers for talk, opinions, companions and quests."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class FolkTuning(Entry):
    pass
