"""Traps, which strike intruders and must then be made ready again."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import Struct

from zztpp.fortress.site.creatures.fighting import Blow, hurt
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.scene import Scene

from .behaviours import described, drawn, operated, stepped_on, ticks
from .demolition import demolish
from .kinds import BUILDINGS

FORCE, BLADES, FUMBLING_CHANCE = 75, 2, 0.12
Springing = Callable[[Scene, Building, Creature], None]


class Trap(Struct):
    """What every kind of trap remembers."""

    sprung: bool = False
    """It does nothing until a mechanic has seen to it."""


TRAP = BUILDINGS.declare("trap", cycle=900, state=Trap, breakable=True, is_trap=True)


@ticks(TRAP.id)
def reset(scene: Scene, trap: Building) -> None:
    """In a fortress this is a mechanic's job. Elsewhere, whoever haunts the place sees to it."""
    if not scene.creatures.sides["colony"]:
        trap.state.sprung = False


def catches(scene: Scene, trap: Building, creature: Creature) -> bool:
    """Tell whether a trap goes off under a creature. One that sneaks steps over it."""
    return not trap.state.sprung and creature.side == scene.intruders and not creature.unseen


@stepped_on(TRAP.id)
def spring(scene: Scene, trap: Building, creature: Creature) -> None:
    if catches(scene, trap, creature):
        strike(scene, trap, creature)


def strike(scene: Scene, trap: Building, creature: Creature) -> None:
    trap.state.sprung, creature.attacker = True, 0
    quality = max((piece.quality for piece in trap.pieces), default=0)
    for _ in range(BLADES):
        if creature.id in scene.creatures:
            hurt(scene, "a trap", creature, Blow("its blades", "edge", FORCE * (1 + quality / 8)))


def take_apart(scene: Scene, trap: Building, adventurer: Creature, go_off: Springing) -> str:
    """Have an adventurer try to disarm a trap of any kind."""
    if not trap.state.sprung and scene.dice.chance(FUMBLING_CHANCE):
        go_off(scene, trap, adventurer)
        return ""
    demolish(scene, trap)
    return "You take the trap apart."


@operated(TRAP.id)
def disarm(scene: Scene, trap: Building, adventurer: Creature) -> str:
    return take_apart(scene, trap, adventurer, strike)


@drawn(TRAP.id)
def draw_trap(scene: Scene, trap: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x08 if trap.state.sprung else 0x0C


@described(TRAP.id)
def describe_trap(scene: Scene, trap: Building) -> str:
    return "sprung trap" if trap.state.sprung else "trap"
