"""Making a picture into tiles, in a world's own font and palette.

Each cell of the picture and each tile that could stand there is summed up in the same few numbers: the colour
of each eighth of it, and how speckled that eighth is. A cell gets the tile whose numbers are nearest.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageEnhance

from zztpp.editor.model.board_edits import Spot, Thing
from zztpp.editor.model.catalogue import default_stat
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Tile
from zztpp.tiles.cp437 import encode
from zztpp.zzt.state.kinds import COLOUR_NAMES, Kind

Numbers = NDArray[np.float32]
Indexes = NDArray[np.intp]

GLYPH_WIDTH, GLYPH_HEIGHT, STEADY_COLOURS = 8, 14, 128
BANDS, HALVES = 4, 2
"""A cell is cut into this many parts, down and across."""
CHANNEL_WEIGHTS = np.array([0.55, 0.77, 0.4], np.float32)
"""The eye notices an error in green most, and in blue least."""
SPECKLE_WEIGHT = 0.45
"""At 0, a shade of two clashing colours would do as well as the plain colour that it averages to."""
BLOCKS = encode("▀▄▌▐")
LEAST_GAIN = 0.15
"""An object has to bring its cell this much nearer to be worth a stat."""
ADJUSTMENT_STEP = 1.15
CELLS_AT_ONCE, OPAQUE = 1024, 128
RUN_BYTES, LONGEST_RUN = 3, 255


class Fit(Enum):
    WHOLE, CROPPED, STRETCHED = "whole", "cropped", "stretched"


class Material(Enum):
    """What a picture may be made of. Each includes those before it."""

    WALLS, BLOCKS, LETTERS = "walls", "blocks", "letters"


@dataclass(frozen=True)
class Options:
    fit: Fit = Fit.WHOLE
    material: Material = Material.BLOCKS
    objects: bool = False
    brightness: int = 0
    contrast: int = 0
    colour: int = 0


class Canvas(NamedTuple):
    """Where a picture is to go, and how its tiles will look."""

    game: GameFacts
    font: bytes
    palette: bytes
    width: int
    height: int
    wide: bool
    """Whether the game shows characters at twice the usual width."""


def _summary(pixels: NDArray[np.uint8]) -> Numbers:
    """Sum up cells, which are given as an array [cell, y, x, red or green or blue]."""
    count, height = pixels.shape[:2]
    levels = pixels.reshape(count, height, HALVES, -1, 3).astype(np.float32) * (CHANNEL_WEIGHTS / 255)
    tops = np.arange(BANDS) * height // BANDS
    areas = np.diff([*tops, height]).astype(np.float32)[:, None, None] * (GLYPH_WIDTH // HALVES)
    means, mean_squares = (
        np.add.reduceat(np.einsum("cyhxr->cyhr", values), tops, axis=1) / areas
        for values in (levels, levels**2)
    )
    speckle = np.sqrt(np.maximum(mean_squares - means**2, 0).sum(axis=3, keepdims=True))
    # The eye mixes light, which goes with the square of a level.
    return np.concatenate([np.sqrt(mean_squares), speckle * SPECKLE_WEIGHT], axis=3).reshape(count, -1)


class _Choices(NamedTuple):
    things: list[Thing]
    summaries: Numbers

    def nearest(self, cells: Numbers) -> Indexes:
        lengths = (self.summaries**2).sum(axis=1) / 2
        chunks = np.array_split(cells, len(cells) // CELLS_AT_ONCE + 1)
        return np.concatenate([(lengths - chunk @ self.summaries.T).argmin(axis=1) for chunk in chunks])

    def errors(self, cells: Numbers, chosen: Indexes) -> Numbers:
        errors: Numbers = ((cells - self.summaries[chosen]) ** 2).sum(axis=1)
        return errors


def _choices(canvas: Canvas, looks: list[tuple[Thing, int, int]]) -> _Choices:
    """Sum up things, each with its glyph and colour. Of those that look alike, only the first is kept."""
    things, glyphs, colours = zip(*looks, strict=True)
    masks = np.unpackbits(np.frombuffer(canvas.font, np.uint8)).reshape(256, -1, GLYPH_WIDTH)[list(glyphs)]
    attributes = np.array(colours)[:, None, None]
    rgb = np.frombuffer(canvas.palette, np.uint8).reshape(-1, 3)
    pixels = rgb[np.where(masks, attributes & 0x0F, attributes >> 4)]
    firsts: dict[bytes, int] = {}
    for index, cell in enumerate(pixels):
        firsts.setdefault(cell.tobytes(), index)
    kept = list(firsts.values())
    return _Choices([things[index] for index in kept], _summary(pixels[kept]))


@lru_cache(maxsize=4)
def _tiles(canvas: Canvas, material: Material) -> _Choices:
    game, elements = canvas.game, canvas.game.elements
    shades = Kind.SOLID, Kind.NORMAL, Kind.BREAKABLE, *game.patterns[: game.patterns.index(Kind.EMPTY)]
    looks = [(Thing(Tile()), ord(" "), 0x0F)]
    for element in dict.fromkeys(shades):
        looks += [(Thing(Tile(element, c)), elements.glyph[element], c) for c in range(STEADY_COLOURS)]
    glyphs = {Material.WALLS: b"", Material.BLOCKS: BLOCKS, Material.LETTERS: b" " + bytes(range(256))}
    for element in range(game.first_text, game.first_text + len(COLOUR_NAMES)):
        looks += [
            (Thing(Tile(element, glyph)), glyph, elements.text_colour(element)) for glyph in glyphs[material]
        ]
    return _choices(canvas, looks)


def _objects(canvas: Canvas) -> _Choices:
    looks = []
    for glyph in BLOCKS:
        stat = default_stat(canvas.game, Kind.OBJECT)
        stat.p1 = glyph
        looks += [(Thing(Tile(Kind.OBJECT, colour), stat), glyph, colour) for colour in range(STEADY_COLOURS)]
    return _choices(canvas, looks)


def _fitted(picture: Image.Image, canvas: Canvas, fit: Fit) -> Image.Image:
    """Scale a picture to the pixels of the canvas's cells. What it does not cover is transparent."""
    shown_width = GLYPH_WIDTH * (2 if canvas.wide else 1)
    shown, glyph_height = (canvas.width * shown_width, canvas.height * GLYPH_HEIGHT), len(canvas.font) // 256
    width, height = canvas.width, canvas.height
    if picture.size == (width * shown_width, height * glyph_height):
        fit = Fit.STRETCHED  # It was drawn for these very cells.
    scales = shown[0] / picture.width, shown[1] / picture.height
    if fit is Fit.WHOLE:
        width, height = (
            max(round(cells * min(scales) / scale), 1)
            for cells, scale in zip((width, height), scales, strict=True)
        )
    across, down = (scale / max(scales) if fit is Fit.CROPPED else 1 for scale in scales)
    box = [
        side * (1 + way * share) / 2
        for way in (-1, 1)
        for side, share in zip(picture.size, (across, down), strict=True)
    ]
    part = picture.resize(
        (width * GLYPH_WIDTH, height * glyph_height), Image.Resampling.BOX, (box[0], box[1], box[2], box[3])
    )
    whole = Image.new("RGBA", (canvas.width * GLYPH_WIDTH, canvas.height * glyph_height))
    whole.paste(
        part, ((canvas.width - width) // 2 * GLYPH_WIDTH, (canvas.height - height) // 2 * glyph_height)
    )
    return whole


def _adjusted(picture: Image.Image, options: Options) -> Image.Image:
    for enhancer, steps in (
        (ImageEnhance.Brightness, options.brightness),
        (ImageEnhance.Contrast, options.contrast),
        (ImageEnhance.Color, options.colour),
    ):
        picture = enhancer(picture).enhance(ADJUSTMENT_STEP**steps) if steps else picture
    return picture


def _shorten(chosen: Indexes, cells: Numbers, tiles: _Choices, most_runs: int) -> None:
    """Give runs of tiles to their left neighbours, those that lose least first, until few enough are left."""
    while (excess := len(starts := np.flatnonzero(np.diff(chosen, prepend=-1))) - max(most_runs, 1)) > 0:
        ends = np.append(starts[1:], len(chosen))
        neighbours = np.repeat(chosen[starts - 1], ends - starts)
        losses = np.add.reduceat(tiles.errors(cells, neighbours) - tiles.errors(cells, chosen), starts)
        for run in np.sort(np.argsort(losses[1:])[: excess // 2 + 1] + 1):
            chosen[starts[run] : ends[run]] = chosen[starts[run] - 1]


def things_of(
    picture: Image.Image, canvas: Canvas, options: Options, spare_stats: int, spare_bytes: int
) -> dict[Spot, Thing]:
    """Make a picture into things, at spots that count from 0,0. A transparent cell gets none.

    They need no more than the spare stats and bytes, even if that costs some detail.
    """
    fitted = _adjusted(_fitted(picture, canvas, options.fit), options)
    opaque = (
        np.asarray(fitted.getchannel("A").resize((canvas.width, canvas.height), Image.Resampling.BOX))
        >= OPAQUE
    )
    on_black = Image.alpha_composite(Image.new("RGBA", fitted.size, "black"), fitted).convert("RGB")
    rows = np.asarray(on_black).reshape(canvas.height, -1, canvas.width, GLYPH_WIDTH, 3)
    if not opaque.any():
        return {}
    cells, tiles = _summary(rows.swapaxes(1, 2)[opaque]), _tiles(canvas, options.material)
    chosen = tiles.nearest(cells)
    # An object may split a run, and so may each end of a row.
    object_bytes = canvas.game.layout.stat_bytes + 2 * RUN_BYTES
    spare_bytes -= RUN_BYTES * (2 * canvas.height + len(cells) // LONGEST_RUN)
    most_objects = max(min(spare_stats, spare_bytes // 2 // object_bytes), 0) if options.objects else 0
    _shorten(chosen, cells, tiles, (spare_bytes - most_objects * object_bytes) // RUN_BYTES)
    things = [tiles.things[index] for index in chosen]
    if most_objects:
        objects = _objects(canvas)
        better = objects.nearest(cells)
        gains = tiles.errors(cells, chosen) - objects.errors(cells, better)
        for cell in np.argsort(-gains)[:most_objects]:
            if gains[cell] > LEAST_GAIN:
                things[cell] = objects.things[better[cell]]
    return {(x, y): thing for (y, x), thing in zip(np.argwhere(opaque).tolist(), things, strict=True)}
