"""The table of what a blueprint keeps of a building beyond its kind, such as what a stockpile takes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from zztpp.fortress.colony.buildings.stockpiles import STOCKPILE, USUAL_GOODS, set_accepted
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import Goods, Raws
from zztpp.fortress.site.buildings.kinds import BuildingKind, building_kind
from zztpp.fortress.site.entities import Building

COMPASS = ("north", "east", "south", "west")
"""Clockwise. A setting whose choices are these turns with its blueprint."""


class Setting(NamedTuple):
    """On a board it is a line of an object: its word, and then one of its choices, or several."""

    word: str
    kind: BuildingKind
    choices: Sequence[str]
    usual: str
    read: Callable[[Building], str]
    apply: Callable[[Fort, Building, str], object]
    takes_several: bool = False

    def allows(self, value: str) -> bool:
        words = value.split() if self.takes_several else [value]
        return all(word in self.choices for word in words)


def _accept(fort: Fort, pile: Building, sorts: str) -> None:
    set_accepted(fort, pile, [goods for goods in get_args(Goods) if goods in sorts.split()])


SETTINGS = [
    Setting(
        "takes",
        STOCKPILE,
        get_args(Goods),
        " ".join(USUAL_GOODS),
        lambda pile: " ".join(pile.state.accepts),
        _accept,
        takes_several=True,
    ),
]


def settings_of(raws: Raws, kind: str) -> dict[str, Setting]:
    return {setting.word: setting for setting in SETTINGS if setting.kind is building_kind(raws, kind)}
