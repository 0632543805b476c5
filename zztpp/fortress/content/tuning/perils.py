"""The numbers for beasts, thieves, the dead, sickness and fire."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class PerilsTuning(Entry):
    pass
