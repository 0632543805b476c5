"""The numbers for blueprints and cave-ins."""

from __future__ import annotations

from zztpp.fortress.content.fields import Count, Entry, Few


class PlansTuning(Entry):
    roof_reach: Few
    dust_days: Count
    days_between_falls: Count
    fall_reach: Few


class Rank(Entry):
    pass
