"""The numbers for automatons."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class AutomatonsTuning(Entry):
    pass
