"""Draws flames, the ash that they leave, and blighted crops."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.perils.blight import is_blighted
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.dice import scatter
from zztpp.fortress.site.map.terrain import FLOOR, GRASS, LADEN
from zztpp.fortress.site.scene import Scene
from zztpp.ui.fortress.colony.panels.additions import THE_GROUND, Symbol, in_legend
from zztpp.ui.toolkit.square_tiles.shapes import shape, shape_of

from .patch import Patch

FLAME, FLAME_GLYPH, FLAME_COLOURS, FLAME_WASHES = (
    "flame",
    "▲",
    (0x4E, 0x4C, 0x6E),
    (0xC03810, 0x902008, 0xE06010),
)
ASH_GLYPH, ASH_COLOUR, ASH_WASH = "∙", 0x08, 0x141414
BLIGHT_GLYPH, BLIGHT_COLOUR, BLIGHT_WASH = "τ", 0x5F, 0x3C2040


@in_legend(THE_GROUND)
def fire_and_blight(raws: Raws) -> Iterator[Symbol]:
    yield Symbol(FLAME, FLAME_GLYPH, FLAME_COLOURS[0], FLAME_WASHES[0])
    yield Symbol("ash", ASH_GLYPH, ASH_COLOUR, ASH_WASH)
    yield Symbol("blight", BLIGHT_GLYPH, BLIGHT_COLOUR, BLIGHT_WASH)


def draw_perils(scene: Scene, patch: Patch, phase: int) -> None:
    """Draw over the ground, the buildings and the items. `phase` makes the flames flicker."""
    tiles, fires, planes = patch.tiles, scene.fires, scene.ground.planes
    if fires.ashes:
        cells = [cell for cell, until in fires.ashes.items() if until > scene.world.now]
        bare = patch.among([cell for cell in cells if cell not in scene.buildings.at]) & ~patch.hidden
        bare &= np.isin(planes.elements[patch.cells], (FLOOR, GRASS)) & (planes.fluid[patch.cells] == 0)
        bare &= planes.marks[patch.cells] & LADEN == 0
        tiles.shapes[bare], tiles.colours[bare], tiles.washes[bare] = shape(ASH_GLYPH), ASH_COLOUR, ASH_WASH
    if isinstance(scene, Fort) and (blight := scene.colony.perils.blight):
        sick = patch.among([cell for cell in blight.tiles if is_blighted(scene, cell)])
        tiles.shapes[sick], tiles.colours[sick], tiles.washes[sick] = (
            shape(BLIGHT_GLYPH),
            BLIGHT_COLOUR,
            BLIGHT_WASH,
        )
    if fires.burning:
        # A fire on the level below shows through open space.
        below = [cell + scene.ground.up for cell in fires.burning]
        alight = (patch.among(fires.burning) | (patch.among(below) & (tiles.depths == 1))) & ~patch.hidden
        flicker = (scatter(phase % 997, patch.x, patch.y)[alight] * len(FLAME_COLOURS)).astype(int)
        tiles.shapes[alight] = shape_of(FLAME, FLAME_GLYPH)
        tiles.colours[alight], tiles.washes[alight] = (
            np.take(FLAME_COLOURS, flicker),
            np.take(FLAME_WASHES, flicker),
        )
