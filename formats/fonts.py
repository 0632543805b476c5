"""Fonts and palettes as they come with worlds.

A font is read as a byte for each row, glyph after glyph. A palette is read as red, green and blue, from 0 to
255, for each of the 16 text colours.
"""

from __future__ import annotations

from construct import Const, ConstructError, Int8ul, Int16ul, Padding, Struct

from zztpp.formats.records import FormatError

GLYPH_COUNT, FONT_HEIGHTS = 256, range(8, 33)
TEXT_COLOURS, EGA_COLOURS, BRIGHTEST_VGA_LEVEL = 16, 64, 63
EGA_REGISTERS = (0, 1, 2, 3, 4, 5, 20, 7, *range(56, 64))
"""Where the 16 text colours stand in a palette of all 64."""

_FONT_MANIA = Struct(
    Padding(2), "glyphs_at" / Int16ul, Padding(1), "height" / Int8ul, Padding(2), Const(b"FONT MANIA")
)


class NotALoader(FormatError):
    """A .COM file is some other program."""


def parse_font(data: bytes) -> bytes:
    """Read a .CHR file. Less than a row for each glyph at its end is junk, such as DOS's end-of-file mark."""
    height = len(data) // GLYPH_COUNT
    if height not in FONT_HEIGHTS:
        raise FormatError(f"not a font: it has {len(data):,} bytes, and an 8x14 font has 3,584")
    return data[: height * GLYPH_COUNT]


def parse_font_loader(data: bytes) -> bytes:
    """Read the font that lies inside a .COM program made by Font Mania."""
    try:
        header = _FONT_MANIA.parse(data)
    except ConstructError as error:
        raise NotALoader("not a Font Mania font, and programs are never run") from error
    if header.height not in FONT_HEIGHTS:
        raise FormatError(f"a font {header.height} rows high; the limits are 8 and {FONT_HEIGHTS[-1]}")
    start, end = header.glyphs_at, header.glyphs_at + header.height * GLYPH_COUNT
    if start < _FONT_MANIA.sizeof() or end > len(data):
        raise FormatError("a damaged font: its glyphs are not all there")
    return data[start:end]


def parse_palette(data: bytes) -> bytes:
    """Read a .PAL file of 16, 64 or 256 colours. Its levels are 0-63, as the VGA takes them, or 0-255."""
    if len(data) < 3 * TEXT_COLOURS or data.startswith((b"JASC", b"RIFF")):
        raise FormatError("not a VGA palette: that has 3 bytes for each of 16 colours")
    levels = _text_colours(data) if len(data) // 3 == EGA_COLOURS else data[: 3 * TEXT_COLOURS]
    return _from_vga(levels) if max(levels) <= BRIGHTEST_VGA_LEVEL else levels


def parse_ega_palette(data: bytes) -> bytes:
    """Read a .PLD file, which has the EGA's 64 colours. As on a VGA, only a level's low six bits count."""
    if len(data) < 3 * EGA_COLOURS:
        raise FormatError(f"not a .PLD palette: it has {len(data)} bytes, and needs {3 * EGA_COLOURS}")
    return _from_vga(_text_colours(data))


def _text_colours(all_colours: bytes) -> bytes:
    return b"".join(all_colours[3 * register : 3 * register + 3] for register in EGA_REGISTERS)


def _from_vga(levels: bytes) -> bytes:
    return bytes((level & BRIGHTEST_VGA_LEVEL) * 255 // BRIGHTEST_VGA_LEVEL for level in levels)
