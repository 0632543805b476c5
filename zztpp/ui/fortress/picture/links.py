"""Draws the links of the lever, the plate or the machine that is pointed at."""

from __future__ import annotations

from zztpp.fortress.site.buildings.signals import linked_with
from zztpp.fortress.site.scene import Scene
from zztpp.ui.toolkit.square_tiles.shapes import shape

from .patch import Patch

LINKED_COLOUR, LINKED_WASH, WIRE_WASH = 0x5F, 0x9030A0, 0x4C1C58
WIRE = "∙"


def draw_links(scene: Scene, patch: Patch, cell: int) -> None:
    """A dotted line leads to each. One on another level shows as an arrow, up or down."""
    if not (building := scene.buildings.at.get(cell)):
        return
    others, tiles, area = linked_with(scene, building), patch.tiles, patch.area

    def light(x: int, y: int, wash: int, glyph: str = "") -> None:
        if area.contains(x, y):
            at = y - area.top, x - area.left
            tiles.colours[at], tiles.washes[at], tiles.depths[at] = LINKED_COLOUR, wash, 0
            if glyph:
                tiles.shapes[at] = shape(glyph)

    for other in others:
        east, south = other.x - building.x, other.y - building.y
        length = max(abs(east), abs(south))
        for step in range(1, length):
            x, y = building.x + round(east * step / length), building.y + round(south * step / length)
            there = scene.ground.cell(x, y, patch.z)
            if there not in scene.buildings.at and not any(scene.creatures.seen_at(there)):
                light(x, y, WIRE_WASH, WIRE)
    for other in others:
        for x, y, z in map(scene.ground.place_of, other.cells):
            light(x, y, LINKED_WASH, "" if z == patch.z else "▲" if z > patch.z else "▼")
