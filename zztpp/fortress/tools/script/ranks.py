"""The order that asks the realm for a favour."""

from __future__ import annotations

from zztpp.fortress.colony.ranks.favours import FAVOURS, ask_favour
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words


@verb("favour")
def _read_favour(name: str, words: Words, world: World) -> Action:
    favour = words.one_of(FAVOURS, "a favour")
    return lambda fort: ask_favour(fort, favour)
