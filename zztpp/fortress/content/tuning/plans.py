"""The numbers for blueprints and cave-ins."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class PlansTuning(Entry):
    pass


class Rank(Entry):
    pass
