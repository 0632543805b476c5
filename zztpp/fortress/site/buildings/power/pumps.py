"""Pumps. One lifts fluid from the tile under it, and pours it out at the side that it faces.

In a stack, each pump draws from the tank of the one under it, and only the top one pours. So however tall the
stack is, the fluids see only two tiles change. What is in tanks is tallied as "pumped".
"""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from zztpp.fortress.site.buildings.behaviours import (
    described,
    doubted,
    drawn,
    erected,
    idle,
    operated,
    sited,
    switched,
    switched_on,
    ticks,
)
from zztpp.fortress.site.buildings.demolition import Demolished
from zztpp.fortress.site.buildings.erection import is_hole
from zztpp.fortress.site.buildings.facing import DIRECTIONS, Direction, Facing, step_toward
from zztpp.fortress.site.buildings.kinds import BUILDINGS, FLAT
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import DAM, DEPTH, FULL, HIDDEN, ICE, MAGMA, OPEN, POROUS, SOLID
from zztpp.fortress.site.scene import Scene

BUSY_TICKS = 50
ARROWS = dict(zip(DIRECTIONS, "↑←→↓", strict=True))


class Pump(Facing):
    on: bool = True
    tank: Annotated[int, Meta(ge=0, le=MAGMA | FULL)] = 0
    """What it holds, as a byte of the fluid plane."""
    wheel: int = 0
    """The id of the water wheel that last drove it."""
    driven_until: int = 0
    worked_until: int = 0
    """Until this moment, somebody is at its handle."""
    busy_until: int = 0
    """It has lately moved something. Between strokes, the tanks of a running stack may all be empty."""


PUMP = BUILDINGS.declare(
    "pump",
    cycle=20,
    state=Pump,
    footing=(*FLAT, OPEN, terrain.BROOK),
    terrain=terrain.PUMP,
    breakable=True,
    switch_words=("stop", "start"),
    by_hand=True,
    carries_power=True,
)


def pump_at(scene: Scene, cell: int, plans_too: bool = False) -> Building | None:
    building = scene.buildings.at.get(cell)
    return (
        building if building and isinstance(building.state, Pump) and (building.built or plans_too) else None
    )


def _room_beside(held: int, added: int) -> int:
    """Return how much of one fluid fits where another is. Both are bytes of the fluid plane."""
    return 0 if held & ICE or (held and (held ^ added) & MAGMA) else FULL - (held & DEPTH)


def _less(fluid: int, amount: int) -> int:
    return fluid - amount if fluid & DEPTH > amount else 0


def _more(fluid: int, like: int, amount: int) -> int:
    return (fluid + amount) | (like & MAGMA)


def _supply(scene: Scene, cell: int) -> int:
    """Return what a pump on this cell has to draw from."""
    below = cell - scene.ground.up
    lower = pump_at(scene, below)
    fluid: int = lower.state.tank if lower else scene.ground.fluid[below]
    return 0 if fluid & ICE else fluid


def _outlet(ground: Ground, pump: Building) -> int:
    return pump.cell + step_toward(ground, pump.state.facing or DIRECTIONS[0])


def _room_at(ground: Ground, outlet: int, fluid: int) -> int:
    """Over a hole, a pump fills to the brim and no further, so that a cistern does not flood its floor."""
    room = 0 if DAM[ground.elements[outlet]] else _room_beside(ground.fluid[outlet], fluid)
    below = outlet - ground.up
    if POROUS[ground.elements[outlet]] and not DAM[ground.elements[below]]:
        room = min(room, _room_beside(ground.fluid[below], fluid) - (ground.fluid[outlet] & DEPTH))
    return max(room, 0)


def stroke(scene: Scene, building: Building, most: int) -> None:
    """Fill the tank from below, and empty it at the side unless a pump above is to do that."""
    ground, pump, supply = scene.ground, building.state, _supply(scene, building.cell)
    if amount := min(most, supply & DEPTH, _room_beside(pump.tank, supply)):
        pump.tank, pump.busy_until = _more(pump.tank, supply, amount), scene.world.now + BUSY_TICKS
        if lower := pump_at(scene, building.cell - ground.up):
            lower.state.tank = _less(supply, amount)
        else:
            ground.fill(building.cell - ground.up, _less(supply, amount), "pumped")
    if pump.tank and not pump_at(scene, building.cell + ground.up, plans_too=True):
        outlet = _outlet(ground, building)
        if amount := min(most, pump.tank & DEPTH, _room_at(ground, outlet, pump.tank)):
            ground.fill(outlet, _more(ground.fluid[outlet], pump.tank, amount), "pumped")
            pump.tank = _less(pump.tank, amount)


@ticks(PUMP.id)
def run_pump(scene: Scene, building: Building) -> None:
    pump, now, tuning = building.state, scene.world.now, scene.raws.tuning.machines
    if pump.on and now < max(pump.driven_until, pump.worked_until):
        stroke(scene, building, tuning.driven_stroke if now < pump.driven_until else tuning.hand_stroke)


@idle(PUMP.id)
def why_idle(scene: Scene, building: Building) -> str:
    """Say why a pump would move nothing, even with power."""
    ground, pump, supply = scene.ground, building.state, _supply(scene, building.cell)
    has_pump_above = pump_at(scene, building.cell + ground.up, plans_too=True)
    if not pump.on:
        return "stopped"
    if scene.world.now < pump.busy_until or (supply and _room_beside(pump.tank, supply)):
        return ""
    if has_pump_above and supply:
        return "waits for the pump above"
    if has_pump_above or not pump.tank:
        return _why_dry(scene, building.cell)
    if _room_at(ground, _outlet(ground, building), pump.tank):
        return ""
    is_blocked = DAM[ground.elements[_outlet(ground, building)]]
    return f"its outlet to the {pump.facing} is {'blocked' if is_blocked else 'full'}"


def _why_dry(scene: Scene, cell: int) -> str:
    below = cell - scene.ground.up
    if pump_at(scene, below):
        return "waits for the pump below"
    return "the water below is frozen" if scene.ground.fluid[below] & ICE else "no water below"


@sited(PUMP.id)
def require_a_hollow_below(scene: Scene, cell: int) -> str:
    ground, below = scene.ground, cell - scene.ground.up
    is_hollow = not SOLID[ground.elements[below]] and not ground.marks[below] & HIDDEN
    return "" if is_hollow or pump_at(scene, below, plans_too=True) else "it needs water or a pump under it"


@doubted(PUMP.id)
def doubt_the_supply(scene: Scene, cell: int) -> str:
    """A stack is judged by what lies under its foot."""
    while pump_at(scene, cell - scene.ground.up, plans_too=True):
        cell -= scene.ground.up
    return "" if _supply(scene, cell) else _why_dry(scene, cell)


@erected(PUMP.id)
def choose_the_outlet(scene: Scene, pump: Building) -> None:
    """It pours into a dry hole if there is one, and otherwise on the driest open side."""
    ground = scene.ground

    def drawbacks(direction: Direction) -> tuple[bool, bool, bool]:
        outlet = pump.cell + step_toward(ground, direction)
        is_wet = bool(ground.fluid[outlet] or ground.fluid[outlet - ground.up])
        return DAM[ground.elements[outlet]], is_wet, not is_hole(ground, outlet)

    pump.state.facing = pump.state.facing or min(DIRECTIONS, key=drawbacks)


@reacts(Demolished, on=Scene)
def spill_the_tank(scene: Scene, event: Demolished) -> None:
    pump = event.building
    if isinstance(pump.state, Pump) and pump.state.tank and not DAM[scene.ground.elements[pump.cell]]:
        scene.ground.fill(pump.cell, pump.state.tank, "pumped")


@switched(PUMP.id)
def start_or_stop(scene: Scene, pump: Building, on: bool) -> None:
    pump.state.on = on


@switched_on(PUMP.id)
def is_started(scene: Scene, pump: Building) -> bool:
    return bool(pump.state.on)


@operated(PUMP.id)
def work_the_handle(scene: Scene, pump: Building, adventurer: Creature) -> str:
    pump.state.on = True
    if why := why_idle(scene, pump):
        return f"You work the pump, to no effect: {why}."
    stroke(scene, pump, scene.raws.tuning.machines.hand_stroke)
    return "You work the pump."


def is_powered(scene: Scene, pump: Building) -> bool:
    return bool(scene.world.now < max(pump.state.driven_until, pump.state.worked_until))


@drawn(PUMP.id)
def draw_pump(scene: Scene, pump: Building, cell: int, glyph: str) -> tuple[str, int]:
    colour = 0x0B if pump.state.on and is_powered(scene, pump) else 0x07
    is_top = not pump_at(scene, cell + scene.ground.up, plans_too=True)
    return ARROWS[pump.state.facing] if is_top and pump.state.facing else glyph, colour


@described(PUMP.id)
def describe_pump(scene: Scene, building: Building) -> str:
    pump: Pump = building.state
    is_top = not pump_at(scene, building.cell + scene.ground.up, plans_too=True)
    why = why_idle(scene, building)
    if not is_powered(scene, building):
        why = why or "no power: it needs a worker or a water wheel"
    elif not why:
        how = "by a wheel" if scene.world.now < pump.driven_until else "by hand"
        why = f"{f'pouring to the {pump.facing}' if is_top else 'lifting to the pump above'}, {how}"
    return f"pump ({why})"
