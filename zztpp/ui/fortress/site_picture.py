"""One level of a site in cells, and in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator

import numpy as np

from zztpp.fortress.content.raws import COLOURS, Raws
from zztpp.fortress.dice import Ints, scatter
from zztpp.fortress.prose import capital
from zztpp.fortress.site.buildings.behaviours import described, drawn, rule_of
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.terrain import (
    DEEP,
    DEPTH,
    EDGE,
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
from zztpp.tiles.cp437 import GLYPHS

from .panel import cells_from

LARGE = 100
"""Kilograms."""
TERRAIN_GLYPHS, IS_SOLID = np.array(TERRAIN.column(lambda element: element.glyph)), np.array(SOLID)
CURRENTS = np.array([0, 24, 27, 26, 25])
GRASSES = np.array([ord(glyph) for glyph in "..'..,"])
SIDE_BACKS = {"colony": 0x10, "hero": 0x10, "foe": 0x40, "guest": 0x50, "wild": 0}
WORKSHOP = "┌─┐│ │└─┘"
DIMMED = np.array([8, 1, 8, 1, 8, 8, 8, 8, 8, 1, 2, 3, 4, 5, 6, 8])


def glyph_of(raws: Raws, species: str) -> str:
    return capital(species)[0] if raws.creatures[species].size >= LARGE else species[0].lower()


def _terrain(scene: Scene, cells: Ints, x: Ints, y: Ints, phase: int) -> tuple[Ints, Ints]:
    ground, planes = scene.ground, scene.ground.planes
    elements, fluid, flow, marks = (
        planes.elements[cells],
        planes.fluid[cells],
        planes.flow[cells],
        planes.marks[cells],
    )
    glyphs, colours = TERRAIN_GLYPHS[elements], np.frombuffer(ground.colours, np.uint8)[cells].astype(int)
    tree_glyphs = [
        GLYPHS.index(scene.raws.plants[name].glyph) if name in scene.raws.plants else 6
        for name in scene.raws.all_materials
    ]
    glyphs = np.select(
        [elements == TREE, elements == GRASS],
        [
            np.take(tree_glyphs, np.frombuffer(ground.materials, np.uint8)[cells]),
            GRASSES[(scatter(0, x, y) * len(GRASSES)).astype(int)],
        ],
        glyphs,
    )
    colours = np.select(
        [elements == terrain.VEIN, elements == terrain.STAIR, (elements == FLOOR) & (marks & MUD > 0)],
        [np.where(colours == 8, 0x70, colours), 0x0F, 0x06],
        colours,
    )
    on_top = (elements == OPEN) & IS_SOLID[planes.elements[np.maximum(cells - ground.up, 0)]]
    glyphs, colours = np.where(on_top, 250, glyphs), np.where(on_top, 7, colours)
    along = np.choose(flow, [0, -y, -x, x, y])
    # Indoors, where it matters, a fluid shows its depth.
    ripple = np.where(marks & OUTSIDE, 247, ord("0") + (fluid & DEPTH))
    ripple = np.where((flow > 0) & ((along - phase + (x + y - along) // 3) % 6 == 0), CURRENTS[flow], ripple)
    kinds = [fluid >= ICE + DEEP, fluid >= ICE, fluid & MAGMA > 0, fluid >= DEEP, fluid > 0]
    return np.select(kinds, [178, 176, ripple, ripple, ripple], glyphs), np.select(
        kinds, [0x3F, 0x0B, 0x4E, 0x19, 0x09], colours
    )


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
    """With `visible`, only that shows in colour, and only what has been `seen` shows at all."""
    ground, planes = scene.ground, scene.ground.planes
    y, x = np.mgrid[top : top + size[1], left : left + size[0]]
    cells = (
        ground.cell(0, 0, z)
        + np.clip(x, 0, ground.width - 1) * ground.height
        + np.clip(y, 0, ground.height - 1)
    )
    glyphs, colours = _terrain(scene, cells, x, y, phase)
    below = cells - ground.up
    under_glyphs, under_colours = _terrain(scene, below, x, y, phase)
    air = (planes.elements[cells] == OPEN) & (planes.fluid[cells] == 0) & ~IS_SOLID[planes.elements[below]]
    watery = planes.fluid[below] > 0
    stones = (planes.elements[cells] == terrain.BROOK) & watery
    glyphs = np.where(air | (stones & (under_glyphs != 247)), under_glyphs, glyphs)
    colours = np.select(
        [air & watery, air, stones],
        [under_colours, DIMMED[under_colours & 15], under_colours & 0xF0 | 0x0B],
        colours,
    )
    hidden = (planes.marks[cells] & HIDDEN > 0) & (visible is None)
    # Under a stair the rock shows where it would go on.
    under_stair = planes.elements[cells + ground.up] == terrain.STAIR
    picture = cells_from(
        np.where(hidden, np.where(under_stair, ord("X"), 176), glyphs), np.where(hidden, 0x08, colours)
    )
    places = {cell: at for at, cell in enumerate(cells.ravel().tolist())}
    shown = places if visible is None else {cell: at for cell, at in places.items() if cell in visible}
    planned = {cell for building in scene.buildings.values() if not building.built for cell in building.cells}
    _draw_things(scene, picture, {c: at for c, at in shown.items() if not hidden.flat[at] or c in planned})
    if visible is not None:
        for at, cell in enumerate(cells.ravel().tolist()):
            if cell not in visible:
                picture.colours[at] = 0x08 if cell in seen else 0
    return picture


def _building_look(scene: Scene, building: Building, cell: int) -> tuple[str, int] | None:
    kind, raws = building.kind, scene.raws
    glyph = raws.buildings[kind].glyph if kind in raws.buildings else GLYPHS[BUILDINGS.named(kind).glyph]
    colour = COLOURS[raws.all_materials[building.pieces[0].material].colour] if building.pieces else 0x0C
    if len(building.cells) == len(WORKSHOP) and kind in raws.buildings and raws.buildings[kind].size > 1:
        index = building.cells.index(cell)
        glyph, colour = (
            (glyph, 0x0E) if cell == building.cell else (WORKSHOP[index % 3 * 3 + index // 3], 0x07)
        )
    if not building.built:
        return glyph, 0x30
    if draw := rule_of(drawn, kind):
        return draw(scene, building, cell, glyph)
    is_terrain = BUILDINGS.named(kind).terrain is not None
    return None if is_terrain else (glyph, 0x07 if colour == 8 else colour)


def _draw_things(scene: Scene, picture: CellScreen, places: dict[int, int]) -> None:
    raws, ground = scene.raws, scene.ground

    def show(at: int, glyph: str, colour: int) -> None:
        picture.write(at % picture.width, at // picture.width, glyph, colour)

    for cell, at in places.items():
        building = scene.buildings.at.get(cell)
        if building and not ground.fluid[cell] and (look := _building_look(scene, building, cell)):
            show(at, *look)
        if (
            ground.marks[cell] & LADEN
            and cell in scene.items.lying
            and not (building and building.built and not BUILDINGS.named(building.kind).is_area)
        ):
            item = scene.items.lying[cell][-1]
            colour = 0x0A if item.kind == "ooze" else COLOURS[raws.all_materials[item.material].colour]
            show(at, raws.items[item.kind].glyph, (0x10 if ground.fluid[cell] else 0) | colour)
    for creature in sorted(scene.creatures.values(), key=lambda c: (c.z, c.side == "hero", c.side != "wild")):
        glyph, colour = glyph_of(raws, creature.species), COLOURS[raws.creatures[creature.species].colour]
        if creature.cell in places:
            show(
                places[creature.cell],
                "☻" if creature.side == "hero" else glyph,
                SIDE_BACKS[creature.side] | (15 if creature.side == "hero" else colour),
            )
        elif creature.cell + ground.up in places and ground.elements[creature.cell + ground.up] == OPEN:
            show(places[creature.cell + ground.up], glyph, 0x08 if creature.side == "wild" else 0x07)


def building_name(scene: Scene, building: Building) -> str:
    if not building.built:
        return f"planned {building.kind}"
    if describe := rule_of(described, building.kind):
        return describe(scene, building)
    owner = scene.creatures.get(building.owner)
    note = building.label or (owner and scene.name_of(owner))
    return f"{building.kind} ({note})" if note else building.kind


def creature_name(scene: Scene, creature: Creature) -> str:
    errand = {"steal": " thief", "trade": " merchant"}.get(creature.errand, "")
    kind = creature.species + errand
    return (
        capital(kind)
        if not creature.name
        else scene.name_of(creature) + ("" if creature.settler else f", {kind}")
    )


def cell_lines(scene: Scene, cell: int) -> Iterator[tuple[str, int]]:
    """What a look cursor names."""
    ground = scene.ground
    element, fluid = ground.elements[cell], ground.fluid[cell]
    if ground.marks[cell] & HIDDEN or element == EDGE:
        yield "Undug", 0x17
        return
    yield from ((creature_name(scene, creature), 0x1E) for creature in scene.creatures.at(cell))
    if building := scene.buildings.at.get(cell):
        yield capital(building_name(scene, building)), 0x1B
    things = Counter(scene.describe(item) for item in scene.items.lying.get(cell, ()))
    yield from ((capital(name) + f" x{count}" * (count > 1), 0x1F) for name, count in things.items())
    if element == OPEN and not fluid and not SOLID[ground.elements[cell - ground.up]]:
        yield "Open space, over:", 0x17
        yield from (
            cell_lines(scene, cell - ground.up)
            if ground.elements[cell - ground.up] != OPEN or ground.fluid[cell - ground.up]
            else [("More open space", 0x17)]
        )
        return
    if fluid:
        yield f"{'Ice' if fluid & ICE else 'Magma' if fluid & MAGMA else 'Water'}, {fluid & DEPTH} deep", 0x19
    made_of = "" if element in (OPEN, GRASS, terrain.BROOK) else f"{ground.material(cell)} "
    yield capital("muddy " * bool(ground.marks[cell] & MUD) + made_of + TERRAIN[element].name), 0x17
