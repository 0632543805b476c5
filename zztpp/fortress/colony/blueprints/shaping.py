"""What it takes to give a tile the shape that a blueprint wants. The preview and the work both ask here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.digging import DIGGABLE
from zztpp.fortress.site.buildings import constructions
from zztpp.fortress.site.buildings.kinds import BuildingKind
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.terrain import HIDDEN, SOLID, TERRAIN, WALKABLE

from .records import FLOOR, OPEN, RAMP, RAMP_TOP, STAIR, WALL, Shape

TERRAIN_OF_SHAPE: dict[Shape, int] = {
    FLOOR: terrain.FLOOR,
    STAIR: terrain.STAIR,
    RAMP: terrain.RAMP,
    OPEN: terrain.OPEN,
    WALL: terrain.WALL,
}
SHAPE_OF_TERRAIN = {element: shape for shape, element in TERRAIN_OF_SHAPE.items()}
TERRAIN_OF_SHAPE[RAMP_TOP] = terrain.OPEN
MARK_FOR_SHAPE: dict[Shape, str] = {FLOOR: "mine", STAIR: "stair", RAMP: "ramp", OPEN: "channel"}
SHAPE_OF_MARK = {mark: shape for shape, mark in MARK_FOR_SHAPE.items()}
CONSTRUCTIONS = {FLOOR: constructions.FLOOR, STAIR: constructions.STAIR, WALL: constructions.WALL}
FELLING = "fell"


class Step(NamedTuple):
    """The next thing to order on a tile: a mark or a construction; or why nothing will do."""

    mark: str = ""
    construction: str = ""
    objection: str = ""

    @property
    def name(self) -> str:
        return self.mark or f"build {self.construction}"


def footing_for(kind: BuildingKind, drawn: Shape) -> Shape:
    """Return the ground to make for a building: what was drawn under it, if it can stand on that."""
    fits = (shape for shape in (drawn, FLOOR, OPEN, STAIR) if TERRAIN_OF_SHAPE[shape] in kind.footing)
    return next(fits, drawn)


def is_fixed_terrain(kind: BuildingKind) -> bool:
    """Tell whether a kind becomes terrain that is no shape, as a fortification does."""
    return kind.is_construction and kind.terrain not in SHAPE_OF_TERRAIN


@contextmanager
def as_if_shaped(fort: Fort, shapes: Mapping[int, Shape]) -> Iterator[None]:
    """Have the tiles seem to have these shapes, so that a building's own rule can judge its place beforehand.

    Only the planes change, and they are put back: nothing but such a rule may run meanwhile.
    """
    ground = fort.ground
    pits = (cell - ground.up for cell, shape in shapes.items() if shape == OPEN)
    changes = {pit: FLOOR for pit in pits if ground.elements[pit] in DIGGABLE} | dict(shapes)
    before = {cell: (ground.elements[cell], ground.marks[cell]) for cell in changes}
    try:
        for cell, shape in changes.items():
            ground.elements[cell] = TERRAIN_OF_SHAPE[shape]
            ground.marks[cell] &= ~HIDDEN
        yield
    finally:
        for cell, (element, marks) in before.items():
            ground.elements[cell], ground.marks[cell] = element, marks


def next_step(fort: Fort, cell: int, shape: Shape) -> Step | None:
    """Return None if the tile has the shape already. One that is unseen is taken for rock."""
    ground = fort.ground
    element = terrain.ROCK if ground.marks[cell] & HIDDEN else ground.elements[cell]
    if _has_shape(fort, cell, element, shape):
        return None
    if (building := fort.buildings.at.get(cell)) and building.built:
        return Step(objection=f"a {building.kind} is in the way")
    if element == terrain.TREE:
        return Step(mark=FELLING)
    if shape == RAMP_TOP:
        return Step(mark=MARK_FOR_SHAPE[FLOOR if element in DIGGABLE else RAMP])
    if element in DIGGABLE:
        return Step(mark=MARK_FOR_SHAPE[shape])
    if shape == RAMP:
        return Step(objection="a ramp is cut only in rock or soil")
    if shape in (STAIR, OPEN) and WALKABLE[element] and (shape == OPEN or element != terrain.BROOK):
        return Step(mark=MARK_FOR_SHAPE[shape])
    built = CONSTRUCTIONS.get(shape)
    if built and element in built.footing and built.name in fort.raws.buildings:
        return Step(construction=built.name)
    return Step(objection=f"the {TERRAIN[element].name} is in the way")


def _has_shape(fort: Fort, cell: int, element: int, shape: Shape) -> bool:
    if shape == FLOOR:
        is_top_of_a_wall = element == terrain.OPEN and SOLID[fort.ground.elements[cell - fort.ground.up]]
        return bool(WALKABLE[element] or is_top_of_a_wall)
    return bool(SOLID[element]) if shape == WALL else element == TERRAIN_OF_SHAPE[shape]
