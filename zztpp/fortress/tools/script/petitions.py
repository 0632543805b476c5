"""The order that gives a standing answer to a kind of petition."""

from __future__ import annotations

from zztpp.fortress.colony.petitions.docket import set_standing_answer
from zztpp.fortress.colony.petitions.table import PETITIONS
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words

ASK = "ask"


@verb("answer")
def _read_answer(name: str, words: Words, world: World) -> Action:
    kind = words.one_of(sorted(PETITIONS), "a kind of petition")
    choice = words.one_of([*PETITIONS[kind].choices, ASK], f"an answer to {kind}")
    return lambda fort: set_standing_answer(fort, kind, None if choice == ASK else choice)
