"""What a force is doing, in words, and the standing alerts for a siege and for breaking in."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.petitions.docket import days_left
from zztpp.fortress.colony.threats.blockade import besiegers
from zztpp.fortress.colony.threats.forces import members_of
from zztpp.fortress.colony.threats.lessons import remembered
from zztpp.fortress.colony.threats.records import Force
from zztpp.fortress.prose import capital, counted

from . import tactics
from .breaches import days_to_break_in, whereabouts

DANGERS_KEY = "w"


def _days_to_break_in(fort: Fort, force: Force) -> str:
    task = (tactics.sapper if force.breach.is_dug else tactics.troll).name
    workers = sum(member.tactic == task for member in members_of(fort, force))
    return counted(days_to_break_in(fort, force, workers), "day")


def is_breaking_in(force: Force) -> bool:
    """Digging is known of only once it has been heard."""
    breach = force.breach
    return bool(breach.stand and (breach.heard is not None if breach.is_dug else breach.work))


def doing(fort: Fort, force: Force) -> str:
    """Say what a force on the map is doing, and for how long it can."""
    if force.outcome:
        return f"They {force.outcome}, and are leaving."
    food = f"They have food for {counted(days_left(fort, force.leaves), 'day')}."
    if fort.world.now < force.storms_at:
        days = counted(days_left(fort, force.storms_at), "day")
        return f"They have closed the roads, hunt whoever is outside, and will storm the fortress in {days}."
    if is_breaking_in(force):
        work = "digging" if force.breach.is_dug else "battering a way in"
        where = whereabouts(fort, force.breach.face)
        return f"They are {work} {where}, and will be through in {_days_to_break_in(fort, force)}. {food}"
    if force.barred_since and force.barred_by:
        return f"They are held up by {remembered([force.barred_by])}, and will soon give up."
    return f"They are on their way in. {food}"


@standing_alert
def under_siege(fort: Fort) -> Iterator[Alert]:
    if force := besiegers(fort):
        days = counted(days_left(fort, force.leaves), "day")
        yield Alert(f"Siege: {days} left", force.camp, Severity.DANGER, key=DANGERS_KEY)


@standing_alert
def breaking_in(fort: Fort) -> Iterator[Alert]:
    for force in filter(is_breaking_in, fort.colony.threats.forces):
        work = "digging" if force.breach.is_dug else "battering"
        text = capital(f"{work}: {_days_to_break_in(fort, force)}")
        yield Alert(text, force.breach.face, Severity.DANGER, doing(fort, force))
