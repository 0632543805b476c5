"""The numbers for armies and sieges."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class SiegesTuning(Entry):
    pass


class ThreatFacts(Entry):
    pass


class Difficulty(Entry):
    pass
