"""Pixels as image files."""

from __future__ import annotations

import io
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image

from zztpp.storage.files import write_file
from zztpp.tiles import CellScreen

from .font_palette import Looks, Pixels
from .showing.shown_screen import cells_a_character

SHORTEST_GIF_FRAME, LONGEST_GIF_FRAME = 0.02, 60.0
"""These are in seconds. Viewers slow a shorter frame down."""
GIF_END = b";"


def _write(file: Path, image: Image.Image) -> None:
    stream = io.BytesIO()
    image.save(stream, "png")
    write_file(file, stream.getvalue())


def _paletted(numbers: Pixels, looks: Looks) -> Image.Image:
    image = Image.fromarray(numbers)
    image.putpalette(looks.palette)
    return image


def write_png(file: Path, picture: Pixels) -> None:
    """Write a PNG from an array [y, x, red or green or blue]."""
    _write(file, Image.fromarray(picture))


def write_numbers(file: Path, numbers: Pixels, looks: Looks) -> None:
    """Write a PNG from an array [y, x] of each pixel's place in the palette."""
    _write(file, _paletted(numbers, looks))


def write_gif(file: Path, frames: Iterable[tuple[CellScreen, float]], looks: Looks) -> None:
    """Write screens, each with its seconds. Only what changes is kept, already encoded, to spare memory."""
    parts: list[bytes] = []
    written: Pixels | None = None
    owed = 0.0

    def add(pixels: Pixels, seconds: float) -> None:
        nonlocal written, owed
        if written is None:
            parts.extend(
                GifImagePlugin.getheader(_paletted(pixels, looks), info={"loop": 0, "optimize": False})[0]
            )
        changed = np.ones(pixels.shape, bool) if written is None else pixels != written
        changed[0, 0] |= not changed.any()  # A frame needs at least one pixel.
        top, bottom = np.flatnonzero(changed.any(axis=1))[[0, -1]].tolist()
        left, right = np.flatnonzero(changed.any(axis=0))[[0, -1]].tolist()
        part = _paletted(pixels[top : bottom + 1, left : right + 1], looks)
        # A GIF counts in hundredths of a second. What rounding takes from one frame goes to the next.
        hundredths = round((seconds + owed) * 100)
        owed += seconds - hundredths / 100
        parts.extend(GifImagePlugin.getdata(part, (left, top), duration=hundredths * 10))
        written = pixels

    held, held_for = None, 0.0
    for screen, seconds in frames:
        if held is None or held_for >= SHORTEST_GIF_FRAME:
            pixels = looks.colour_numbers(screen).repeat(cells_a_character(screen), axis=1)
            if held is not None and (held_for > LONGEST_GIF_FRAME or not np.array_equal(pixels, held)):
                add(held, held_for)
                held_for = 0.0
            held = pixels
        held_for += seconds
    if held is not None:
        add(held, held_for + 1)
    write_file(file, b"".join(parts) + GIF_END)
