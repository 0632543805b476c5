"""Pixels as image files."""

from __future__ import annotations

import io
from pathlib import Path

from .files import write_file
from .looks import Pixels


def write_png(file: Path, picture: Pixels) -> None:
    """`picture` is [y, x, red or green or blue]."""
    from PIL import Image  # Start-up does not need it.

    stream = io.BytesIO()
    Image.fromarray(picture).save(stream, "png")
    write_file(file, stream.getvalue())
