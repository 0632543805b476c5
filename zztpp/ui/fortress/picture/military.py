"""Draws the refuge, the squads' posts, and bolts in flight."""

from __future__ import annotations

from itertools import pairwise

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.scene import Scene
from zztpp.ui.toolkit.square_tiles.shapes import shape

from .patch import Patch

REFUGE_WASH, POST_WASH, MUSTER_WASH = 0x14483C, 0x702820, 0x583810
POST_GLYPH, MUSTER_GLYPH, POST_COLOUR = "►", "‼", 0x0E
BOLT_COLOUR, TRAIL_COLOUR = 0x0F, 0x0E
FLIGHT_TICKS, TRAIL_TICKS = 5, 15
"""A bolt is shown flying for so long. Its trail stays longer, so that a fast game shows it too."""


def draw_stations(fort: Fort, patch: Patch) -> None:
    """A room keeps its own wash inside the refuge, but for the time of the alarm."""
    military, tiles = fort.colony.military, patch.tiles
    if military.refuge:
        inside = (
            patch.among(military.refuge) & ~patch.hidden & (fort.ground.planes.components[patch.cells] > 0)
        )
        tiles.washes[inside if fort.colony.alarm else inside & ~patch.among(fort.rooms.at)] = REFUGE_WASH
    for squad in military.squads.values():
        for cells, glyph, wash in (
            ([squad.muster], MUSTER_GLYPH, MUSTER_WASH),
            (squad.points, POST_GLYPH, POST_WASH),
        ):
            for x, y, z in map(fort.ground.place_of, cells):
                if z == patch.z and patch.area.contains(x, y):
                    column, row = x - patch.area.left, y - patch.area.top
                    tiles.put(column, row, shape(glyph), POST_COLOUR)
                    tiles.washes[row, column] = wash


def _streak(across: int, down: int) -> str:
    if across and down:
        return "\\" if across == down else "/"
    return "─" if across else "│"


def draw_shots(scene: Scene, patch: Patch) -> None:
    """Draw each new shot as a streak, on its own level and on those above."""
    for moment, flight in scene.creatures.shots:
        age = scene.world.now - moment
        if age > TRAIL_TICKS:
            continue
        places = [scene.ground.place_of(cell) for cell in flight]
        flown = len(places) * (age + 1) // FLIGHT_TICKS
        for number, ((x, y, z), (u, v, _)) in enumerate(pairwise(places[: flown + 1]), start=1):
            column, row = x - patch.area.left, y - patch.area.top
            if 0 <= patch.z - z <= 1 and patch.area.contains(x, y) and not patch.hidden[row, column]:
                is_head = number == flown
                patch.tiles.put(
                    column, row, shape(_streak(u - x, v - y)), BOLT_COLOUR if is_head else TRAIL_COLOUR
                )
