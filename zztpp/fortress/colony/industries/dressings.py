"""Bandages and soap, which a nurse uses on a patient if the fortress has them."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.nursing import Nursed
from zztpp.fortress.colony.work.supplies import nearest_item
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.events import reacts


@reacts(Nursed, on=Fort)
def dress_wounds(fort: Fort, event: Nursed) -> None:
    """One of each kind is used up. Nobody walks for it: a nurse keeps a few at hand."""
    for kind, facts in fort.raws.items.items():
        if facts.heals and (dressing := nearest_item(fort, event.nurse, kind)):
            fort.stock.disown(dressing, "used")
            fort.items.destroy(dressing)
            healing.clean_and_mend(event.patient, facts.heals)
