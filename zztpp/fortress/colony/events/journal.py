"""The monthly journal, which an adventurer may one day find in the ruin."""

from __future__ import annotations

from zztpp.fortress.calendar import MONTH, month_and_year
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, every

MOST_NOTES = 6


@every(MONTH, at=DAWN)
def close_month(fort: Fort) -> None:
    write_journal(fort, fort.world.now - DAWN - 1)


def write_journal(fort: Fort, ended: int) -> None:
    """Write the journal for the month in which this moment falls, and leave it at the meeting place."""
    if not fort.site:
        return
    month = ended // MONTH
    made = dict(sorted(fort.colony.ledger.months.get(month, {}).get("made", {}).items()))
    label = f"journal of {fort.world.say(fort.site.name)}, {month_and_year(ended)}"
    journal = fort.items.new(
        "journal", "parchment", origin=fort.site_id, lines=made, notes=_notes(fort, month), label=label
    )
    journal.made = ended
    fort.items.put(fort.stock.acquire(journal, "brought"), fort.colony.meeting)


def _notes(fort: Fort, month: int) -> list[str]:
    """Choose a few of the month's announcements, alarms before other news, and give them in order."""
    told = [entry for entry in fort.log.entries if entry.moment // MONTH == month and entry.level != "detail"]
    chosen = sorted(told, key=lambda entry: entry.level != "alert")[:MOST_NOTES]
    return list(dict.fromkeys(entry.text for entry in sorted(chosen, key=lambda entry: entry.id)))
