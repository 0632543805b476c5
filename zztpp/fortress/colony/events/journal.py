"""The monthly journal, which an adventurer may one day find in the ruin: a month's figures and its diary."""

from __future__ import annotations

from zztpp.fortress.calendar import MONTH, month_and_year
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, every
from zztpp.fortress.retelling import past_tense
from zztpp.fortress.site.log import Month

from .diary import write_page

LAST_EVENTS = 6

JOURNAL = "journal"


@every(MONTH, at=DAWN)
def close_month(fort: Fort) -> None:
    write_journal(fort, fort.world.now - DAWN - 1)


def write_journal(fort: Fort, ended: int) -> None:
    """Write the journal for the month in which this moment falls, and leave it at the meeting place."""
    if not fort.site:
        return
    month = Month(ended, len(fort.dwarves), fort.colony.wealth)
    write_page(fort, month)
    fort.log.months.append(month)
    made = dict(sorted(fort.colony.ledger.months.get(ended // MONTH, {}).get("made", {}).items()))
    label = f"journal of {fort.world.say(fort.site.name)}, {month_and_year(ended)}"
    journal = fort.items.new(
        JOURNAL, "parchment", origin=fort.site_id, lines=made, notes=_notes(fort, month), label=label
    )
    journal.made = ended
    fort.items.put(fort.stock.acquire(journal, "brought"), fort.colony.meeting)


def _notes(fort: Fort, month: Month) -> list[str]:
    """Give the signed page of the diary. If nobody lived to write it, give the bare end of the month."""
    if month.writer:
        return [*month.paragraphs, f"Written by {fort.name_of(fort.people[month.writer])}."]
    entries = [entry for entry in fort.log.since(month.moment // MONTH * MONTH) if entry.weight]
    return [past_tense(entry.fact) for entry in entries[-LAST_EVENTS:]]
