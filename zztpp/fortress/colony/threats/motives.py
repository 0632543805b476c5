"""Why an enemy comes: the grudge, the war or the wealth that sets it on the road."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.site.log import Cause, from_history


class Motive(NamedTuple):
    words: str
    """They read after "came", such as "for the wealth of the fortress"."""
    cause: Cause | None


def motive_of(fort: Fort, home: Site, leader: Figure | None) -> Motive:
    """Find the strongest reason that history gives. With no other, it is the fortress's wealth."""
    history, say = fort.world.history, fort.world.say
    ours = fort.site.owner if fort.site else None
    for enemy, wrong in leader.grudges.items() if leader else ():
        hated = history.figures[enemy]
        if hated.death is None and hated.home == fort.site_id:
            return Motive(f"for revenge on {say(hated.name)}", from_history(wrong))
    if home.owner is not None:
        group = history.groups[home.owner]
        if group.goodwill <= WAR_GOODWILL:
            here = (event for event in reversed(history.events) if event.site == fort.site_id)
            if oath := next((event for event in here if event.group == group.id), None):
                return Motive("to make war on the fortress", from_history(oath.id))
        if ours is not None and ours in group.wars:
            return Motive(
                f"in their war with {say(history.groups[ours].name)}", from_history(group.wars[ours])
            )
    return Motive("for the wealth of the fortress", fort.colony.embarked)
