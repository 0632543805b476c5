"""The order that gives a dwarf a nickname."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.nicknames import checked_nickname, give_nickname
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words


@verb("nickname")
def nickname(_verb: str, words: Words, _world: World) -> Action:
    dwarves, text = (
        words.dwarves(children_too=True),
        checked_nickname(words.text('a nickname in quotes, or "" for none')),
    )

    def name_them(fort: Fort) -> None:
        for dwarf in dwarves(fort):
            give_nickname(fort.people[dwarf.id], text)

    return name_them
