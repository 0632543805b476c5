"""Falling, drowning, burning, freezing and bleeding."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.site.creatures.lifecycle import die_of_wounds, kill
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import DEEP, DEPTH, FULL, ICE, MAGMA, OPEN, STOPS_BODIES
from zztpp.fortress.site.scene import Scene

from .fighting import GROUND, Blow, hurt

FALL_FORCE, CLOTTING_CHANCE = 26, 0.15
SCRAMBLE_CHANCE = 0.04
"""That one who cannot swim gets out of deep water on a turn, if there is a bank."""


def endure(scene: Scene, creature: Creature) -> bool:
    """Let a turn's dangers act on a creature. Returns whether it is alive and free to act."""
    fluid = scene.ground.fluid[creature.cell]
    if creature.bleeding:
        creature.blood -= creature.bleeding
        creature.bleeding -= scene.dice.chance(CLOTTING_CHANCE)
    swims = scene.raws.creatures[creature.species].swims
    creature.submerged = creature.submerged + creature.cycle if fluid == FULL and not swims else 0
    if creature.blood <= 0:
        die_of_wounds(scene, creature, "blood loss")
        return False
    for fatal, cause in (
        (fluid & MAGMA, "burning"),
        (fluid >= ICE + DEEP, "freezing"),
        (creature.submerged >= scene.raws.tuning.drowning_ticks, "suffocation under water"),
    ):
        if fatal:
            kill(scene, creature, cause)
            return False
    return bool(scene.ground.components[creature.cell]) or _find_footing(scene, creature, swims)


def _find_footing(scene: Scene, creature: Creature, swims: bool) -> bool:
    """Deal with a creature that stands on nothing: it is walled in, in deep water, flying or falling."""
    ground, cell = scene.ground, creature.cell
    footholds = [cell + side for side in ground.sides if ground.components[cell + side]]
    if STOPS_BODIES[ground.elements[cell]]:
        if footholds:
            scene.creatures.move(creature, footholds[0])
        else:
            kill(scene, creature, "suffocation")
        return False
    if ground.fluid[cell] & DEEP:
        return _flounder(scene, creature, footholds, swims)
    if bodies.can_fly(creature.parts):
        return True
    landing = cell
    while landing != scene.ground.resting_place(cell) and not ground.fluid[landing] & DEEP:
        landing -= ground.up
    scene.creatures.move(creature, landing)
    levels = (cell - landing) // ground.up
    for _ in range(0 if ground.fluid[landing] & DEEP else min(levels - 1, 4)):
        if creature.id in scene.creatures:
            hurt(scene, GROUND, creature, Blow("the force of a fall", "blunt", FALL_FORCE * levels))
    return False


def _flounder(scene: Scene, creature: Creature, footholds: list[int], swims: bool) -> bool:
    """A creature in deep water is swept along, or tries for the bank. The adventurer steers itself."""
    ground, cell, dice = scene.ground, creature.cell, scene.dice
    above = cell + ground.up
    if (
        ground.flow[cell]
        and not STOPS_BODIES[ground.elements[onward := cell + ground.sides[ground.flow[cell] - 1]]]
        and dice.chance(0.7)
    ):
        scene.creatures.move(creature, onward)
        return False
    if creature.side == "hero":
        return True
    if ground.elements[above] == OPEN:
        footholds = footholds + [above + side for side in ground.sides if ground.components[above + side]]
    if swims or ground.fluid[cell] & DEPTH < FULL or dice.chance(SCRAMBLE_CHANCE):
        open_water = [cell + side for side in ground.sides if not STOPS_BODIES[ground.elements[cell + side]]]
        scene.creatures.move(creature, dice.pick(footholds or open_water or [cell]))
    return False
