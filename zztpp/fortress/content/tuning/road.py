"""The numbers for travel, and for the places on the way."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class RoadTuning(Entry):
    pass
