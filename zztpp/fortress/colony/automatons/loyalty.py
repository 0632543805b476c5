"""What ties automatons to a living fortress: they hear its alarm, and turn on all comers when it ends."""

from __future__ import annotations

from zztpp.fortress.colony.abandonment import FortressEnded
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.automatons.senses import is_alarm_on
from zztpp.fortress.site.automatons.stands import body_of, stands
from zztpp.fortress.site.events import reacts


@is_alarm_on.register
def _is_alarm_on_in_fort(fort: Fort) -> bool:
    return fort.colony.alarm


@reacts(FortressEnded, on=Fort)
def leave_automatons_on_guard(fort: Fort, event: FortressEnded) -> None:
    """Only foes stay in a ruin, and a foe is what an automaton will be to an adventurer."""
    for stand in stands(fort):
        if body := body_of(fort, stand):
            fort.creatures.change_side(body, "foe")
