"""The numbers for livestock, clothes and trade."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class IndustriesTuning(Entry):
    pass
