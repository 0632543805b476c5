"""The order that sets the difficulty."""

from __future__ import annotations

from zztpp.fortress.colony.threats.pace import set_difficulty
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words


@verb("difficulty")
def _read_difficulty(_verb: str, words: Words, world: World) -> Action:
    name = words.one_of(world.raws.difficulties, "a difficulty")
    return lambda fort: set_difficulty(fort, name)
