"""Reading the pictures that are made into boards."""

from __future__ import annotations

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from zztpp.storage.files import FileProblem, Place, read_file

PICTURE_FORMATS = {
    ".PNG": "PNG",
    ".JPG": "JPEG",
    ".JPEG": "JPEG",
    ".GIF": "GIF",
    ".BMP": "BMP",
    ".PCX": "PCX",
    ".WEBP": "WEBP",
}
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 2048
"""A larger picture is shrunk as it is read. No board has that many pixels."""
TOO_LARGE = f"over the limit of {MOST_PIXELS // 1_000_000} million pixels"


def read_picture(file: Place) -> Image.Image:
    """Return a picture in red, green, blue and opacity, the right way up."""
    data = read_file(file)
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=[*PICTURE_FORMATS.values()])
            if opened.width * opened.height > MOST_PIXELS:
                raise FileProblem(file, TOO_LARGE)
            opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):  # Converting 16 bits of grey would clip them to white.
                picture = picture.convert("I").point(lambda level: level / 256)
            picture = picture.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise FileProblem(file, TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise FileProblem(file, "not a PNG, JPEG, GIF, BMP, PCX or WebP picture") from error
    # Pillow's decoders report damage with errors of many kinds.
    except (OSError, ValueError, SyntaxError, EOFError, TypeError) as error:
        raise FileProblem(file, f"a damaged picture: {error}") from error
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return picture
