"""One tick of a fortress."""

from __future__ import annotations

from zztpp.fortress.site import ticking

from .dwarves.turns import take_turn
from .fort import Fort
from .schedule import run_chores


def tick(fort: Fort) -> None:
    ticking.tick(fort, take_turn)
    run_chores(fort)
