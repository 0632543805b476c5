"""Fonts and palettes, and which of them a world gets."""

import hashlib
from pathlib import Path

import pytest

from tests.ui.zzt.playing import world_bytes, zipped
from zztpp.formats import FormatError
from zztpp.formats.fonts import parse_ega_palette, parse_font_loader
from zztpp.storage.sources import open_world
from zztpp.ui.toolkit.font_palette import standard_looks
from zztpp.ui.zzt.world_assets import looks_of

DOWNLOADS = Path(__file__).parents[2] / "fixtures/downloads"
PROGRAM = b"\xb4\x4c\xcd\x21" * 1000


def loader(row, height=14, start=1442):
    header = b"\xeb\x47" + start.to_bytes(2, "little") + bytes([34, height, 0, 0]) + b"FONT MANIA"
    return header.ljust(start, b"\0") + bytes([row]) * 256 * height + b"$"


def test_the_samples_are_read():
    font = looks_of(open_world(DOWNLOADS / "comfont.zip"), pytest.fail).font
    assert hashlib.sha256(font).hexdigest().startswith("1721016b3c4ae12a")
    assert looks_of(open_world(DOWNLOADS / "pld.zip"), pytest.fail).palette == bytes.fromhex(
        "04141c 55c691 8dc604 7d08e2 4c4ca1 55811c eea559 916d24"
        "75890c 7dc65d 14a55d fa2014 61be5d 8dfa2c e2089d ffffde"
    )


def test_a_loader_says_where_its_glyphs_are_and_how_high():
    assert parse_font_loader(loader(7, height=16, start=900) + b"\x1a" * 300) == b"\7" * 4096


@pytest.mark.parametrize("data", [b"", PROGRAM, loader(1)[:-2], loader(1, height=0), loader(1, start=4)])
def test_a_bad_loader_is_refused(data):
    with pytest.raises(FormatError):
        parse_font_loader(data)


def test_a_pld_keeps_six_bits_of_a_level_and_ignores_what_follows():
    assert parse_ega_palette(b"\xff\x40\x15" * 64 + b"junk") == b"\xff\0\x55" * 16
    with pytest.raises(FormatError, match="needs 192"):
        parse_ega_palette(bytes(48))


@pytest.mark.parametrize(
    "files",
    [
        {"font.com": loader(1), "SETUP.COM": PROGRAM},
        {"FONT.COM": loader(1), "GAME.COM": PROGRAM},
        {"game.com": loader(1), "OTHER.CHR": b"\2" * 3584},
        {"GAME.COM": loader(2), "GAME.CHR": b"\1" * 3584},
        {"A.COM": loader(2), "B.CHR": b"\1" * 3584},
        {
            "A.COM": loader(2),
            "B.COM": loader(1),
            "GO.BAT": b"rem a game\r\n\r\n@.\\b.com\r\necho a\r\nc:\\zzt\\zzt game.zzt\r\na\r\n\x1a",
        },
    ],
)
def test_the_font_that_is_meant_for_the_world_is_used(tmp_path, files):
    source = open_world(zipped(tmp_path / "a.zip", {"GAME.ZZT": world_bytes(), **files}))
    assert looks_of(source, pytest.fail).font == b"\1" * 3584


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"SETUP.COM": PROGRAM}, ""),
        ({"A.COM": loader(1), "B.COM": loader(2)}, ""),
        ({"GAME.COM": PROGRAM}, "never run"),
        ({"FONT.COM": loader(1)[:3000]}, "damaged font"),
        ({"COLOURS.PLD": b"short"}, "not a .PLD"),
    ],
)
def test_otherwise_the_standard_looks_stay(tmp_path, files, complaint):
    source, said = open_world(zipped(tmp_path / "a.zip", {"GAME.ZZT": world_bytes(), **files})), []
    assert looks_of(source, said.append) == standard_looks()
    assert [complaint in line for line in said] == [True] * bool(complaint)
