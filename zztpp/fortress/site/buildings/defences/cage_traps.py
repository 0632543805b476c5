"""Cage traps, which take one intruder alive and then need a new cage."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.buildings.behaviours import described, drawn, operated, stepped_on
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.buildings.traps import Trap, catches, take_apart
from zztpp.fortress.site.creatures.captivity import capture
from zztpp.fortress.site.creatures.lifecycle import PLAYED_SIDES
from zztpp.fortress.site.entities import Building, Creature, Item
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene

BREAKING_OUT_TICKS = 200
CAGE_TRAP = BUILDINGS.declare("cage trap", state=Trap, breakable=True, is_trap=True)


@dataclass
class CageUsed(Event):
    """A trap's cage is gone. Whoever it was dropped on is a captive, or has broken it."""

    topic = "threat"
    cages: list[Item]
    breaker: Creature | None

    def announcement(self, scene: Scene) -> Announcement | None:
        if not self.breaker:
            return None
        text = f"A cage drops on {scene.name_of(self.breaker)}, who must break out of it."
        return Announcement(text, self.breaker.cell, "detail")


@stepped_on(CAGE_TRAP.id)
def set_off(scene: Scene, trap: Building, creature: Creature) -> None:
    if catches(scene, trap, creature):
        drop_cage(scene, trap, creature)


def drop_cage(scene: Scene, trap: Building, creature: Creature) -> None:
    """An adventurer is only held for a while, and one who is too large not at all."""
    fits = scene.raws.creatures[creature.species].size <= scene.raws.tuning.machines.cage_kilograms
    trap.state.sprung, trap.pieces, cages = True, trap.pieces[:1], trap.pieces[1:]
    if creature.side in PLAYED_SIDES:
        creature.stunned = scene.world.now + BREAKING_OUT_TICKS
    is_caught = fits and capture(scene, creature, trap.cell)
    post(scene, CageUsed(cages, None if is_caught else creature, cause=creature.arrival))


@operated(CAGE_TRAP.id)
def unhook(scene: Scene, trap: Building, adventurer: Creature) -> str:
    return take_apart(scene, trap, adventurer, drop_cage)


@drawn(CAGE_TRAP.id)
def draw_cage_trap(scene: Scene, trap: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x08 if trap.state.sprung else 0x0A


@described(CAGE_TRAP.id)
def describe_cage_trap(scene: Scene, trap: Building) -> str:
    heaviest = scene.raws.tuning.machines.cage_kilograms
    return f"cage trap ({'it needs a new cage' if trap.state.sprung else f'ready; it holds {heaviest} kg'})"
