"""The world map as a picture."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageDraw

from zztpp.fortress.dice import Floats, smooth_noise
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.fractals import blurred
from zztpp.fortress.worldgen.records import BIOMES, SEA_LEVEL, Land, Water
from zztpp.ui.toolkit.font_palette import Pixels

SIDE = 1024
GROUND = {
    "ocean": (196, 186, 140),
    "mountain": (142, 132, 124),
    "glacier": (236, 244, 250),
    "tundra": (186, 196, 188),
    "swamp": (84, 116, 86),
    "taiga": (58, 104, 84),
    "forest": (56, 118, 56),
    "jungle": (24, 104, 44),
    "desert": (226, 200, 136),
    "hills": (150, 160, 88),
    "grassland": (160, 184, 96),
}
DEEP, SHALLOW, FRESH, SNOW = (16, 38, 84), (62, 122, 170), (58, 120, 200), (250, 250, 252)
SNOW_LINE = 345


def _enlarged(field: Floats, side: int) -> Floats:
    return np.asarray(
        Image.fromarray(field.astype(np.float32)).resize((side, side), Image.Resampling.BICUBIC)
    )


def _relief(land: Land, scale: int) -> Pixels:
    """Paint the land and the sea, lit from the north-west, with `scale` pixels to a square."""
    side = land.size * scale
    y, x = np.indices((side, side))
    height = _enlarged(land["elevation"] + 0.5, side)
    grain = smooth_noise(land.detail_seed, x, y, scale * 0.7)
    height = height + grain * np.clip((height - SEA_LEVEL) / 60, 0.3, 4)
    # A square's edges are ruffled, so that biomes do not meet in steps.
    ruffled = (axis + scale * 0.6 * smooth_noise(seed, x, y, scale * 0.9) for seed, axis in enumerate((y, x)))
    row, column = (np.clip(axis // scale, 0, land.size - 1).astype(int) for axis in ruffled)
    ground = np.array([GROUND[biome] for biome in BIOMES], float)[land["biome"]]
    soft = np.stack([_enlarged(blurred(ground[..., channel]), side) for channel in range(3)], axis=-1)
    colour = (ground[row, column] + soft) / 2
    snow = np.clip((height - SNOW_LINE) / 30, 0, 1)[..., None]
    south, east = np.gradient(height)
    light = np.clip(1 + (south + east) * scale / 60 * (land.size / 129) ** 0.7, 0.55, 1.3)[..., None]
    colour = (colour * (1 - snow) + np.array(SNOW) * snow) * light
    colour[(_enlarged((land["water"] == Water.LAKE) * 1.0, side) + grain * 0.1) > 0.45] = FRESH
    shoal = np.clip(height / SEA_LEVEL, 0, 1)[..., None] ** 3
    sea = np.array(DEEP) * (1 - shoal) + np.array(SHALLOW) * shoal
    return np.asarray(np.clip(np.where(height[..., None] < SEA_LEVEL, sea, colour), 0, 255), np.uint8)


def chart(world: World) -> Pixels:
    """Paint the world with its rivers and sites."""
    land = world.land
    scale = SIDE // (land.size - 1)
    image = Image.fromarray(_relief(land, scale))
    pen = ImageDraw.Draw(image)
    rows, columns = np.indices((land.size, land.size))
    bends = np.array([0.6 * smooth_noise(seed, rows, columns, 1.7) for seed in (1, 2)])

    def middle(square: int) -> Floats:
        x, y = land.xy(square)
        return np.asarray((np.array([x, y]) + 0.5 + bends[:, y, x]) * scale)

    for river in land.rivers:
        squares = [*river.squares, land.at("downstream", river.squares[-1])]
        points = np.array([middle(square) for square in squares])
        points[1:-1] = points[1:-1] / 2 + (points[:-2] + points[2:]) / 4
        for square, start, end in zip(squares, points.tolist(), points[1:].tolist(), strict=False):
            flow = land.at("river_flow", square) / land.size / 20
            pen.line([*start, *end], FRESH, width=min(1 + int(flow**0.5), 4))
    for site in world.history.sites:
        colour = site.facts.chart_colour if site.ruined is None else "gray"
        corners = 3 if site.owner is None else 4
        pen.regular_polygon((*middle(site.square).tolist(), 6), corners, 0, colour, "black")
    return np.asarray(image)
