"""Weapon traps, which strike with every weapon that they hold, again and again until they jam."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.prose import a, listed
from zztpp.fortress.site.buildings.behaviours import described, drawn, operated, stepped_on, ticks
from zztpp.fortress.site.buildings.erection import colour_of
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.buildings.signals import called
from zztpp.fortress.site.buildings.traps import TRAP, Trap, catches, reset, take_apart
from zztpp.fortress.site.creatures.fighting import Blow, force_of, hurt
from zztpp.fortress.site.entities import Building, Creature, Item
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene

WEAPON_TRAP = BUILDINGS.declare("weapon trap", cycle=TRAP.cycle, state=Trap, breakable=True, is_trap=True)
ticks(WEAPON_TRAP.id)(reset)


@dataclass
class TrapJammed(Event):
    topic = "threat"
    trap: Building

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"The {called(self.trap)} has jammed.", self.trap.cell, "detail")


def weapons_in(scene: Scene, trap: Building) -> list[Item]:
    return [piece for piece in trap.pieces if scene.raws.items[piece.kind].harm]


@stepped_on(WEAPON_TRAP.id)
def set_off(scene: Scene, trap: Building, creature: Creature) -> None:
    if catches(scene, trap, creature):
        swing_weapons(scene, trap, creature)


def swing_weapons(scene: Scene, trap: Building, creature: Creature) -> None:
    """A better mechanism jams less often, but a body always jams it."""
    tuning, creature.attacker = scene.raws.tuning.machines, 0
    for weapon in trap.pieces:
        if (harm := scene.raws.items[weapon.kind].harm) and creature.id in scene.creatures:
            force = force_of(scene, weapon) * tuning.trap_weapon_force / 100
            hurt(scene, "a trap", creature, Blow(a(weapon.product), harm, force, material=weapon.material))
    quality = trap.pieces[0].quality if trap.pieces else 0
    jamming = tuning.jamming - quality * tuning.jamming_less_a_quality
    if creature.id not in scene.creatures or scene.dice.chance(jamming / 100):
        trap.state.sprung = True
        post(scene, TrapJammed(trap, cause=creature.arrival))


@operated(WEAPON_TRAP.id)
def strip(scene: Scene, trap: Building, adventurer: Creature) -> str:
    """Its weapons are the prize."""
    told = take_apart(scene, trap, adventurer, swing_weapons)
    if trap.id not in scene.buildings:
        for weapon in weapons_in(scene, trap):
            scene.items.put(scene.items.admit(weapon), trap.cell)
    return told


@drawn(WEAPON_TRAP.id)
def draw_weapon_trap(scene: Scene, trap: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x08 if trap.state.sprung else colour_of(scene, trap)


@described(WEAPON_TRAP.id)
def describe_weapon_trap(scene: Scene, trap: Building) -> str:
    weapons = listed([a(scene.describe(weapon)) for weapon in weapons_in(scene, trap)]) or "no weapon"
    return f"weapon trap ({'jammed' if trap.state.sprung else 'ready'}, with {weapons})"
