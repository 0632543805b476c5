"""Draws the ground: rock, soil, floors, plants and fluids, with the levels below seen through open space."""

from __future__ import annotations

import numpy as np

from zztpp.fortress.dice import Ints, scatter
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.terrain import (
    DEEP,
    DEPTH,
    EDGE,
    FLOOR,
    GRASS,
    ICE,
    MAGMA,
    MUD,
    OPEN,
    OUTSIDE,
    SOLID,
    TERRAIN,
    TREE,
)
from zztpp.fortress.site.scene import Scene
from zztpp.tiles.cp437 import encode
from zztpp.ui.toolkit.font_palette import standard_looks
from zztpp.ui.toolkit.square_tiles.shapes import shape, shape_of

from .depths import shrub_shapes
from .patch import Patch

TICKS_A_RIPPLE = 10
DEEPEST_SEEN = 3
"""How many levels below the eye can be seen through open space."""
DRAWINGS = {
    terrain.ROCK: "rock",
    terrain.SOIL: "soil",
    terrain.VEIN: "ore",
    terrain.WALL: "masonry",
    terrain.FORTIFICATION: "fortification",
    FLOOR: "floor",
    terrain.SHRUB: "shrub",
}
SHAPES = np.array(TERRAIN.column(lambda element: element.glyph))
SHAPES[list(DRAWINGS)] = [shape(name) for name in DRAWINGS.values()]
IS_SOLID = np.array(SOLID)
CURRENTS = np.array(list(encode(" ↑←→↓")))
"""An arrow for each value of the flow plane."""
GRASSES = np.array([shape(name) for name in ("short grass", "short grass", "grass", "long grass")])
UNDUG, WAVES = shape("undug"), shape("≈")
BLACK, BROWN, GREY, DARK_GREY, WHITE = 0, 6, 7, 8, 15


def _washes(share: float) -> Ints:
    """Return a wash for each of the 16 colours, with this share of its brightness."""
    levels = (standard_looks().rgb * share).astype(np.int64) + 8
    washes: Ints = levels[:, 0] << 16 | levels[:, 1] << 8 | levels[:, 2]
    return washes


FLOOR_WASHES, WALL_WASHES = _washes(0.11), _washes(0.42)
GRASS_WASHES = np.array([0x15290F, 0x162C11, 0x172E11])
DAYLIGHT = 0x101408
"""It is added to the wash of bare ground outdoors."""
ORE_WASH, COAL_WASH, SHALLOWS_WASH, WATER_WASH, MAGMA_WASH = 0x48484E, 0x909090, 0x142850, 0x183890, 0xC03810
UNDUG_WASHES = 0x120C08, 0x0C0C0E, 0x080A14, 0x160608
"""Undug rock goes from brown near the surface, through grey and blue, to red near the magma."""


def _draw_dry(scene: Scene, patch: Patch, cells: Ints) -> None:
    ground, planes, plants, tiles = scene.ground, scene.ground.planes, scene.raws.plants, patch.tiles
    elements, chance = planes.elements[cells], scatter(0, patch.x, patch.y)
    shapes, colours = SHAPES[elements], np.frombuffer(ground.colours, np.uint8)[cells].astype(np.int64)
    glyphs = (plants[name].glyph if name in plants else "♠" for name in scene.raws.all_materials)
    trees = np.array([shape_of(f"tree {glyph}", glyph) for glyph in glyphs])
    is_tree, is_grass, is_ore = elements == TREE, elements == GRASS, elements == terrain.VEIN
    shapes[is_tree] = trees[np.frombuffer(ground.materials, np.uint8)[cells[is_tree]]]
    if (is_shrub := elements == terrain.SHRUB).any():
        shapes[is_shrub] = np.take(
            shrub_shapes(scene), np.frombuffer(ground.materials, np.uint8)[cells[is_shrub]]
        )
    shapes[is_grass] = GRASSES[(chance[is_grass] * len(GRASSES)).astype(int)]
    colours[(elements == FLOOR) & (planes.marks[cells] & MUD > 0)] = BROWN
    tops_a_wall = elements == OPEN
    shapes[tops_a_wall], colours[tops_a_wall] = SHAPES[FLOOR], GREY
    washes = np.where(IS_SOLID[elements], WALL_WASHES[colours & 0x0F], FLOOR_WASHES[colours & 0x0F])
    grows = is_tree | is_grass | (elements == terrain.SHRUB) | (elements == terrain.RAMP)
    grows &= (planes.marks[cells] & OUTSIDE > 0) & (colours != WHITE)
    washes[grows] = GRASS_WASHES[(chance[grows] * 100).astype(int) % len(GRASS_WASHES)]
    washes[(elements == FLOOR) & (planes.marks[cells] & OUTSIDE > 0)] += DAYLIGHT
    is_coal = is_ore & (colours == DARK_GREY)
    washes[is_ore], washes[is_coal], colours[is_coal] = ORE_WASH, COAL_WASH, GREY << 4 | BLACK
    colours[elements == terrain.STAIR] = WHITE
    colours[elements == EDGE] = washes[elements == EDGE] = 0
    tiles.shapes, tiles.colours, tiles.washes = shapes, colours, washes


def _draw_fluids(scene: Scene, patch: Patch, cells: Ints, phase: int) -> None:
    planes, tiles = scene.ground.planes, patch.tiles
    # The stepping stones of a brook stand in the water under them.
    is_brook = (planes.elements[cells] == terrain.BROOK) & (planes.fluid[cells] == 0)
    cells = np.where(is_brook, cells - scene.ground.up, cells)
    wet = planes.fluid[cells] > 0
    is_barred = planes.elements[cells[wet]] == terrain.WALL_GRATE
    cells, x, y, is_brook = cells[wet], patch.x[wet], patch.y[wet], is_brook[wet]
    fluid, flow = planes.fluid[cells], planes.flow[cells]
    # Indoors, where it matters, a fluid shows its depth.
    surface = np.where(planes.marks[cells] & OUTSIDE, WAVES, ord("0") + (fluid & DEPTH))
    surface = np.where(is_brook, SHAPES[terrain.BROOK], surface)
    # Every sixth tile of a current shows an arrow, and the arrows drift downstream as the phase goes up.
    downstream = np.choose(flow, [0, -y, -x, x, y])
    stagger = (x + y - downstream) // 3
    surface = np.where((flow > 0) & ((downstream - phase + stagger) % 6 == 0), CURRENTS[flow], surface)
    surface = np.where(is_barred, shape("grate"), surface)
    sorts = [fluid >= ICE + DEEP, fluid >= ICE, fluid & MAGMA > 0, is_brook, fluid >= DEEP]
    tiles.shapes[wet] = np.select(sorts[:2], [shape("rock"), shape("soil")], surface)
    tiles.colours[wet] = np.select(sorts, [0x3F, 0x0B, 0x4E, 0x1B, 0x19], 0x09)
    tiles.washes[wet] = np.select(sorts, [0, WATER_WASH, MAGMA_WASH, WATER_WASH, WATER_WASH], SHALLOWS_WASH)


def _draw_finishes(scene: Scene, patch: Patch) -> None:
    tiles = patch.tiles
    for column, row, cell in patch.places(patch.among(scene.finishes)):
        at, is_wall = (row, column), SOLID[scene.ground.elements[cell]]
        if scene.ground.fluid[cell] or not (is_wall or scene.ground.elements[cell] == FLOOR):
            continue
        drawing = f"{'engraved' if scene.finishes[cell].image else 'smooth'} {'wall' if is_wall else 'floor'}"
        tiles.shapes[at] = shape(drawing)
        if not is_wall:
            tiles.colours[at] = BROWN if scene.finishes[cell].image else DARK_GREY


def _look_down(scene: Scene, patch: Patch) -> Ints:
    """Return the cell that the eye meets through each tile, and note how far down it is."""
    planes, up, cells = scene.ground.planes, scene.ground.up, patch.cells
    for _ in range(min(DEEPEST_SEEN + 1, patch.z)):
        is_air = (planes.elements[cells] == OPEN) & (planes.fluid[cells] == 0)
        is_air &= ~IS_SOLID[planes.elements[cells - up]]
        if not is_air.any():
            break
        cells = cells - up * is_air
        patch.tiles.depths += is_air
    return cells


def draw_terrain(scene: Scene, patch: Patch, phase: int) -> None:
    """`phase` counts the ripples of running water."""
    ground, tiles = scene.ground, patch.tiles
    cells = _look_down(scene, patch)
    _draw_dry(scene, patch, cells)
    _draw_fluids(scene, patch, cells, phase)
    if scene.finishes:
        _draw_finishes(scene, patch)
    tiles.shapes[tiles.depths > DEEPEST_SEEN] = shape(" ")
    tiles.depths = np.minimum(tiles.depths, DEEPEST_SEEN)
    # A river lies a level below its banks, but is drawn as brightly as they are.
    tiles.depths[(tiles.depths == 1) & (ground.planes.fluid[cells] > 0)] = 0


def draw_undug(scene: Scene, patch: Patch) -> None:
    """Cover what nobody has seen. Under a stair, the rock shows where the stair would go on."""
    ground, tiles = scene.ground, patch.tiles
    hidden = patch.hidden & (ground.planes.elements[patch.cells] != EDGE)
    under_a_stair = ground.planes.elements[patch.cells[hidden] + ground.up] == terrain.STAIR
    surface = max(scene.entrance // ground.up, 1)
    stratum = max(surface - patch.z, 0) * len(UNDUG_WASHES) // surface
    tiles.shapes[hidden] = np.where(under_a_stair, ord("X"), UNDUG)
    tiles.colours[hidden], tiles.depths[hidden], tiles.washes[hidden] = DARK_GREY, 0, UNDUG_WASHES[stratum]
