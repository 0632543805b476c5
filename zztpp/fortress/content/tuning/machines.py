"""The numbers for machines."""

from __future__ import annotations

from zztpp.fortress.content.fields import Entry


class MachinesTuning(Entry):
    pass
