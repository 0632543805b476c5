"""What a building lets the player order. The screen lists these, so a new machine needs no new screen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.buildings.behaviours import rule_of
from zztpp.fortress.site.entities import Building
from zztpp.tiles import Behaviours


@dataclass(frozen=True)
class PlainOrder:
    """An order that needs nothing more from the player."""

    label: str
    give: Callable[[], object]


@dataclass(frozen=True)
class AimedOrder:
    """An order for which the player points at a tile. `name` and `about` are shown meanwhile."""

    label: str
    name: str
    about: str
    give: Callable[[int], object]
    objection: Callable[[int], str] | None = None
    """It says why the order cannot be aimed at a cell, for the preview."""


@dataclass(frozen=True)
class OneOf:
    """Orders from which the player picks one, by their labels."""

    label: str
    title: str
    choices: Mapping[str, Callable[[], object]]


@dataclass(frozen=True)
class Switches:
    """Settings that are each on or off."""

    label: str
    title: str
    names: Sequence[str]
    is_on: Callable[[str], bool]
    turn: Callable[[str, bool], object]


Offer = PlainOrder | AimedOrder | OneOf | Switches

offers = Behaviours[Callable[[Fort, Building], Iterable[Offer]]]()
"""The player acts on a building that has been built. The rule gives what can be ordered of it."""


def offers_of(fort: Fort, building: Building) -> list[Offer]:
    """List what can be ordered of a building by its own rule, whichever module declared that."""
    rule = rule_of(offers, fort.raws, building.kind)
    return list(rule(fort, building)) if rule else []
