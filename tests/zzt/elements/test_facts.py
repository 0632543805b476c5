"""What all 54 elements look like, and how each takes being walked into, pushed, shot and left in the dark."""

import pytest

from tests.scenes import LEGEND, picture, piece, scene

# In the order of their ids: glyph, then Destructible, Pushable, Walkable and Visible in the dark.
TABLE = [
    ".",
    "32",
    "PW",
    "E",
    "32",
    "-",
    "τ",
    "32",
    "-",
    "M",
    "32",
    "-",
    "@",
    "2",
    "DPV",
    "ä",
    "132",
    "P",
    "¥",
    "157",
    "V",
    "♦",
    "4",
    "DP",
    "K",
    "12",
    "P",
    "D",
    "10",
    "-",
    "Φ",
    "232",
    "P",
    "P",
    "240",
    "V",
    "U",
    "79",
    "-",
    "X",
    "11",
    "P",
    "⌂",
    "127",
    "-",
    "*",
    "179",
    "-",
    "↻",
    "179",
    "-",
    "↺",
    "92",
    "-",
    "°",
    "248",
    "D",
    "~",
    "176",
    "-",
    "♣",
    "176",
    "-",
    "#",
    "219",
    "-",
    "=",
    "178",
    "-",
    "%",
    "177",
    "-",
    "O",
    "254",
    "P",
    "↕",
    "18",
    "-",
    "↔",
    "29",
    "-",
    ":",
    "178",
    "W",
    "I",
    "32",
    "-",
    "W",
    "206",
    "-",
    ">",
    "41",
    "-",
    "+",
    "208",
    "-",
    "/",
    "42",
    "-",
    "═",
    "205",
    "-",
    "B",
    "153",
    "DP",
    "R",
    "5",
    "DP",
    "☻",
    "0",
    "-",
    "J",
    "42",
    "-",
    "S",
    "94",
    "-",
    "G",
    "24",
    "-",
    "►",
    "16",
    "-",
    "L",
    "234",
    "DP",
    "T",
    "227",
    "DP",
    "║",
    "186",
    "-",
    "H",
    "233",
    "D",
    "s",
    "79",
    "D",
    "?",
    "32",
    "-",
    "1",
    "120",
    "-",
    "2",
    "120",
    "-",
    "3",
    "120",
    "-",
    "4",
    "120",
    "-",
    "5",
    "120",
    "-",
    "6",
    "120",
    "-",
    "7",
    "120",
    "-",
]
SYMBOLS = TABLE[::3]
GLYPHS = dict(zip(SYMBOLS, map(int, TABLE[1::3]), strict=True))
FLAGS = dict(zip(SYMBOLS, TABLE[2::3], strict=True))
DARKNESS = 176, 0x07

every_element = pytest.mark.parametrize("symbol", SYMBOLS, ids=lambda symbol: str(LEGEND[symbol].element))


def still(symbol):
    return piece(symbol) if LEGEND[symbol].stat is None else piece(symbol, cycle=0)


def test_the_table_has_all_54_elements():
    assert [LEGEND[symbol].element for symbol in SYMBOLS] == list(range(54))


@every_element
def test_its_glyph_in_the_light_and_in_the_dark(symbol):
    lit = scene("@.x", x=still(symbol)).cell(3, 1)
    assert lit[0] == GLYPHS[symbol]
    assert scene("@.x", x=still(symbol), dark=1).cell(3, 1) == (lit if "V" in FLAGS[symbol] else DARKNESS)


@every_element
def test_an_object_walks_only_onto_what_is_walkable(symbol):
    game = scene("@ax", a=piece(step=(1, 0)), x=still(symbol))
    game.wait()
    assert picture(game) == ("@.a" if "W" in FLAGS[symbol] else f"@a{symbol}")


@every_element
def test_a_boulder_moves_what_is_pushable_and_crushes_what_is_only_destructible(symbol):
    game = scene("@Ox.", x=still(symbol))
    game.press("right")
    flags = FLAGS[symbol]
    if "W" in flags or flags == "D":
        assert picture(game) == ".@O."
    elif "P" in flags or symbol == "↔":
        assert picture(game) == f".@O{symbol}"
    else:
        assert picture(game) == ("@O>." if symbol != ">" else ".@>O").replace(">", symbol)


@every_element
def test_a_point_blank_shot_destroys_what_is_destructible_or_breakable(symbol):
    game = scene("@x.", x=still(symbol), ammo=1)
    game.press("shift+right")
    if "W" in FLAGS[symbol] or symbol == "~":
        assert (picture(game), game.world.ammo) == (f"@{symbol}→", 0)
    elif ("D" in FLAGS[symbol] and symbol != "@") or symbol == "%":
        assert (picture(game), game.world.ammo, game.world.score) == ("@..", 0, 0)
    else:
        assert (picture(game), game.world.ammo) == (f"@{symbol}.", 1)


@pytest.mark.parametrize("symbol", "EτM#=%+/═║?1234567U↻↺WSG►")
def test_what_has_no_touch_is_a_silent_wall(symbol):
    game = scene("@x.", x=still(symbol))
    game.press("right")
    assert (picture(game), game.message, game.world.health) == (f"@{symbol}.", "", 100)
