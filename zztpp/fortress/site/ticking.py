"""One tick of a site: its fluids move, and its creatures and machines take their turns."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from .buildings.behaviours import rule_of, step_on, ticks
from .buildings.demolition import demolish
from .creatures import ai
from .creatures.hazards import endure
from .creatures.tactics import DUELLING, TACTICS
from .entities import Building, Creature
from .fire.flames import burn
from .map.kernels import STIRS
from .map.terrain import DEPTH, FULL, HIDDEN, MAGMA, STOPS_BODIES
from .scene import Scene

S = TypeVar("S", bound=Scene)
FLUID_TICKS, CARRYING_DEPTH, CARRYING_CHANCE = 5, 2, 0.6
AI_OF_SIDE = {"wild": ai.beast, "foe": ai.foe, "guest": ai.guest, "tame": ai.beast, "captive": ai.guest}


def tick(scene: S, play: Callable[[S, Creature], None]) -> None:
    """Let one tick pass. `play` takes the turns of the player's own creatures."""
    ground = scene.ground
    scene.world.now = now = scene.world.now + 1
    if not now % FLUID_TICKS and ground.counts[STIRS]:
        _move_fluids(scene)
    if scene.fires.blaze:
        burn(scene)
    marks, components, creatures = ground.marks, ground.components, scene.creatures
    are_foes_about, may_meet_enemy = creatures.any_foe_awake(), creatures.crowd.may_meet_enemy
    duelling = DUELLING.get(type(scene))
    for stat in scene.stats.due(now):
        if isinstance(stat, Creature):
            cell = stat.cell
            if marks[cell] & HIDDEN:  # What is sealed in the rock sleeps.
                continue
            in_danger = stat.bleeding or stat.submerged or not components[cell]
            if (not in_danger or endure(scene, stat)) and stat.stunned <= now:
                # Most turns are the next step of a walk, or spent standing at some task, and need no thought.
                if (
                    stat.thinks_at <= now
                    or stat.attacker in creatures
                    or (are_foes_about and may_meet_enemy(stat))
                ):
                    is_busy = duelling and duelling.turn(scene, stat)
                    if not is_busy and not (stat.tactic and TACTICS[stat.tactic].rule(scene, stat)):
                        AI_OF_SIDE.get(stat.side, play)(scene, stat)
                elif stat.path:
                    creatures.carry_on_walking(stat)
            if stat.cell != cell and stat.cell in scene.buildings.at and stat.id in creatures:
                step_on(scene, stat)
        elif isinstance(stat, Building) and (take_turn := rule_of(ticks, scene.raws, stat.kind)):
            take_turn(scene, stat)


def _move_fluids(scene: Scene) -> None:
    """Step the fluids. Hardened magma crushes buildings, magma burns items, and currents carry them."""
    ground, items = scene.ground, scene.items
    hardened, wetted = ground.step_fluids(scene.world.now // FLUID_TICKS)
    for cell in hardened:
        if building := scene.buildings.at.get(cell):
            demolish(scene, building)
    for cell, lying in [(cell, list(items.lying[cell])) for cell in wetted if cell in items.lying]:
        fluid, flow = ground.fluid[cell], ground.flow[cell]
        onward = cell + ground.sides[flow - 1]
        carries = flow and CARRYING_DEPTH <= fluid <= FULL and not STOPS_BODIES[ground.elements[onward]]
        for item in lying:
            if item.id in items and fluid & MAGMA and fluid & DEPTH:
                items.put(item, cell)
            elif item.id in items and carries and scene.dice.chance(CARRYING_CHANCE):
                items.put(item, onward)
