"""The shapes that a square tile can show, at any size: the font's glyphs, and drawings of our own."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.font_palette import GLYPH_COUNT, Pixels, standard_looks

Cover = NDArray[np.float64]
"""How much of each pixel [row, column] is ink, from 0 to 1."""
JOINING = range(0xB0, 0xE0)
"""The glyphs that reach the edges of their cell to meet their neighbours: shades, lines and blocks."""
INKED_ROWS, LEFT_MARGIN = slice(1, 13), 1
"""A letter is cut to these rows and given a margin to match the one at its right, before it is stretched."""


class Drawing(NamedTuple):
    name: str
    glyph: int
    """What stands for it in text."""
    mask: Pixels


@cache
def _drawings() -> list[Drawing]:
    text = (files("zztpp.ui.toolkit") / "data" / "tiles.txt").read_text("utf-8")
    drawings = []
    for paragraph in text.strip().split("\n\n")[1:]:
        heading, *rows = paragraph.splitlines()
        mask = np.array([[dot == "#" for dot in row] for row in rows], np.uint8)
        drawings.append(Drawing(heading[2:], GLYPHS.index(heading[0]), mask))
    return drawings


@cache
def shape(name: str) -> int:
    """Return the number of a glyph, or of a drawing in data/tiles.txt."""
    if len(name) == 1:
        return GLYPHS.index(name)
    return GLYPH_COUNT + [drawing.name for drawing in _drawings()].index(name)


@cache
def shape_of(name: str, glyph: str) -> int:
    """Return the drawing of a thing, unless it has none or a mod has given the thing another glyph.

    A thing that changes its glyph, as a lever does, can have a drawing for each.
    """
    looks = [(drawing.name, GLYPHS[drawing.glyph]) for drawing in _drawings()]
    return GLYPH_COUNT + looks.index((name, glyph)) if (name, glyph) in looks else shape(glyph)


@cache
def plain_glyphs() -> NDArray[np.int64]:
    """Return the glyph that stands for each shape in text."""
    return np.array([*range(GLYPH_COUNT), *(drawing.glyph for drawing in _drawings())])


def _doubled(mask: Pixels) -> Pixels:
    """Double a mask's size, and fill in the steps of its diagonals so that they stay smooth."""
    padded = np.pad(mask, 1, "edge")
    up, down, left, right = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
    at_a_corner = (up != down) & (left != right)
    doubled = np.empty((2 * mask.shape[0], 2 * mask.shape[1]), np.uint8)
    for row, vertical in enumerate((up, down)):
        for column, horizontal in enumerate((left, right)):
            doubled[row::2, column::2] = np.where(at_a_corner & (vertical == horizontal), vertical, mask)
    return doubled


def resized(mask: Pixels, width: int, height: int) -> Cover:
    """Stretch a mask to any size. Each new pixel is the mean of the area that it covers."""
    rows, columns = mask.shape
    across = mask.repeat(width, axis=1).reshape(rows, width, columns).mean(axis=2)
    cover: Cover = across.repeat(height, axis=0).reshape(height, rows, width).mean(axis=1)
    return cover


@cache
def cover_of(number: int, side: int) -> Cover:
    """Draw a shape in a square of this many pixels."""
    if number >= GLYPH_COUNT:
        return resized(_drawings()[number - GLYPH_COUNT].mask, side, side)
    mask = standard_looks().masks[number]
    if number in JOINING:
        return resized(np.pad(mask, ((0, 0), (3, 3)), "edge"), side, side)
    letter = np.pad(mask[INKED_ROWS], ((0, 0), (LEFT_MARGIN, 0)))
    return resized(_doubled(letter), side, side)


@cache
def badge_cover(glyph: int, side: int) -> Cover:
    """Draw a glyph as large as fits in a small square."""
    mask = standard_looks().masks[glyph]
    rows, columns = np.nonzero(mask)
    inked = mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    spare = max(inked.shape[0] - inked.shape[1], 0) // 2
    return np.pad(resized(np.pad(inked, ((0, 0), (spare, spare))), side - 2, side - 2), 1)
