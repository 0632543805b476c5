"""Pixels as image files."""

from __future__ import annotations

import io
from pathlib import Path

import pygame

from .files import write_file
from .looks import Pixels


def write_png(file: Path, picture: Pixels) -> None:
    """`picture` is [y, x, red or green or blue]."""
    stream = io.BytesIO()
    pygame.image.save(pygame.surfarray.make_surface(picture.swapaxes(0, 1)), stream, "png")
    write_file(file, stream.getvalue())
