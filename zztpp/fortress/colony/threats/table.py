"""The table of threats, and the warnings that they give. `director.py` chooses which to send, and when."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.log import Cause

from .records import Omen

SetOut = Callable[[Fort], bool]
"""It starts the threat, sized by `pace.pressure`, or returns False if the world and the fortress give it no
means. It rolls no dice for whether to come, since the director has."""
MOST_OMENS_KEPT = 20


class Threat(NamedTuple):
    name: str
    """It names its row of threats.toml, and is stored in saves."""
    set_out: SetOut
    urge: Callable[[Fort], float] | None
    """It multiplies the row's weight, for a threat that has a cause to come to this fortress now."""


THREATS: dict[str, Threat] = {}


def threat(name: str, urge: Callable[[Fort], float] | None = None) -> Callable[[SetOut], SetOut]:
    """Declare the rule that starts the threat of this name."""

    def declare(set_out: SetOut) -> SetOut:
        assert name not in THREATS
        THREATS[name] = Threat(name, set_out, urge)
        return set_out

    return declare


def warn(
    fort: Fort,
    name: str,
    text: str,
    due: int,
    cell: int = 0,
    cause: Cause | None = None,
    lasts: int = DAY,
) -> None:
    """List a warning among the dangers, until `lasts` ticks after the moment when the threat is `due`.

    It takes the place of any standing warning of that threat. The caller announces it, with an event.
    """
    call_off(fort, name)
    omens = fort.colony.threats.omens
    omens.append(Omen(name, text, fort.world.now, due, due + lasts, cell, cause))
    del omens[:-MOST_OMENS_KEPT]


def call_off(fort: Fort, name: str) -> None:
    """End the standing warning of a threat that has passed."""
    for omen in standing_omens(fort):
        if omen.threat == name:
            omen.over = fort.world.now


def standing_omens(fort: Fort) -> list[Omen]:
    return [omen for omen in fort.colony.threats.omens if omen.over > fort.world.now]
