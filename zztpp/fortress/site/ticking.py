"""One tick of a site."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from zztpp.fortress.calendar import DAY, MONTH, SEASON, WARMTH, YEAR

from .buildings.machines import run_machine, spring_trap
from .creatures import ai, healing
from .creatures.hazards import endure
from .entities import Building, Creature
from .map.kernels import STIRS
from .map.terrain import DAM, DEPTH, FULL, HIDDEN, MAGMA, OPEN
from .scene import Scene

S = TypeVar("S", bound=Scene)
FLUID_TICKS, CARRYING_DEPTH, CARRYING_CHANCE = 5, 2, 0.6
MAGGOT_CHANCE = 0.01
"""A day, for a corpse in its second month."""
MINDS = {"wild": ai.beast, "foe": ai.foe, "guest": ai.guest}


def tick(scene: S, play: Callable[[S, Creature], None]) -> None:
    """`play` takes the turns of the player's own creatures."""
    ground = scene.ground
    scene.world.now = now = scene.world.now + 1
    if not now % FLUID_TICKS and ground.counts[STIRS]:
        _flow(scene)
    for stat in scene.stats.due(now):
        if isinstance(stat, Building):
            run_machine(scene, stat)
        elif isinstance(stat, Creature) and not ground.marks[cell := stat.cell] & HIDDEN:
            in_danger = stat.bleeding or stat.submerged or not ground.components[cell]
            if (not in_danger or endure(scene, stat)) and stat.stunned <= now:
                if mind := MINDS.get(stat.side):
                    mind(scene, stat)
                else:
                    play(scene, stat)
            if stat.cell != cell and stat.cycle and stat.cell in scene.building_at:
                spring_trap(scene, stat)


def _flow(scene: Scene) -> None:
    ground = scene.ground
    hardened, wetted = ground.step_fluids(scene.world.now // FLUID_TICKS)
    scene.flowed()
    for cell in hardened:
        if building := scene.building_at.get(cell):
            scene.demolish(building)
    for cell, items in [(cell, list(scene.lying[cell])) for cell in wetted if cell in scene.lying]:
        fluid, flow = ground.fluid[cell], ground.flow[cell]
        onward = cell + ground.sides[flow - 1]
        carries = flow and CARRYING_DEPTH <= fluid <= FULL and not DAM[ground.elements[onward]]
        for item in items:
            if item.id in scene.items and fluid & MAGMA and fluid & DEPTH:
                scene.put(item, cell)
            elif item.id in scene.items and carries and scene.dice.chance(CARRYING_CHANCE):
                scene.put(item, onward)


def temperature(scene: Scene) -> int:
    return scene.world.land.at("temperature", scene.plot.square) + WARMTH[scene.world.now % YEAR // MONTH]


def weather(scene: Scene) -> None:
    ground, was_freezing = scene.ground, scene.ground.freezing
    ground.set_freezing(temperature(scene) < 0)
    if was_freezing and not ground.freezing:
        for item in [
            item for item in scene.items.values() if item.cell and ground.elements[item.cell] == OPEN
        ]:
            scene.put(item, item.cell)


def pass_a_day(scene: Scene, resting: Callable[[Creature], bool]) -> None:
    now, ground = scene.world.now, scene.ground
    weather(scene)
    ground.dry_puddles()
    for creature in list(scene.creatures.values()):
        if creature.pain or creature.infection or any(part.open for part in creature.parts):
            if cause := healing.pass_a_day(creature, scene.raws.tuning, scene.dice, resting(creature)):
                scene.kill(creature, cause)
            else:
                scene.pace(creature)
        elif not creature.bleeding:
            creature.attacker = 0
    for building in [b for b in scene.buildings.values() if ground.fluid[b.cell] & MAGMA]:
        if not all(scene.raws.stuff[piece.material].fireproof for piece in building.pieces):
            scene.demolish(building)
    for remains in [scene.items[number] for number in sorted([*scene.free["corpse"], *scene.free["limb"]])]:
        age = now - remains.made
        if age > SEASON and not remains.mourned:
            scene.destroy(remains)
        elif (
            MONTH < age < 2 * MONTH
            and remains.kind == "corpse"
            and ground.components[remains.cell]
            and scene.dice.chance(MAGGOT_CHANCE)
        ):
            maggot = scene.spawn(
                scene.dice.pick(scene.raws.in_role("maggot")), "foe", remains.cell, leaves=now + 20 * DAY
            )
            scene.report(f"{scene.called(maggot)} has bred in the {remains.label}.", remains.cell)
