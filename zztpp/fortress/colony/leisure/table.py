"""The table of pastimes, and how a dwarf with no work chooses one."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.entities import Creature

Begin = Callable[[Fort, Creature], bool]
"""It sets the dwarf to the pastime's job and returns True; or it finds no place or no company for it."""
Appeal = Callable[[Fort, Creature], int]
"""How much the dwarf feels like it just now. 10 is usual, and 0 is not at all. It must be quick."""


class Pastime(NamedTuple):
    name: str
    appeal: Appeal
    begin: Begin


PASTIMES: list[Pastime] = []


def pastime(appeal: Appeal) -> Callable[[Begin], Begin]:
    """Declare a way to spend free time."""

    def declare(begin: Begin) -> Begin:
        PASTIMES.append(Pastime(begin.__name__, appeal, begin))
        PASTIMES.sort(key=lambda entry: entry.name)
        return begin

    return declare


def find_pastime(fort: Fort, dwarf: Creature) -> bool:
    """Begin a pastime, chosen by appeal from those that can be had. Returns whether there was one.

    There is none during the alarm, when dwarves shelter, nor for one who is cut off.
    """
    if fort.colony.alarm or dwarf.id in fort.colony.stranded:
        return False
    appeals = {entry: appeal for entry in PASTIMES if (appeal := entry.appeal(fort, dwarf)) > 0}
    while appeals:
        chosen = fort.dice.weighted(list(appeals), list(appeals.values()))
        if chosen.begin(fort, dwarf):
            return True
        del appeals[chosen]
    return False
