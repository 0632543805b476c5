"""Levers, traps and holes: the buildings that are stats."""

from __future__ import annotations

from zztpp.fortress.site.creatures.fighting import Blow, hurt
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map.terrain import DOOR, HIDDEN, LOCKED_DOOR, OPEN_GATE, SHUT_GATE
from zztpp.fortress.site.scene import Scene

TRAP_FORCE, TRAP_BLADES = 75, 2
MOST_HORRORS = 6
THROWN = {"floodgate": (SHUT_GATE, OPEN_GATE), "door": (DOOR, LOCKED_DOOR)}
"""What a linked building is with its lever off, and on."""


def run_machine(scene: Scene, machine: Building) -> None:
    if machine.kind == "trap":
        machine.on = False
    elif machine.kind == "lever" and machine.pulled:
        machine.pulled, machine.on = False, not machine.on
        for linked in (scene.buildings[link] for link in machine.links):
            scene.reshape(linked.cell, THROWN[linked.kind][machine.on])
    elif machine.kind == "hole" and not scene.ground.marks[machine.cell] & HIDDEN:
        horror = scene.dice.pick(scene.raws.in_role("horror"))
        # One that has been walled up has nowhere to let them out.
        if (
            any(scene.ground.neighbours(machine.cell))
            and sum(c.species == horror for c in scene.sides["foe"].values()) < MOST_HORRORS
        ):
            crawler = scene.spawn(horror, "foe", machine.cell, errand="raid")
            scene.report(f"{scene.called(crawler)} crawls out of the hole!", machine.cell, "alarm")


def spring_trap(scene: Scene, creature: Creature) -> None:
    trap = scene.building_at.get(creature.cell)
    if trap and trap.kind == "trap" and trap.built and not trap.on and creature.side == scene.intruders:
        strike(scene, trap, creature)


def strike(scene: Scene, trap: Building, creature: Creature) -> None:
    trap.on, creature.attacker = True, 0
    force = TRAP_FORCE * (1 + max((piece.quality for piece in trap.pieces), default=0) / 8)
    for _ in range(TRAP_BLADES):
        if creature.id in scene.creatures:
            hurt(scene, "a trap", creature, Blow("its blades", "edge", force))
