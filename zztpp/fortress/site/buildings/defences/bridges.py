"""Drawbridges. One that rises is a wall along one edge, and leaves bare whatever it lay on.

It is no weapon. It crushes nobody, it cannot lift a crowd, and it must rest between moves.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from zztpp.fortress import bodies
from zztpp.fortress.site.buildings.behaviours import (
    described,
    drawn,
    operated,
    planned,
    sited_whole,
    switched,
    switched_on,
    ticks,
)
from zztpp.fortress.site.buildings.erection import colour_of, is_hole
from zztpp.fortress.site.buildings.facing import DIRECTIONS, Direction, Facing, step_toward
from zztpp.fortress.site.buildings.kinds import BUILDINGS, FLAT
from zztpp.fortress.site.buildings.signals import called
from zztpp.fortress.site.creatures.fighting import STUN_TICKS, Blow, hurt
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import BRIDGE, BROOK, OPEN, RAISED_BRIDGE
from zztpp.fortress.site.scene import Scene

JOLT = Blow("its planks", "blunt", 25)
"""It bruises, and no more."""
UNCHAINING_CHANCE = 0.2


class Drawbridge(Facing):
    """It faces the edge that it is hinged on."""

    on: bool = False
    """It has been told to be up."""
    raised: bool = False
    rests_until: int = 0
    held_down: bool = False

    def is_stuck(self) -> bool:
        return self.raised


DRAWBRIDGE = BUILDINGS.declare(
    "drawbridge",
    cycle=10,
    state=Drawbridge,
    footing=(*FLAT, OPEN, BROOK),
    terrain=BRIDGE,
    is_area=True,
    switch_words=("lower", "raise"),
    opens_when_on=False,
)


@dataclass
class BridgeMoved(Event):
    topic = "work"
    bridge: Building

    def announcement(self, scene: Scene) -> Announcement:
        moves = "rises" if self.bridge.state.raised else "comes down"
        return Announcement(f"The {called(self.bridge)} {moves}.", self.bridge.cell, "detail")


@dataclass
class BridgeHeldDown(Event):
    topic, weight = "threat", ROUTINE
    bridge: Building

    def announcement(self, scene: Scene) -> Announcement:
        text = f"The {called(self.bridge)} cannot rise, for there is too much weight on it."
        return Announcement(text, self.bridge.cell, advice="It will rise as soon as it can.")


@dataclass
class ThrownOffBridge(Event):
    topic = "threat"
    creature: Creature
    falls: bool

    def announcement(self, scene: Scene) -> Announcement:
        fate = "falls from" if self.falls else "is thrown from"
        text = f"{scene.name_of(self.creature)} {fate} the drawbridge as it rises."
        return Announcement(text, self.creature.cell, "news" if self.creature.settler else "detail")

    def together(self, scene: Scene) -> str:
        return "{who} were caught on the drawbridge as it rose." if self.creature.settler else ""


def edge_of(ground: Ground, cells: Sequence[int], direction: Direction) -> list[int]:
    step = step_toward(ground, direction)
    return [cell for cell in cells if cell + step not in cells]


def hinge_of(ground: Ground, bridge: Building) -> list[int]:
    return edge_of(ground, bridge.cells, bridge.state.facing or DIRECTIONS[0])


@sited_whole(DRAWBRIDGE.id)
def require_a_span(scene: Scene, cells: Sequence[int]) -> str:
    xs, ys, zs = map(set, zip(*map(scene.ground.place_of, cells), strict=True))
    longest = scene.raws.tuning.machines.longest_bridge
    if len(zs) > 1:
        return "it must lie on one level"
    if max(len(xs), len(ys)) > longest:
        return f"it can be at most {longest} tiles each way"
    is_anchored = any(
        not is_hole(scene.ground, there)
        for cell in cells
        for there in (cell, *(cell + side for side in scene.ground.sides))
    )
    return "" if is_anchored else "it must touch firm ground"


@planned(DRAWBRIDGE.id)
def hinge_on_the_home_side(scene: Scene, bridge: Building, home: int) -> None:
    """It is built from that side too."""
    ground = scene.ground

    def way_home(direction: Direction) -> tuple[int, int, int]:
        edge, step = edge_of(ground, bridge.cells, direction), step_toward(ground, direction)
        cell = min(
            edge, key=lambda cell: (not ground.components[cell + step], abs(cell - edge[len(edge) // 2]))
        )
        if 0 < ground.components[cell + step] == ground.components[home]:
            return 0, len(ground.route(home, cell + step)), cell
        return 1, ground.distance(home, cell + step), cell

    ways = {direction: way_home(direction) for direction in DIRECTIONS}
    bridge.state.facing = facing = min(ways, key=ways.__getitem__)
    bridge.cell = ways[facing][-1]
    bridge.x, bridge.y, bridge.z = ground.place_of(bridge.cell)


@switched(DRAWBRIDGE.id)
def wind(scene: Scene, bridge: Building, up: bool) -> None:
    bridge.state.on, bridge.state.held_down = up, bridge.state.held_down and up


@switched_on(DRAWBRIDGE.id)
def is_told_to_rise(scene: Scene, bridge: Building) -> bool:
    return bool(bridge.state.on)


@ticks(DRAWBRIDGE.id)
def move_if_told(scene: Scene, building: Building) -> None:
    bridge: Drawbridge = building.state
    if bridge.on == bridge.raised or scene.world.now < bridge.rests_until:
        return
    tuning, hinge = scene.raws.tuning.machines, hinge_of(scene.ground, building)
    riders = [rider for cell in building.cells for rider in scene.creatures.at(cell)] if bridge.on else []
    if sum(scene.raws.creatures[rider.species].size for rider in riders) > tuning.bridge_lifts_kilograms:
        if not bridge.held_down:
            bridge.held_down = True
            post(scene, BridgeHeldDown(building, cause=riders[0].arrival))
        return
    bridge.raised, bridge.held_down = bridge.on, False
    bridge.rests_until = scene.world.now + tuning.bridge_rest_ticks
    for cell, under in bridge.under.items():
        scene.reshape(cell, BRIDGE if not bridge.raised else RAISED_BRIDGE if cell in hinge else under)
    moved = post(scene, BridgeMoved(building))
    for rider in riders:
        _tip_off(scene, building, rider, moved)


def _tip_off(scene: Scene, bridge: Building, rider: Creature, cause: int | None) -> None:
    """Slide a creature away from the hinge, so that the bridge never throws an enemy in."""
    ground, away = scene.ground, -step_toward(scene.ground, bridge.state.facing or DIRECTIONS[0])
    landing = rider.cell + away if ground.elements[rider.cell] == RAISED_BRIDGE else rider.cell
    firm = [landing + side for side in ground.sides if ground.components[landing + side]]
    if ground.elements[landing] != OPEN and not ground.components[landing]:
        landing = rider.cell - away  # A wall is close behind it.
    elif (
        is_hole(ground, landing)
        and firm
        and scene.dice.chance(scene.raws.tuning.machines.leaping_clear / 100)
    ):
        landing = firm[0]
    if ground.components[landing] or ground.elements[landing] == OPEN:
        scene.creatures.move(rider, landing)
    rider.path, rider.thinks_at = [], 0
    if not bodies.can_fly(rider.parts):
        falls = is_hole(ground, rider.cell)
        thrown = post(scene, ThrownOffBridge(rider, falls, cause=cause))
        if not falls:
            rider.stunned = scene.world.now + STUN_TICKS
            hurt(scene, "a drawbridge", rider, JOLT, cause=thrown)


@operated(DRAWBRIDGE.id)
def unchain(scene: Scene, bridge: Building, adventurer: Creature) -> str:
    """Its lever is inside, and a ruin must not be shut for ever."""
    if not bridge.state.on:
        return "The drawbridge is down."
    if not scene.dice.chance(UNCHAINING_CHANCE):
        return "You throw a stone at the catch of the drawbridge, and miss."
    wind(scene, bridge, False)
    return "Your stone strikes the catch, and the drawbridge comes down."


@drawn(DRAWBRIDGE.id)
def draw_bridge(scene: Scene, bridge: Building, cell: int, glyph: str) -> tuple[str, int]:
    element, runs_north = scene.ground.elements[cell], bridge.state.facing in ("north", "south")
    if element == RAISED_BRIDGE:
        return "█", colour_of(scene, bridge)
    if element == BRIDGE:
        return glyph if runs_north else "║", colour_of(scene, bridge)
    return "·", 0x08


@described(DRAWBRIDGE.id)
def describe_bridge(scene: Scene, building: Building) -> str:
    bridge: Drawbridge = building.state
    if bridge.held_down:
        return "drawbridge (held down by the weight on it)"
    if bridge.on != bridge.raised:
        return f"drawbridge ({'rising' if bridge.on else 'coming down'})"
    return f"drawbridge ({'raised' if bridge.raised else 'down; it rises'} on its {bridge.facing} edge)"
