"""The table of tactics: what a creature does that the usual rule of its side does not, such as digging."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene

Rule = Callable[[Scene, Creature], bool]
"""It returns whether it took the creature's turn. If not, the usual rule of the creature's side does."""


class Tactic(NamedTuple):
    name: str
    """What `Creature.tactic` holds. It is stored in saves."""
    doing: str
    """What a player who points at the creature is told, such as "digging a tunnel"."""
    rule: Rule


TACTICS: dict[str, Tactic] = {}


def tactic(name: str, doing: str) -> Callable[[Rule], Tactic]:
    """Declare a tactic."""

    def declare(rule: Rule) -> Tactic:
        assert name not in TACTICS
        TACTICS[name] = Tactic(name, doing, rule)
        return TACTICS[name]

    return declare
