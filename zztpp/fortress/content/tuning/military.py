"""The numbers for soldiers and their arms."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class MilitaryTuning(Entry):
    pass
