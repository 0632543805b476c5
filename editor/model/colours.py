"""The parts of a colour byte: a foreground, a dark background, and a bit that makes the cell blink."""

from __future__ import annotations

from zztpp.zzt.state.kinds import FOREGROUND

BLINK = 0x80
FOREGROUND_COUNT, BACKGROUND_COUNT = 16, 8


def foreground_of(colour: int) -> int:
    return colour & FOREGROUND


def background_of(colour: int) -> int:
    return (colour >> 4) % BACKGROUND_COUNT


def blinks(colour: int) -> bool:
    return bool(colour & BLINK)


def with_foreground(colour: int, foreground: int) -> int:
    """Return the colour with another foreground. After the last foreground comes the first again."""
    return (colour & ~FOREGROUND) | (foreground % FOREGROUND_COUNT)


def with_background(colour: int, background: int) -> int:
    """Return the colour with another background. After the last background comes the first again."""
    return (colour & (BLINK | FOREGROUND)) | ((background % BACKGROUND_COUNT) << 4)
