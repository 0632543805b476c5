"""The table of tactics: what a creature does that the usual rule of its side does not, such as digging."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import Cause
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


class Lifeless(NamedTuple):
    """What becomes of a creature that has no flesh, in place of wounds and of death."""

    struck: Callable[[Scene, Creature | str, Creature, float, Cause | None], None]
    """It is given the attacker, the creature, the force of the blow, and its cause."""
    destroyed: Callable[[Scene, Creature, str, Cause | None], None]
    """It is given the creature, what it would have died of, and the cause. It must remove the creature."""


LIFELESS: dict[str, Lifeless] = {}
"""By the name of the tactic that such creatures have."""


class Duelling(NamedTuple):
    """The finer points of a fight, for a game that is played blow by blow."""

    turn: Rule
    """It is asked before a creature's tactic, and before the rule of its side."""
    attack: Callable[[Scene, Creature, Creature], None]
    """It chooses the move that a creature makes in place of a plain blow."""


DUELLING: dict[type[Scene], Duelling] = {}
"""By the class of scene. A fortress has none."""
