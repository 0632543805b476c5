"""One level of a site, drawn in square tiles."""

from __future__ import annotations

from collections.abc import Collection

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.site.buildings.behaviours import drawn, rule_of
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map.terrain import HIDDEN, LADEN, OPEN
from zztpp.fortress.site.scene import Scene
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.square_tiles.shapes import shape

from .picture.figures import look_of
from .picture.patch import Patch
from .picture.plans import draw_marks, draw_rooms
from .picture.terrain import DARK_GREY, draw_terrain, draw_undug

ITEM_COLOURS = {"ooze": 0x0A}
"""The kinds of item that do not take the colour of their material."""
WORKSHOP, WORKSHOP_WASH = "┌─┐│ │└─┘", 0x342C24
UNDER_A_DWARF = 0x040404
"""This wash makes a dwarf stand out from any floor."""


def fort_patch(fort: Fort, z: int, area: Rect, phase: int) -> Patch:
    """Draw part of a level as a fortress's overseer sees it."""
    patch = Patch(fort.ground, z, area)
    draw_terrain(fort, patch, phase)
    draw_undug(fort, patch)
    draw_rooms(fort, patch)
    draw_marks(fort, patch)
    _draw_buildings(fort, patch, plans_too=True)
    _draw_items(fort, patch)
    _draw_creatures(fort, patch)
    return patch


def explored_patch(
    scene: Scene, z: int, area: Rect, phase: int, visible: Collection[int], seen: Collection[int]
) -> Patch:
    """Draw part of a level as an adventurer sees it. What was only seen before is grey, and empty."""
    patch = Patch(scene.ground, z, area)
    tiles, patch.hidden = patch.tiles, ~patch.among(visible)
    draw_terrain(scene, patch, phase)
    tiles.colours[patch.hidden] = tiles.washes[patch.hidden] = tiles.depths[patch.hidden] = 0
    tiles.colours[patch.hidden & patch.among(seen)] = DARK_GREY
    _draw_buildings(scene, patch, plans_too=False)
    _draw_items(scene, patch)
    _draw_creatures(scene, patch)
    return patch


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


def _draw_buildings(scene: Scene, patch: Patch, plans_too: bool) -> None:
    """With `plans_too`, a plan shows even where nothing else may."""
    for column, row, cell in patch.places(patch.among(scene.buildings.at)):
        building = scene.buildings.at[cell]
        shows = not patch.hidden[row, column] or (plans_too and not building.built)
        if shows and not scene.ground.fluid[cell] and (look := _building_look(scene, building, cell)):
            patch.tiles.put(column, row, shape(look[0]), look[1])
            if len(building.cells) == len(WORKSHOP) and _hides_items(scene, building):
                patch.tiles.washes[row, column] = WORKSHOP_WASH


def _draw_items(scene: Scene, patch: Patch) -> None:
    """Draw the top item on each tile. There may be thousands, so they go into the planes all at once."""
    raws, lying, tiles = scene.raws, scene.items.lying, patch.tiles
    covered = [cell for cell, building in scene.buildings.at.items() if _hides_items(scene, building)]
    laden = (scene.ground.planes.marks[patch.cells] & LADEN > 0) & ~patch.hidden & ~patch.among(covered)
    items = [lying[cell][-1] for cell in patch.cells[laden].tolist()]
    shapes = {kind: shape(facts.glyph) for kind, facts in raws.items.items()}
    colours = {name: COLOURS[material.colour] for name, material in raws.all_materials.items()}
    tiles.shapes[laden] = [shapes[item.kind] for item in items]
    tiles.colours[laden] = [ITEM_COLOURS.get(item.kind) or colours[item.material] for item in items]
    tiles.colours[laden & (scene.ground.planes.fluid[patch.cells] > 0)] |= 0x10


def _draw_creatures(scene: Scene, patch: Patch) -> None:
    """Draw those on the level, and those that can be seen below it."""
    tiles, area = patch.tiles, patch.area
    near = [c for c in scene.creatures.values() if c.z <= patch.z and area.contains(c.x, c.y)]
    depths = tiles.depths.copy()
    for creature in sorted(near, key=_prominence):
        column, row, depth = creature.x - area.left, creature.y - area.top, patch.z - creature.z
        is_under_the_eye = depth <= depths[row, column] and not scene.ground.marks[creature.cell] & HIDDEN
        is_swimming = depth == 1 and scene.ground.elements[creature.cell + scene.ground.up] == OPEN
        if not patch.hidden[row, column] and (not depth or is_under_the_eye or is_swimming):
            tiles.put(column, row, *look_of(scene, creature))
            tiles.depths[row, column] = min(depth, 1)
            if creature.settler and not creature.settler.mind.is_raging:
                tiles.washes[row, column] = UNDER_A_DWARF


def _hides_items(scene: Scene, building: Building | None) -> bool:
    return building is not None and building.built and not building_kind(scene.raws, building.kind).is_area


def _prominence(creature: Creature) -> tuple[int, bool, bool]:
    """Rank creatures for drawing. Where several share a place, the highest in rank is the one that shows."""
    return creature.z, creature.side == "hero", creature.side != "wild"
