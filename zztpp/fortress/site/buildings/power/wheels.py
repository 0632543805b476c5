"""Water wheels, and the axles that carry their power to pumps."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush

from msgspec import Struct

from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import counted
from zztpp.fortress.site.buildings.behaviours import (
    described,
    doubted,
    drawn,
    sited,
    switched,
    switched_on,
    ticks,
)
from zztpp.fortress.site.buildings.erection import is_hole
from zztpp.fortress.site.buildings.kinds import BUILDINGS, FLAT, building_kind
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import BROOK, FULL, ICE, OPEN, POROUS
from zztpp.fortress.site.scene import Scene

from .pumps import Pump

TURN_TICKS = 50
COASTING_TICKS = DAY // 2
"""A current comes and goes from one step of the fluids to the next, so a wheel turns on for this long."""
LONGEST_TRACE = 3000
"""A race is followed upstream for at most this many tiles."""
UNFED = "no river or brook feeds the water below"


class Wheel(Struct):
    turns_until: int = 0
    pumps: int = 0
    """How many it drives."""
    is_fed: bool = True
    traced_until: int = 0
    """Tracing the race to its source is slow, so `is_fed` is trusted until this moment."""


class Axle(Struct):
    on: bool = True
    driven_until: int = 0


WATER_WHEEL = BUILDINGS.declare(
    "water wheel",
    cycle=TURN_TICKS,
    state=Wheel,
    footing=(OPEN, BROOK),
    one_at_a_time=True,
    breakable=True,
    carries_power=True,
)
AXLE = BUILDINGS.declare(
    "axle",
    state=Axle,
    footing=(*FLAT, OPEN, BROOK),
    breakable=True,
    switch_words=("uncouple", "couple"),
    by_hand=True,
    carries_power=True,
)


@sited(WATER_WHEEL.id)
def require_a_race(scene: Scene, cell: int) -> str:
    is_open_below = is_hole(scene.ground, cell) or scene.ground.elements[cell] == BROOK
    return "" if is_open_below else "it must hang over a river or a channel"


@doubted(WATER_WHEEL.id)
def why_still(scene: Scene, cell: int) -> str:
    """Say why the water under a cell would not turn a wheel. A brook always runs, even at its head."""
    ground, race = scene.ground, cell - scene.ground.up
    fluid = ground.fluid[race]
    if not 0 < fluid <= FULL:
        return "the water below is frozen" if fluid & ICE else "no water below"
    if fluid < scene.raws.tuning.machines.wheel_depth:
        return "the water below is too shallow"
    flows = ground.flow[race] or any(ground.flow[race + side] for side in ground.sides)
    return "" if flows or ground.elements[cell] == BROOK else "the water below is still"


def is_fed_by_nature(ground: Ground, race: int) -> bool:
    """Say whether water is joined to a brook, or to a spring such as where a river enters the map.

    A pump stirs a pond too, so without this a wheel could be turned for ever by the pump that it drives.
    """
    springs = {cell for cell, least, _ in ground.springs.tolist() if least}
    nearest = min(springs, key=lambda spring: (ground.distance(race, spring), spring), default=race)
    frontier, seen = [(0, race)], {race}
    while frontier and len(seen) < LONGEST_TRACE:
        _, cell = heappop(frontier)
        above = cell + ground.up
        if cell in springs or ground.elements[above] == BROOK:
            return True
        for there in (*(cell + side for side in ground.sides), above, cell - ground.up):
            # A waterfall is dry from one step of the fluids to the next, so the hole over a tile counts too.
            is_fall = there == above and ground.fluid[cell] and is_hole(ground, above)
            if there not in seen and (is_fall or (ground.fluid[there] and _are_joined(ground, cell, there))):
                seen.add(there)
                heappush(frontier, (ground.distance(there, nearest), there))
    return False


def _are_joined(ground: Ground, one: int, other: int) -> bool:
    return abs(one - other) != ground.up or POROUS[ground.elements[max(one, other)]]


def _machine_at(scene: Scene, cell: int) -> Building | None:
    machine = scene.buildings.at.get(cell)
    return (
        machine
        if machine and machine.built and building_kind(scene.raws, machine.kind).carries_power
        else None
    )


def drive_of(scene: Scene, wheel: Building) -> Iterator[Building]:
    """Yield the machines that a wheel's power reaches, nearest first. An uncoupled axle cuts it off."""
    ground, longest = scene.ground, scene.raws.tuning.machines.longest_drive
    cells, seen = [wheel.cell], {wheel.cell}
    for cell in cells:
        for there in (cell + step for step in (*ground.sides, ground.up, -ground.up)):
            if there not in seen and len(cells) <= longest and (machine := _machine_at(scene, there)):
                seen.add(there)
                if not isinstance(machine.state, Axle) or machine.state.on:
                    cells.append(there)
                    yield machine


@ticks(WATER_WHEEL.id)
def turn(scene: Scene, building: Building) -> None:
    """Drive the nearest pumps that no other wheel drives, until a little after the next turn."""
    wheel, now = building.state, scene.world.now
    if not why_still(scene, building.cell):
        if now >= wheel.traced_until:
            wheel.is_fed = is_fed_by_nature(scene.ground, building.cell - scene.ground.up)
            wheel.traced_until = now + DAY
        if wheel.is_fed:
            wheel.turns_until = now + COASTING_TICKS
    wheel.pumps = 0
    if now >= wheel.turns_until:
        return
    for state in (machine.state for machine in drive_of(scene, building)):
        if isinstance(state, Axle):
            state.driven_until = now + TURN_TICKS + 1
        elif isinstance(state, Pump) and state.on and wheel.pumps < scene.raws.tuning.machines.pumps_a_wheel:
            is_free = state.wheel == building.id or state.driven_until <= now
            if is_free:
                state.wheel, state.driven_until = building.id, now + TURN_TICKS + 1
                wheel.pumps += 1


@drawn(WATER_WHEEL.id)
def draw_wheel(scene: Scene, wheel: Building, cell: int, glyph: str) -> tuple[str, int]:
    if scene.world.now >= wheel.state.turns_until:
        return glyph, 0x06
    return "Θ" if scene.world.now // TURN_TICKS % 2 else glyph, 0x1E


@described(WATER_WHEEL.id)
def describe_wheel(scene: Scene, wheel: Building) -> str:
    if scene.world.now >= wheel.state.turns_until:
        why = why_still(scene, wheel.cell) or ("starting to turn" if wheel.state.is_fed else UNFED)
        return f"water wheel ({why})"
    most = counted(scene.raws.tuning.machines.pumps_a_wheel, "pump")
    return f"water wheel (turning; it drives {wheel.state.pumps} of the {most} that it could)"


@switched(AXLE.id)
def couple(scene: Scene, axle: Building, on: bool) -> None:
    axle.state.on = on


@switched_on(AXLE.id)
def is_coupled(scene: Scene, axle: Building) -> bool:
    return bool(axle.state.on)


@drawn(AXLE.id)
def draw_axle(scene: Scene, axle: Building, cell: int, glyph: str) -> tuple[str, int]:
    north, west, east, south = (_machine_at(scene, cell + side) for side in scene.ground.sides)
    if north or south:
        glyph = "☼" if west or east else "│"
    return glyph, 0x0E if scene.world.now < axle.state.driven_until else 0x06 if axle.state.on else 0x08


@described(AXLE.id)
def describe_axle(scene: Scene, axle: Building) -> str:
    if not axle.state.on:
        return "axle (uncoupled)"
    return f"axle ({'turning' if scene.world.now < axle.state.driven_until else 'no power'})"
