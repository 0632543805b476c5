"""What waits on the player: petitions to answer, promises to keep and the mayor's demand."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.demands import demand_in_words, progress_in_words
from zztpp.fortress.colony.government.office import mayor_of
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.log import LogEntry

from .docket import days_left, is_cancelled, open_petitions, standing_answer
from .records import Petition
from .table import PETITIONS, SEQUELS
from .wording import fill

KEY = "e"
"""It opens the petitions from the fortress's screen."""
REMINDER_DAYS = 21


class Commitment(NamedTuple):
    deadline: int
    text: str


def title_of(fort: Fort, petition: Petition) -> str:
    return capital(fill(fort, petition, PETITIONS[petition.kind].title))


def commitments(fort: Fort) -> list[Commitment]:
    """List the promises, debts, errands and demands whose dates are known, the soonest first."""
    listed = [
        Commitment(pending.due, capital(fill(fort, pending.petition, promise)))
        for pending in fort.colony.petitions.pending
        if (promise := SEQUELS[pending.sequel].promise) and not is_cancelled(fort, pending)
    ]
    if (mayor := mayor_of(fort)) and (demand := fort.colony.government.demand):
        wanted, so_far = demand_in_words(fort, demand), progress_in_words(fort, mayor, demand)
        listed.append(Commitment(demand.deadline, f"The mayor demands {wanted} (so far: {so_far})"))
    return sorted(listed)


def needs_no_answer(fort: Fort, entry: LogEntry) -> bool:
    """Tell whether an entry is a decision that a standing answer takes care of, so that it need not pause."""
    return entry.level == "decision" and not any(
        petition.latest == entry.id and not standing_answer(fort, petition)
        for petition in open_petitions(fort)
    )


@standing_alert
def decisions_waiting(fort: Fort) -> Iterator[Alert]:
    for petition in open_petitions(fort):
        subject = PETITIONS[petition.kind].subject or petition.kind
        text = f"Decide: {subject}, {days_left(fort, petition.deadline)}d"
        yield Alert(text, severity=Severity.WARNING, advice=petition.story, key=KEY, expires=True)
    for deadline, text in commitments(fort)[:1]:
        if (days := days_left(fort, deadline)) <= REMINDER_DAYS:
            yield Alert(
                f"Deadline in {counted(days, 'day')}", severity=Severity.NOTICE, advice=f"{text}.", key=KEY
            )
