"""Breath: fighting uses it up, and time gives it back. It is kept as a moment, so rest costs no work."""

from __future__ import annotations

from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene

from .tactics import LIFELESS

FRESH, WINDED, SPENT = 2 / 3, 0.4, 0.15
"""Shares of breath. Below the first a fighter weakens, and below the others it is called so."""


def exert(scene: Scene, creature: Creature, ticks: int) -> None:
    """Use up so many ticks of a creature's breath. A negative number gives some back."""
    if creature.tactic not in LIFELESS:
        now = scene.world.now
        rested_at = max(creature.rested_at, now) + ticks
        creature.rested_at = min(rested_at, now + scene.raws.tuning.combat.breath_ticks)


def breath_of(scene: Scene, creature: Creature) -> float:
    """Return the share of its breath that a creature has left, from 0 to 1."""
    owed = creature.rested_at - scene.world.now
    return max(1 - owed / scene.raws.tuning.combat.breath_ticks, 0) if owed > 0 else 1


def vigour(scene: Scene, creature: Creature, when_spent: int) -> float:
    """Return how much is left of some power: 1 while fresh, and `when_spent` percent with no breath."""
    breath = breath_of(scene, creature)
    return 1 if breath >= FRESH else 1 - (1 - breath / FRESH) * (1 - when_spent / 100)


def skill_left(scene: Scene, creature: Creature) -> float:
    """Return a creature's skill at fighting, less what tiredness takes."""
    return creature.skill("fighting") * vigour(scene, creature, scene.raws.tuning.combat.skill_when_spent)


def tiredness(scene: Scene, creature: Creature) -> str:
    """Return "winded" or "spent", or nothing if the creature has breath enough."""
    breath = breath_of(scene, creature)
    return "" if breath >= WINDED else "winded" if breath >= SPENT else "spent"
