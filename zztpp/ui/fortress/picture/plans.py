"""Draws what the player has laid out: rooms, marks, and what the tool in hand would do."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.rooms import records
from zztpp.fortress.colony.work.prospects import Outlook, Prospect
from zztpp.fortress.colony.work.table import marking_of
from zztpp.fortress.site.map.terrain import FLOOR
from zztpp.ui.toolkit.square_tiles.shapes import shape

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
PREVIEWS = {
    Outlook.READY: (0x2F, 0x249030),
    Outlook.WAITS: (0x3F, 0x1C7088),
    Outlook.REFUSED: (0x4F, 0x601816),
}
"""By outlook, the colour and the wash of a tile under the tool."""
WALLS = [shape(name) for name in ("rock", "soil", "masonry", "smooth wall", "engraved wall")]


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


def draw_preview(patch: Patch, prospects: Mapping[int, Prospect]) -> None:
    for outlook, (colour, wash) in PREVIEWS.items():
        cells = [cell for cell, prospect in prospects.items() if prospect.outlook is outlook]
        _tint(patch, patch.among(cells), colour, wash)
