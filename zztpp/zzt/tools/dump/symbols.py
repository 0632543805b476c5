"""How dumps and folders of source spell each element. Stored files use these, so they never change."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from zztpp.formats import SUPER_ZZT, ZZT
from zztpp.formats.layout import Layout

ELEMENT_COUNT = 256
_ZZT_SYMBOLS = " EtM☻ä¥♦♀◙Φ≡·♂⌂*/\\°░♠█▓▒■↕↔:iB<╬x═Ö♣☺s^G►Ωπ║ΘOu1234567"
_ZZT_NAMES = """
    empty edge timer monitor player ammo torch gem key door scroll passage duplicator bomb energizer star
    clockwise counter bullet water forest solid normal breakable boulder slider-ns slider-ew fake invisible
    blink-wall transporter line ricochet ray-ew bear ruffian object slime shark spinning-gun pusher lion tiger
    ray-ns head segment
"""
_TEXT_COLOURS = "blue", "green", "cyan", "red", "purple", "yellow", "white"


def _text_from(first: int) -> dict[int, tuple[str, str]]:
    return {first + index: (str(index + 1), f"{name}-text") for index, name in enumerate(_TEXT_COLOURS)}


_SHARED = dict(enumerate(zip(_ZZT_SYMBOLS, _ZZT_NAMES.split(), strict=False)))
_NOT_IN_SUPER = 6, 15, 18, 33, 38, 43
_ELEMENTS = {
    ZZT: _SHARED | {46: ("u", "element-46")} | _text_from(47),
    SUPER_ZZT: {element: spelling for element, spelling in _SHARED.items() if element not in _NOT_IN_SUPER}
    | {19: ("░", "lava"), 47: (".", "floor")}
    | {48: ("↑", "water-n"), 49: ("↓", "water-s"), 50: ("←", "water-w"), 51: ("→", "water-e")}
    | {59: ("ö", "roton"), 60: ("φ", "dragon-pup"), 61: ("σ", "pairer"), 62: ("☼", "spider")}
    | {63: ("┼", "web"), 64: ("Z", "stone")}
    | {69: _SHARED[18], 70: _SHARED[33], 71: _SHARED[43], 72: _SHARED[15]}
    | _text_from(73),
}


class Spelling(NamedTuple):
    """One game's symbols and names, both indexed by element id."""

    symbols: str
    names: tuple[str, ...]
    ids: dict[str, int]
    """This gives the id of each symbol."""
    text_symbols: str = "1234567"
    """The colour of one of these tiles is its character."""


@cache
def spelling_of(layout: Layout) -> Spelling:
    known = _ELEMENTS[layout]
    pairs = [known.get(n, (chr(ELEMENT_COUNT + n), f"element-{n}")) for n in range(ELEMENT_COUNT)]
    symbols, names = zip(*pairs, strict=True)
    return Spelling("".join(symbols), names, {symbol: element for element, symbol in enumerate(symbols)})
