"""The order to burn the dead."""

from __future__ import annotations

from zztpp.fortress.colony.perils.pyres import burn_the_dead
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words

WHOM = {"all": (True, True), "strangers": (True, False), "own": (False, True), "none": (False, False)}


@verb("cremate")
def _read_cremate(name: str, words: Words, world: World) -> Action:
    strangers, own = WHOM[words.one_of(WHOM, "whom to burn")]
    return lambda fort: burn_the_dead(fort, strangers, own)
