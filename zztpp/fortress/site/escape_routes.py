"""Ways out for one who cannot walk out: by climbing, and by digging."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from .buildings.defences.bridges import Drawbridge
from .map.ground import Ground
from .map.terrain import (
    EDGE,
    FLOOR,
    GRASS,
    HIDDEN,
    LOCKED_DOOR,
    LOCKED_HATCH,
    OPEN,
    SHRUB,
    SHUT_GATE,
    SOLID,
    STAIR,
)
from .scene import Scene

MOST_SEARCHED = 6000
"""Tiles, in one search."""
CLIMB_COST, DIG_COST = 4, 8
"""A level climbed and a tile dug, in steps."""


class Move(Enum):
    WALK = "walk"
    CLIMB = "climb"
    TUNNEL = "tunnel"
    STAIRWAY = "stairway"
    DOOR = "door"
    """Through a locked door or hatch, a shut floodgate or a raised drawbridge, once the player opens it."""


class Step(NamedTuple):
    move: Move
    start: int
    end: int


def find_escape(scene: Scene, start: int, goal: int, *, digging: bool, doors: bool) -> list[Step]:
    """Return the steps, other than walking, that lead to where one can walk to the goal; none if none do."""
    ground = scene.ground
    costs, came = {start: 0}, dict[int, Step]()
    frontier, done = [(0, 0, start)], set[int]()
    while frontier and len(done) < MOST_SEARCHED:
        cell = heapq.heappop(frontier)[2]
        if ground.components[cell] == ground.components[goal]:
            steps = []
            while cell != start:
                steps.append(came[cell])
                cell = came[cell].start
            return [step for step in reversed(steps) if step.move != Move.WALK]
        if cell not in done:
            done.add(cell)
            for move, there, cost in _moves(scene, cell, digging, doors):
                if there not in costs or costs[cell] + cost < costs[there]:
                    costs[there], came[there] = costs[cell] + cost, Step(move, cell, there)
                    left = ground.distance(there, goal)
                    heapq.heappush(frontier, (costs[there] + left, left, there))
    return []


def _moves(scene: Scene, cell: int, digging: bool, doors: bool) -> Iterator[tuple[Move, int, int]]:
    ground = scene.ground
    for there in ground.neighbours(cell):
        yield Move.WALK, there, 1 if abs(there - cell) in ground.sides else 2
    for there in climbs(ground, cell):
        yield Move.CLIMB, there, CLIMB_COST * ground.distance(cell, there)
    for there in (cell + side for side in ground.sides):
        if ground.components[there]:
            if not ground.components[cell] and not ground.marks[there] & HIDDEN:
                yield Move.WALK, there, 1
        elif doors and _can_be_opened(scene, there):
            yield Move.DOOR, there, 1
        elif digging and can_tunnel(ground, there):
            yield Move.TUNNEL, there, DIG_COST
    for there in (cell + ground.up, cell - ground.up):
        if doors and ground.elements[max(cell, there)] == LOCKED_HATCH:
            yield Move.DOOR, there, 1
    if digging and can_cut_stair(scene, cell):
        for there in (cell + ground.up, cell - ground.up):
            if can_cut_stair(scene, there):
                yield Move.STAIRWAY, there, DIG_COST


def _can_be_opened(scene: Scene, cell: int) -> bool:
    building = scene.buildings.at.get(cell)
    is_raised_bridge = building and isinstance(building.state, Drawbridge) and building.state.raised
    return bool(is_raised_bridge) or scene.ground.elements[cell] in (LOCKED_DOOR, SHUT_GATE)


def climbs(ground: Ground, cell: int) -> Iterator[int]:
    """Yield the tiles that a climber can reach, up or down a dry face of rock or wall."""
    up, components = ground.up, ground.components
    height = cell
    while _has_handhold(ground, height) and _is_air(ground, height + up):
        height += up
        yield from (height + side for side in ground.sides if components[height + side])
    for depth in (cell + side for side in ground.sides):
        while _is_air(ground, depth) and not components[depth] and _has_handhold(ground, depth - up):
            depth -= up
            if components[depth]:
                yield depth


def _is_air(ground: Ground, cell: int) -> bool:
    return ground.elements[cell] == OPEN and not ground.fluid[cell]


def _is_rock(element: int) -> bool:
    return SOLID[element] and element != EDGE


def _has_handhold(ground: Ground, cell: int) -> bool:
    return any(_is_rock(ground.elements[cell + side]) for side in ground.sides)


def can_tunnel(ground: Ground, cell: int) -> bool:
    """Whether the tile can be dug out without letting in water or magma."""
    return _is_rock(ground.elements[cell]) and not any(
        ground.fluid[cell + step] for step in (*ground.sides, ground.up)
    )


def can_cut_stair(scene: Scene, cell: int) -> bool:
    ground = scene.ground
    if ground.components[cell] and not ground.marks[cell] & HIDDEN:
        return ground.elements[cell] in (FLOOR, GRASS, SHRUB, STAIR, OPEN) and cell not in scene.buildings.at
    return can_tunnel(ground, cell)
