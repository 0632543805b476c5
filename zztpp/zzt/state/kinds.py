"""The 54 elements and their facts. What they do is in elements/."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from zztpp import tiles


class Kind:
    """Element ids. Plain numbers, as an enum would slow every rule down."""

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
"""Of keys, doors, text and ZZT-OOP."""
FIRST_BRIGHT, WHITE = 0x09, 0x0F
PLAYER_COLOUR = 0x1F
FOREGROUND, BACKGROUND = 0x0F, 0x70


@dataclass(frozen=True)
class Element(tiles.Element):
    destructible: bool = False
    pushable: bool = False
    seen_in_dark: bool = False
    floor: bool = False
    """It lends its background to a stat that is added on it."""
    colours_background: bool = False
    """A chosen colour is its background, as with a door."""
    score: int = 0
    nameable: bool = True

    @property
    def word(self) -> str | None:
        """What programs call it."""
        return "".join(filter(str.isalpha, self.name)).upper() if self.nameable else None


def _creature(kind: int, name: str, glyph: int, colour: int, cycle: int, score: int) -> Element:
    return Element(kind, name, glyph, colour, cycle, destructible=True, pushable=True, score=score)


ELEMENTS = tiles.ElementTable(
    [
        Element(Kind.EMPTY, "Empty", 32, 0x70, walkable=True, pushable=True),
        Element(Kind.EDGE, "Board edge", 32, nameable=False),
        Element(Kind.MESSAGE_TIMER, "Message timer", 32, nameable=False),
        Element(Kind.MONITOR, "Monitor", 32, 0x07, cycle=1),
        Element(
            Kind.PLAYER, "Player", 2, PLAYER_COLOUR, 1, destructible=True, pushable=True, seen_in_dark=True
        ),
        Element(Kind.AMMO, "Ammo", 132, 0x03, pushable=True),
        Element(Kind.TORCH, "Torch", 157, 0x06, seen_in_dark=True),
        Element(Kind.GEM, "Gem", 4, destructible=True, pushable=True),
        Element(Kind.KEY, "Key", 12, pushable=True),
        Element(Kind.DOOR, "Door", 10, colours_background=True),
        Element(Kind.SCROLL, "Scroll", 232, WHITE, cycle=1, pushable=True),
        Element(Kind.PASSAGE, "Passage", 240, cycle=0, seen_in_dark=True, colours_background=True),
        Element(Kind.DUPLICATOR, "Duplicator", 250, WHITE, cycle=2),
        Element(Kind.BOMB, "Bomb", 11, cycle=6, pushable=True),
        Element(Kind.ENERGIZER, "Energizer", 127, 0x05),
        Element(Kind.STAR, "Star", 83, WHITE, cycle=1),
        Element(Kind.CLOCKWISE, "Clockwise", 47, cycle=3),
        Element(Kind.COUNTER, "Counter", 92, cycle=2),
        Element(Kind.BULLET, "Bullet", 248, WHITE, cycle=1, destructible=True),
        Element(Kind.WATER, "Water", 176, floor=True),
        Element(Kind.FOREST, "Forest", 176, 0x20),
        Element(Kind.SOLID, "Solid", 219),
        Element(Kind.NORMAL, "Normal", 178),
        Element(Kind.BREAKABLE, "Breakable", 177),
        Element(Kind.BOULDER, "Boulder", 254, pushable=True),
        Element(Kind.SLIDER_NS, "Slider (NS)", 18),
        Element(Kind.SLIDER_EW, "Slider (EW)", 29),
        Element(Kind.FAKE, "Fake", 178, walkable=True, floor=True),
        Element(Kind.INVISIBLE, "Invisible", 32),
        Element(Kind.BLINK_WALL, "Blink wall", 206, cycle=1),
        Element(Kind.TRANSPORTER, "Transporter", 197, cycle=2),
        Element(Kind.LINE, "Line", 206),
        Element(Kind.RICOCHET, "Ricochet", 42, 0x0A),
        Element(Kind.RAY_EW, "Ray (EW)", 205, nameable=False),
        _creature(Kind.BEAR, "Bear", 153, 0x06, cycle=3, score=1),
        _creature(Kind.RUFFIAN, "Ruffian", 5, 0x0D, cycle=1, score=2),
        Element(Kind.OBJECT, "Object", 2, cycle=3),
        Element(Kind.SLIME, "Slime", 42, cycle=3),
        Element(Kind.SHARK, "Shark", 94, 0x07, cycle=3),
        Element(Kind.SPINNING_GUN, "Spinning gun", 24, cycle=2),
        Element(Kind.PUSHER, "Pusher", 16, cycle=4),
        _creature(Kind.LION, "Lion", 234, 0x0C, cycle=2, score=1),
        _creature(Kind.TIGER, "Tiger", 227, 0x0B, cycle=2, score=2),
        Element(Kind.RAY_NS, "Ray (NS)", 186, nameable=False),
        Element(Kind.HEAD, "Head", 233, cycle=2, destructible=True, score=1),
        Element(Kind.SEGMENT, "Segment", 79, cycle=2, destructible=True, score=3),
        Element(Kind.UNUSED, "Unused", 32, nameable=False),
        *(
            Element(Kind.BLUE_TEXT + number, f"{name} text", 32, nameable=False)
            for number, name in enumerate(COLOUR_NAMES)
        ),
    ],
    # The original reads the facts of higher ids from unrelated memory. Here they are walls.
    unknown=Element(-1, "Unknown", 32, nameable=False),
)

GLYPH = ELEMENTS.column(lambda element: element.glyph)
WALKABLE = ELEMENTS.column(lambda element: element.walkable)
PUSHABLE = ELEMENTS.column(lambda element: element.pushable)
DESTRUCTIBLE = ELEMENTS.column(lambda element: element.destructible)
SEEN_IN_DARK = ELEMENTS.column(lambda element: element.seen_in_dark)
SCORE = ELEMENTS.column(lambda element: element.score)


def white_on(colour: int) -> int:
    """The colour of a door or passage: white on the dark shade of a bright colour."""
    return ((colour - 8) * 16 + WHITE) & 0xFF
