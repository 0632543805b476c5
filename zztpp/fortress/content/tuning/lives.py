"""The numbers for making an adventurer, and for what it leaves behind."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class LivesTuning(Entry):
    pass
