"""Draws what the player has laid out: rooms, marks, and what the tool in hand would do."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import numpy as np

from zztpp.fortress.colony.blueprints.laying_out import Layout, awaited, cells_of
from zztpp.fortress.colony.blueprints.records import OPEN, RAMP, STAIR, WALL, Fixture, Shape
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.roofs.spans import unsafe_as_planned
from zztpp.fortress.colony.rooms import records
from zztpp.fortress.colony.work.prospects import Outlook, Prospect
from zztpp.fortress.colony.work.table import marking_of
from zztpp.fortress.site.map.terrain import FLOOR
from zztpp.ui.toolkit.square_tiles.shapes import shape, shape_of

from .patch import Mask, Patch
from .terrain import UNDUG

ROOM_TINTS = {
    records.BEDROOM: (0x09, 0x1C2450),
    records.DINING_HALL: (0x0E, 0x463A14),
    records.TAVERN: (0x0C, 0x502414),
    records.TEMPLE: (0x0D, 0x401C48),
    records.HOSPITAL: (0x0B, 0x144040),
    records.BARRACKS: (0x04, 0x3C1018),
    records.TOMB: (0x05, 0x2A2434),
    records.JAIL: (0x03, 0x303030),
}
"""By the kind of room, the colour of its bare floor and the wash under all that is in it."""
OTHER_ROOM = 0x0A, 0x203C1C
MARK_COLOUR, MARK_WASH = 0x6E, 0x6A4A14
STAMPED_COLOUR, STAMPED_WASH, KEPT_COLOUR = 0x3F, 0x284858, 0x08
UNSAFE_COLOUR, UNSAFE_WASH = 0x4E, 0xC05810
PREVIEWS = {
    Outlook.READY: (0x2F, 0x249030),
    Outlook.WAITS: (0x3F, 0x1C7088),
    Outlook.UNSAFE: (UNSAFE_COLOUR, UNSAFE_WASH),
    Outlook.REFUSED: (0x4F, 0x601816),
}
"""By outlook, the colour and the wash of a tile under the tool."""
WALLS = [shape(name) for name in ("rock", "soil", "masonry", "smooth wall", "engraved wall")]
SHAPE_GLYPHS = {STAIR: "X", RAMP: "▲", OPEN: "_", WALL: "■"}
WORKSHOP_FRAME = "┌│└─ ─┐│┘"


def draw_rooms(fort: Fort, patch: Patch) -> None:
    tiles, ground = patch.tiles, fort.ground
    for column, row, cell in patch.places(patch.among(fort.rooms.at)):
        colour, wash = ROOM_TINTS.get(fort.rooms.at[cell].kind, OTHER_ROOM)
        if not ground.fluid[cell]:
            tiles.washes[row, column] = wash
            if ground.elements[cell] == FLOOR and cell not in fort.finishes:
                tiles.colours[row, column] = colour


def _tint(patch: Patch, where: Mask, colour: int, wash: int) -> None:
    """Colour some tiles. A wall would hide the colour, so it is drawn as thinly as undug rock."""
    tiles = patch.tiles
    tiles.shapes[where & np.isin(tiles.shapes, WALLS)] = UNDUG
    tiles.colours[where], tiles.washes[where], tiles.depths[where] = colour, wash, 0


def draw_marks(fort: Fort, patch: Patch) -> None:
    marked = patch.among(fort.jobs.marked)
    _tint(patch, marked, MARK_COLOUR, MARK_WASH)
    for column, row, cell in patch.places(marked):
        if glyph := marking_of(fort.jobs.marked[cell]).glyph:
            patch.tiles.shapes[row, column] = shape(glyph)
    for stamp in fort.colony.plans.stamps:
        later = {cell: wanted for cell, wanted in stamp.shapes.items() if cell not in stamp.ordered}
        covered = [cell for fixture in awaited(stamp) for cell in cells_of(fort, fixture)]
        _tint(patch, patch.among([*later, *covered]) & ~marked, STAMPED_COLOUR, STAMPED_WASH)
        draw_shapes_and_fixtures(fort, patch, later, awaited(stamp))
    # What is unsafe: where dust falls now, and where it would once the marks are dug.
    unsafe = unsafe_as_planned(fort, patch.cells[marked].tolist()) if marked.any() else []
    if unsafe or fort.colony.plans.sagging:
        _tint(patch, patch.among([*unsafe, *fort.colony.plans.sagging]), UNSAFE_COLOUR, UNSAFE_WASH)


def draw_shapes_and_fixtures(
    fort: Fort, patch: Patch, shapes: Mapping[int, Shape], fixtures: Iterable[Fixture]
) -> None:
    """Show what a blueprint would make of each tile, in the colours that the tile has already."""
    looks = {cell: shape(SHAPE_GLYPHS[wanted]) for cell, wanted in shapes.items() if wanted in SHAPE_GLYPHS}
    for fixture in fixtures:
        facts, cells = fort.raws.buildings[fixture.kind], cells_of(fort, fixture)
        lines = WORKSHOP_FRAME if facts.size > 1 else " " * len(cells)
        own = shape_of(fixture.kind, facts.glyph)
        looks |= {cell: own if line == " " else shape(line) for cell, line in zip(cells, lines, strict=False)}
    for column, row, cell in patch.places(patch.among(looks)):
        patch.tiles.shapes[row, column] = looks[cell]


def draw_blueprint(fort: Fort, patch: Patch, layout: Layout, prospects: Mapping[int, Prospect]) -> None:
    """Show a blueprint in hand. Rock that it leaves for walls is drawn as masonry, to show its plan."""
    draw_preview(patch, prospects)
    tiles, to_shape = patch.tiles, layout.stamp.shapes
    kept = patch.among([cell for cell in layout.wanted if cell not in prospects])
    tiles.shapes[kept], tiles.colours[kept], tiles.washes[kept] = shape("masonry"), KEPT_COLOUR, 0
    tiles.shapes[patch.among(to_shape)] = shape("·")
    draw_shapes_and_fixtures(
        fort, patch, to_shape, [one for one in layout.stamp.fixtures if not one.building]
    )


def draw_preview(patch: Patch, prospects: Mapping[int, Prospect]) -> None:
    for outlook, (colour, wash) in PREVIEWS.items():
        cells = [cell for cell, prospect in prospects.items() if prospect.outlook is outlook]
        _tint(patch, patch.among(cells), colour, wash)
