"""One level of a site, drawn in square tiles."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.site.buildings.behaviours import drawn, rule_of
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.entities import Building, Creature, Item
from zztpp.fortress.site.map.terrain import HIDDEN, LADEN, OPEN, RAMP, STAIR
from zztpp.fortress.site.scene import Scene
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.square_tiles.shapes import shape_of

from .picture.figures import Look, look_of
from .picture.military import draw_shots, draw_stations
from .picture.patch import Patch
from .picture.perils import draw_perils
from .picture.plans import draw_marks, draw_rooms
from .picture.terrain import DARK_GREY, GREY, draw_terrain, draw_undug

ITEM_COLOURS = {"ooze": 0x0A}
"""The kinds of item that do not take the colour of their material."""
WORKSHOP, WORKSHOP_WASH = "┌│└─ ─┐│┘", 0x342C24
"""A workshop's cells run down each column in turn."""
PLAN_COLOUR, FIND_COLOUR, ARTIFACT_COLOUR = 0x30, 0x6F, 0x5E
UNDER_A_DWARF = 0x040404
"""This wash makes a dwarf stand out from any floor."""


def fort_patch(fort: Fort, z: int, area: Rect, phase: int, looks: dict[int, Look]) -> Patch:
    """Draw part of a level as a fortress's overseer sees it. `looks` keeps creatures' looks by id."""
    patch = Patch(fort.ground, z, area)
    draw_terrain(fort, patch, phase)
    draw_undug(fort, patch)
    draw_rooms(fort, patch)
    draw_stations(fort, patch)
    draw_marks(fort, patch)
    _draw_items(fort, patch, covered=_draw_buildings(fort, patch, plans_too=True))
    draw_perils(fort, patch, phase)
    draw_shots(fort, patch)
    _draw_creatures(fort, patch, looks)
    return patch


def explored_patch(
    scene: Scene, z: int, area: Rect, phase: int, visible: Collection[int], seen: Collection[int]
) -> Patch:
    """Draw part of a level as an adventurer sees it.

    What was only seen before is grey, and has nothing on it but its buildings and its finds.
    """
    patch = Patch(scene.ground, z, area)
    tiles, out_of_sight = patch.tiles, ~patch.among(visible)
    unknown = out_of_sight & ~patch.among(seen)
    patch.hidden = out_of_sight
    draw_terrain(scene, patch, phase)
    patch.hidden = unknown
    covered = _draw_buildings(scene, patch, plans_too=False)
    patch.hidden = out_of_sight
    tiles.colours[out_of_sight] = tiles.washes[out_of_sight] = tiles.depths[out_of_sight] = 0
    tiles.colours[out_of_sight & ~unknown] = DARK_GREY
    _draw_items(scene, patch, covered)
    _draw_finds(scene, patch, known=~unknown)
    draw_perils(scene, patch, phase)
    draw_shots(scene, patch)
    _draw_creatures(scene, patch, {})
    return patch


def _building_looks(scene: Scene, building: Building) -> list[tuple[str, int]]:
    """Give the glyph and colour of each cell of a building, or none if the terrain shows it already."""
    raws, facts = scene.raws, building_kind(scene.raws, building.kind)
    blueprint = raws.buildings.get(building.kind)
    glyph = blueprint.glyph if blueprint else GLYPHS[facts.glyph]
    colour = COLOURS[raws.all_materials[building.pieces[0].material].colour] if building.pieces else 0x0C
    looks = [(glyph, GREY if colour == DARK_GREY else colour)] * len(building.cells)
    if _is_workshop(scene, building):
        looks = [(glyph, 0x0E) if line == " " else (line, GREY) for line in WORKSHOP]
    if not building.built:
        return [(glyph, PLAN_COLOUR) for glyph, _ in looks]
    if draw := rule_of(drawn, raws, building.kind):
        return [
            draw(scene, building, cell, glyph) for cell, (glyph, _) in zip(building.cells, looks, strict=True)
        ]
    return looks if facts.terrain is None else []


def _is_workshop(scene: Scene, building: Building) -> bool:
    blueprint = scene.raws.buildings.get(building.kind)
    return blueprint is not None and blueprint.size > 1 and len(building.cells) == len(WORKSHOP)


def _draw_buildings(scene: Scene, patch: Patch, plans_too: bool) -> set[int]:
    """Return the cells whose items are hidden. With `plans_too`, a plan shows even on what is unseen."""
    in_view = {cell: (row, column) for column, row, cell in patch.places(patch.among(scene.buildings.at))}
    tiles, fluid, covered = patch.tiles, scene.ground.fluid, set[int]()
    for building in dict.fromkeys(map(scene.buildings.at.__getitem__, in_view)):
        is_area = building_kind(scene.raws, building.kind).is_area
        if (building.built and not is_area) or (plans_too and not building.built):
            covered.update(building.cells)
        # A stockpile counts as built from the first, even on rock that is only marked to be dug.
        always_shows = plans_too and (not building.built or building_kind(scene.raws, building.kind).is_zone)
        wash = WORKSHOP_WASH if building.built and _is_workshop(scene, building) else 0
        for cell, (glyph, colour) in zip(building.cells, _building_looks(scene, building), strict=False):
            if (at := in_view.get(cell)) and not fluid[cell] and (always_shows or not patch.hidden[at]):
                tiles.shapes[at], tiles.colours[at], tiles.depths[at] = (
                    shape_of(building.kind, glyph),
                    colour,
                    0,
                )
                if wash or colour >> 4:
                    tiles.washes[at] = wash
    return covered


def _draw_items(scene: Scene, patch: Patch, covered: Collection[int]) -> None:
    """Draw the top item on each tile. There may be thousands, so they go into the planes all at once."""
    raws, lying, tiles = scene.raws, scene.items.lying, patch.tiles
    laden = (scene.ground.planes.marks[patch.cells] & LADEN > 0) & ~patch.hidden & ~patch.among(covered)
    # Digging leaves a stone on a stair, which would hide the only way in.
    is_way = np.isin(scene.ground.planes.elements[patch.cells], (STAIR, RAMP)) & laden
    on_ways = (raws.items[lying[cell][-1].kind] for cell in patch.cells[is_way].tolist())
    laden[is_way] = [facts.goods != "stone" for facts in on_ways]
    items = [lying[cell][-1] for cell in patch.cells[laden].tolist()]
    shapes = {kind: shape_of(kind, facts.glyph) for kind, facts in raws.items.items()}
    colours = {name: COLOURS[material.colour] for name, material in raws.all_materials.items()}
    tiles.shapes[laden] = [shapes[item.kind] for item in items]
    tiles.colours[laden] = [ITEM_COLOURS.get(item.kind) or colours[item.material] for item in items]
    tiles.colours[laden & (scene.ground.planes.fluid[patch.cells] > 0)] |= 0x10


def _draw_finds(scene: Scene, patch: Patch, known: NDArray[np.bool_]) -> None:
    """What an adventurer has come for shows over any heap or workshop: an artifact, a journal, the dead."""
    raws, laden = scene.raws, scene.ground.planes.marks[patch.cells] & LADEN > 0
    for column, row, cell in patch.places(laden & known):
        if item := find_on(scene, cell):
            colour = FIND_COLOUR if item.treasure is None else ARTIFACT_COLOUR
            shade = colour >> 4 if patch.hidden[row, column] else colour
            patch.tiles.put(column, row, shape_of(item.kind, raws.items[item.kind].glyph), shade)


def find_on(scene: Scene, cell: int) -> Item | None:
    """Return the artifact that lies on a cell, or else a journal or the bones of one of the dead."""
    found = None
    for item in scene.items.lying.get(cell, ()):
        if item.treasure is not None:
            return item
        if not found and (item.notes or item.lines or item.mourned):
            found = item
    return found


def _draw_creatures(scene: Scene, patch: Patch, looks: dict[int, Look]) -> None:
    """Draw those on the level, and those that can be seen below it."""
    tiles, area = patch.tiles, patch.area
    near = [c for c in scene.creatures.values() if c.z <= patch.z and area.contains(c.x, c.y)]
    depths = tiles.depths.copy()
    for creature in sorted((one for one in near if not one.unseen), key=_prominence):
        column, row, depth = creature.x - area.left, creature.y - area.top, patch.z - creature.z
        is_under_the_eye = depth <= depths[row, column] and not scene.ground.marks[creature.cell] & HIDDEN
        is_swimming = depth == 1 and scene.ground.elements[creature.cell + scene.ground.up] == OPEN
        if not patch.hidden[row, column] and (not depth or is_under_the_eye or is_swimming):
            if creature.id not in looks:
                looks[creature.id] = look_of(scene, creature)
            tiles.put(column, row, *looks[creature.id])
            tiles.depths[row, column] = min(depth, 1)
            if creature.settler and not creature.settler.mind.is_raging:
                tiles.washes[row, column] = UNDER_A_DWARF


def _prominence(creature: Creature) -> tuple[int, bool, bool]:
    """Rank creatures for drawing. Where several share a place, the highest in rank is the one that shows."""
    return creature.z, creature.side == "hero" and not creature.tactic, creature.side != "wild"
