"""What a building lets the player order. The screen lists these, so a new machine needs no new screen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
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


@dataclass(frozen=True)
class Switches:
    """Settings that are each on or off."""

    label: str
    title: str
    names: Sequence[str]
    is_on: Callable[[str], bool]
    turn: Callable[[str, bool], object]


Offer = PlainOrder | AimedOrder | Switches

offers = Behaviours[Callable[[Fort, Building], Iterable[Offer]]]()
"""The player acts on a building that has been built. The rule gives what can be ordered of it."""
