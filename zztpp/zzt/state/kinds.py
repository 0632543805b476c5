"""The ids of the elements, and the colours that rules name. Their facts and rules are in ../elements/."""

from typing import Final


class Kind:
    """The ids are plain numbers, as an enum would slow every rule down.

    These are ZZT 3.2's. Another game may renumber the bullet, the star, the rays and the text, so shared
    rules ask `game.elements` for those.
    """

    EMPTY: Final = 0
    EDGE: Final = 1
    MESSAGE_TIMER: Final = 2
    MONITOR: Final = 3
    PLAYER: Final = 4
    AMMO: Final = 5
    TORCH: Final = 6
    GEM: Final = 7
    KEY: Final = 8
    DOOR: Final = 9
    SCROLL: Final = 10
    PASSAGE: Final = 11
    DUPLICATOR: Final = 12
    BOMB: Final = 13
    ENERGIZER: Final = 14
    STAR: Final = 15
    CLOCKWISE: Final = 16
    COUNTER: Final = 17
    BULLET: Final = 18
    WATER: Final = 19
    FOREST: Final = 20
    SOLID: Final = 21
    NORMAL: Final = 22
    BREAKABLE: Final = 23
    BOULDER: Final = 24
    SLIDER_NS: Final = 25
    SLIDER_EW: Final = 26
    FAKE: Final = 27
    INVISIBLE: Final = 28
    BLINK_WALL: Final = 29
    TRANSPORTER: Final = 30
    LINE: Final = 31
    RICOCHET: Final = 32
    RAY_EW: Final = 33
    BEAR: Final = 34
    RUFFIAN: Final = 35
    OBJECT: Final = 36
    SLIME: Final = 37
    SHARK: Final = 38
    SPINNING_GUN: Final = 39
    PUSHER: Final = 40
    LION: Final = 41
    TIGER: Final = 42
    RAY_NS: Final = 43
    HEAD: Final = 44
    SEGMENT: Final = 45
    UNUSED: Final = 46
    BLUE_TEXT: Final = 47
    WHITE_TEXT: Final = 53


COLOUR_NAMES = ("Blue", "Green", "Cyan", "Red", "Purple", "Yellow", "White")
"""Keys, doors, text and ZZT-OOP all have these seven colours."""
FIRST_BRIGHT, WHITE = 0x09, 0x0F
PLAYER_GLYPH, PLAYER_COLOUR = 2, 0x1F
FOREGROUND, BACKGROUND = 0x0F, 0x70


def white_on(colour: int) -> int:
    """Return the colour of a door or passage, which is white on the dark shade of a bright colour."""
    return ((colour - 8) * 16 + WHITE) & 0xFF
