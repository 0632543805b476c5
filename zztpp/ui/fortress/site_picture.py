"""One level of a site, drawn in cells."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from zztpp.fortress.content.raws import COLOURS, Raws
from zztpp.fortress.dice import Ints, scatter
from zztpp.fortress.prose import capital
from zztpp.fortress.site.buildings.behaviours import drawn, rule_of
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.terrain import (
    DEEP,
    DEPTH,
    FLOOR,
    GRASS,
    HIDDEN,
    ICE,
    LADEN,
    MAGMA,
    MUD,
    OPEN,
    OUTSIDE,
    SOLID,
    TERRAIN,
    TREE,
)
from zztpp.fortress.site.scene import Scene
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import GLYPHS, encode

from .cell_arrays import cells_from

LARGE = 100
"""A creature of this many kilograms is shown as a capital."""
TICKS_A_RIPPLE = 10
UNSEEN, LOOSE_ROCK, SOLID_ROCK, WAVES, DOT, USUAL_TREE = encode("░▒▓≈·♠")
ROCK_SHADES = LOOSE_ROCK, SOLID_ROCK
ITEM_COLOURS = {"ooze": 0x0A}
"""The kinds of item that do not take the colour of their material."""
TERRAIN_GLYPHS, IS_SOLID = np.array(TERRAIN.column(lambda element: element.glyph)), np.array(SOLID)
CURRENTS = np.array(list(encode(" ↑←→↓")))
"""An arrow for each value of the flow plane."""
GRASSES = np.array([ord(glyph) for glyph in "..'..,"])
SIDE_BACKS = {"colony": 0x10, "hero": 0x10, "foe": 0x40, "guest": 0x50, "wild": 0}
WORKSHOP = "┌─┐│ │└─┘"
DIMMED = np.array([8, 1, 8, 1, 8, 8, 8, 8, 8, 1, 2, 3, 4, 5, 6, 8])
"""What each colour becomes when it is seen on the level below."""


def glyph_of(raws: Raws, species: str) -> str:
    return capital(species)[0] if raws.creatures[species].size >= LARGE else species[0].lower()


def _dry_terrain(scene: Scene, cells: Ints, x: Ints, y: Ints) -> tuple[Ints, Ints]:
    """Return the glyphs and colours of some cells, as if no fluid were on them."""
    ground, planes, plants = scene.ground, scene.ground.planes, scene.raws.plants
    elements = planes.elements[cells]
    trees = [
        GLYPHS.index(plants[name].glyph) if name in plants else USUAL_TREE
        for name in scene.raws.all_materials
    ]
    tree_glyphs = np.take(trees, np.frombuffer(ground.materials, np.uint8)[cells])
    grass_glyphs = GRASSES[(scatter(0, x, y) * len(GRASSES)).astype(int)]
    glyphs = np.select(
        [elements == TREE, elements == GRASS], [tree_glyphs, grass_glyphs], TERRAIN_GLYPHS[elements]
    )
    colours = np.frombuffer(ground.colours, np.uint8)[cells].astype(int)
    is_dark_vein = (elements == terrain.VEIN) & (colours == 0x08)
    is_muddy = (elements == FLOOR) & (planes.marks[cells] & MUD > 0)
    colours = np.select([is_dark_vein, elements == terrain.STAIR, is_muddy], [0x70, 0x0F, 0x06], colours)
    tops_a_wall = (elements == OPEN) & IS_SOLID[planes.elements[np.maximum(cells - ground.up, 0)]]
    return np.where(tops_a_wall, DOT, glyphs), np.where(tops_a_wall, 0x07, colours)


def _terrain(scene: Scene, cells: Ints, x: Ints, y: Ints, phase: int) -> tuple[Ints, Ints]:
    """Return the glyphs and colours of some cells, with their water, ice and magma."""
    planes = scene.ground.planes
    fluid, flow = planes.fluid[cells], planes.flow[cells]
    glyphs, colours = _dry_terrain(scene, cells, x, y)
    # Indoors, where it matters, a fluid shows its depth.
    surface = np.where(planes.marks[cells] & OUTSIDE, WAVES, ord("0") + (fluid & DEPTH))
    # Every sixth tile of a current shows an arrow, and the arrows drift downstream as the phase goes up.
    downstream = np.choose(flow, [0, -y, -x, x, y])
    stagger = (x + y - downstream) // 3
    surface = np.where((flow > 0) & ((downstream - phase + stagger) % 6 == 0), CURRENTS[flow], surface)
    thick_ice, thin_ice, magma, deep, shallow = (
        fluid >= ICE + DEEP,
        fluid >= ICE,
        fluid & MAGMA > 0,
        fluid >= DEEP,
        fluid > 0,
    )
    glyphs = np.select([thick_ice, thin_ice, shallow], [SOLID_ROCK, UNSEEN, surface], glyphs)
    colours = np.select([thick_ice, thin_ice, magma, deep, shallow], [0x3F, 0x0B, 0x4E, 0x19, 0x09], colours)
    return glyphs, colours


def _terrain_and_below(scene: Scene, cells: Ints, x: Ints, y: Ints, phase: int) -> tuple[Ints, Ints]:
    """Return the glyphs and colours of some cells, with the level below showing through open space."""
    planes, below = scene.ground.planes, cells - scene.ground.up
    glyphs, colours = _terrain(scene, cells, x, y, phase)
    under_glyphs, under_colours = _terrain(scene, below, x, y, phase)
    air = (planes.elements[cells] == OPEN) & (planes.fluid[cells] == 0) & ~IS_SOLID[planes.elements[below]]
    over_water = planes.fluid[below] > 0
    stepping_stones = (planes.elements[cells] == terrain.BROOK) & over_water
    glyphs = np.where(air | (stepping_stones & (under_glyphs != WAVES)), under_glyphs, glyphs)
    colours = np.select(
        [air & over_water, air, stepping_stones],
        [under_colours, DIMMED[under_colours & 0x0F], under_colours & 0xF0 | 0x0B],
        colours,
    )
    return glyphs, colours


def level_cells(
    scene: Scene,
    z: int,
    left: int,
    top: int,
    size: tuple[int, int],
    phase: int,
    visible: Collection[int] | None = None,
    seen: Collection[int] = (),
) -> CellScreen:
    """Draw part of a level. With `visible`, only that is in colour, and only the `seen` shows at all."""
    ground, planes = scene.ground, scene.ground.planes
    y, x = np.mgrid[top : top + size[1], left : left + size[0]]
    on_map_x, on_map_y = np.clip(x, 0, ground.width - 1), np.clip(y, 0, ground.height - 1)
    cells = ground.cell(0, 0, z) + on_map_x * ground.height + on_map_y
    glyphs, colours = _terrain_and_below(scene, cells, x, y, phase)
    hidden = (planes.marks[cells] & HIDDEN > 0) & (visible is None)
    # Under a stair, the unseen rock shows where the stair would go on.
    hidden_glyphs = np.where(planes.elements[cells + ground.up] == terrain.STAIR, ord("X"), UNSEEN)
    picture = cells_from(np.where(hidden, hidden_glyphs, glyphs), np.where(hidden, 0x08, colours))
    places = {cell: at for at, cell in enumerate(cells.ravel().tolist())}
    if visible is None:
        planned = {
            cell for building in scene.buildings.values() if not building.built for cell in building.cells
        }
        _draw_things(
            scene, picture, {c: at for c, at in places.items() if not hidden.flat[at] or c in planned}
        )
    else:
        _draw_things(scene, picture, {cell: at for cell, at in places.items() if cell in visible})
        for at, cell in enumerate(cells.ravel().tolist()):
            if cell not in visible:
                picture.colours[at] = 0x08 if cell in seen else 0
    return picture


def _building_look(scene: Scene, building: Building, cell: int) -> tuple[str, int] | None:
    """Return the glyph and colour of one cell of a building, or None if the terrain shows it already."""
    kind, raws = building.kind, scene.raws
    glyph = (
        raws.buildings[kind].glyph
        if kind in raws.buildings
        else GLYPHS[building_kind(scene.raws, kind).glyph]
    )
    colour = COLOURS[raws.all_materials[building.pieces[0].material].colour] if building.pieces else 0x0C
    if len(building.cells) == len(WORKSHOP) and kind in raws.buildings and raws.buildings[kind].size > 1:
        index = building.cells.index(cell)
        glyph, colour = (
            (glyph, 0x0E) if cell == building.cell else (WORKSHOP[index % 3 * 3 + index // 3], 0x07)
        )
    if not building.built:
        return glyph, 0x30
    if draw := rule_of(drawn, scene.raws, kind):
        return draw(scene, building, cell, glyph)
    is_terrain = building_kind(scene.raws, kind).terrain is not None
    return None if is_terrain else (glyph, 0x07 if colour == 8 else colour)


def _draw_things(scene: Scene, picture: CellScreen, places: dict[int, int]) -> None:
    """Draw the buildings, items and creatures on some cells. `places` gives their indexes in the picture."""
    raws, ground = scene.raws, scene.ground

    def show(at: int, glyph: str, colour: int) -> None:
        picture.write(at % picture.width, at // picture.width, glyph, colour)

    for cell, at in places.items():
        building = scene.buildings.at.get(cell)
        if building and not ground.fluid[cell] and (look := _building_look(scene, building, cell)):
            show(at, *look)
        if ground.marks[cell] & LADEN and cell in scene.items.lying and not _hides_items(scene, building):
            item = scene.items.lying[cell][-1]
            colour = ITEM_COLOURS.get(item.kind) or COLOURS[raws.all_materials[item.material].colour]
            show(at, raws.items[item.kind].glyph, (0x10 if ground.fluid[cell] else 0) | colour)
    for creature in sorted(scene.creatures.values(), key=_prominence):
        above = creature.cell + ground.up
        if creature.cell in places:
            show(places[creature.cell], *_creature_look(raws, creature))
        elif above in places and ground.elements[above] == OPEN:
            show(places[above], glyph_of(raws, creature.species), 0x08 if creature.side == "wild" else 0x07)


def _hides_items(scene: Scene, building: Building | None) -> bool:
    return building is not None and building.built and not building_kind(scene.raws, building.kind).is_area


def _prominence(creature: Creature) -> tuple[int, bool, bool]:
    """Rank creatures for drawing. Where several share a place, the highest in rank is the one that shows."""
    return creature.z, creature.side == "hero", creature.side != "wild"


def _creature_look(raws: Raws, creature: Creature) -> tuple[str, int]:
    background = SIDE_BACKS[creature.side]
    if creature.side == "hero":
        return "☻", background | 0x0F
    return glyph_of(raws, creature.species), background | COLOURS[raws.creatures[creature.species].colour]
