"""The table of what a blueprint keeps of a building beyond its kind, such as what a stockpile takes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, get_args

from msgspec import Struct

from zztpp.fortress.colony.buildings.stockpiles import USUAL_GOODS, set_accepted
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Stockpile
from zztpp.fortress.content.raws import Goods, Raws
from zztpp.fortress.site.buildings.defences.plates import TREADERS, Plate
from zztpp.fortress.site.buildings.facing import Facing
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.signals import Trigger
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import FULL

COMPASS = ("north", "east", "south", "west")
"""Clockwise. A setting whose choices are these turns with its blueprint."""


class Setting(NamedTuple):
    """On a board it is a line of an object: its word, and then one of its choices, or several."""

    word: str
    record: type[Struct]
    """Each building whose state is of this class has it."""
    choices: Sequence[str]
    usual: str
    read: Callable[[Any], str]
    apply: Callable[[Fort, Building, str], object]
    takes_several: bool = False

    def allows(self, value: str) -> bool:
        words = value.split() if self.takes_several else [value]
        return all(word in self.choices for word in words)


def _accept(fort: Fort, pile: Building, sorts: str) -> None:
    set_accepted(fort, pile, [goods for goods in get_args(Goods) if goods in sorts.split()])


def _face(fort: Fort, machine: Building, way: str) -> None:
    """With no way given, the machine chooses its own."""
    machine.state.facing = way or machine.state.facing


def _reverse(fort: Fort, trigger: Building, answer: str) -> None:
    trigger.state.reversed = answer == "yes"


def _trip(fort: Fort, plate: Building, sorts: str) -> None:
    plate.state.tripped_by = [sort for sort in TREADERS if sort in sorts.split()]


def _sense_water(fort: Fort, plate: Building, depth: str) -> None:
    plate.state.depth = int(depth)


SETTINGS = [
    Setting(
        "takes",
        Stockpile,
        get_args(Goods),
        " ".join(USUAL_GOODS),
        lambda state: " ".join(state.accepts),
        _accept,
        takes_several=True,
    ),
    Setting("faces", Facing, COMPASS, "", lambda state: state.facing or "", _face),
    Setting(
        "reversed", Trigger, ("no", "yes"), "no", lambda state: "yes" if state.reversed else "no", _reverse
    ),
    Setting(
        "trips",
        Plate,
        TREADERS,
        " ".join(Plate().tripped_by),
        lambda state: " ".join(state.tripped_by),
        _trip,
        takes_several=True,
    ),
    Setting(
        "depth",
        Plate,
        [str(depth) for depth in range(FULL + 1)],
        "0",
        lambda state: str(state.depth),
        _sense_water,
    ),
]


def remembers(raws: Raws, kind: str, record: type[Struct]) -> bool:
    """Tell whether the state of a kind of building is a record of this class, such as Trigger."""
    state = building_kind(raws, kind).state
    return state is not None and issubclass(state, record)


def settings_of(raws: Raws, kind: str) -> dict[str, Setting]:
    return {setting.word: setting for setting in SETTINGS if remembers(raws, kind, setting.record)}
