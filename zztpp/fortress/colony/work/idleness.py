"""Why a dwarf has no job."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.people import is_child


def why_idle(fort: Fort, dwarf: Creature) -> str:
    """Say in a word or two what keeps a dwarf from work. It is just "idle" if only work is lacking."""
    own = settler(dwarf)
    reasons = {
        "cut off": dwarf.id in fort.colony.stranded,
        own.mind.words: own.mind.is_beyond_reach,
        "on guard": own.drafted,
        "too young to work": is_child(fort.world, fort.people[dwarf.id]),
        "no hand to work with": not bodies.working(dwarf.parts, "grasp"),
        "no labours allowed": not own.labours,
        "kept in by the alarm": fort.colony.alarm,
    }
    return next((reason for reason, holds in reasons.items() if holds), "idle")
