"""The numbers for the caverns."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class DepthsTuning(Entry):
    pass
