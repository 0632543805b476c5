"""Traps, which strike intruders and then take a while to be ready again."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.creatures.fighting import Blow, hurt
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.scene import Scene

from .behaviours import described, drawn, operated, stepped_on, ticks
from .demolition import demolish
from .kinds import BUILDINGS

FORCE, BLADES, FUMBLING_CHANCE = 75, 2, 0.12


class Trap(Struct):
    sprung: bool = False


TRAP = BUILDINGS.declare("trap", cycle=900, state=Trap, breakable=True, is_trap=True)


@ticks(TRAP.id)
def reset(scene: Scene, trap: Building) -> None:
    trap.state.sprung = False


@stepped_on(TRAP.id)
def spring(scene: Scene, trap: Building, creature: Creature) -> None:
    if not trap.state.sprung and creature.side == scene.intruders:
        strike(scene, trap, creature)


def strike(scene: Scene, trap: Building, creature: Creature) -> None:
    trap.state.sprung, creature.attacker = True, 0
    quality = max((piece.quality for piece in trap.pieces), default=0)
    for _ in range(BLADES):
        if creature.id in scene.creatures:
            hurt(scene, "a trap", creature, Blow("its blades", "edge", FORCE * (1 + quality / 8)))


@operated(TRAP.id)
def disarm(scene: Scene, trap: Building, adventurer: Creature) -> str:
    if not trap.state.sprung and scene.dice.chance(FUMBLING_CHANCE):
        strike(scene, trap, adventurer)
        return ""
    demolish(scene, trap)
    return "You take the trap apart."


@drawn(TRAP.id)
def draw_trap(scene: Scene, trap: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x08 if trap.state.sprung else 0x0C


@described(TRAP.id)
def describe_trap(scene: Scene, trap: Building) -> str:
    return "sprung trap" if trap.state.sprung else "trap"
