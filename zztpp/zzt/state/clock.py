"""The game's own time of day. It counts ticks, so that the same keys always give the same game."""

from __future__ import annotations

BEAT_SECONDS = 1 / 18.2065
"""The PC's timer beats at this interval, and paces both ticks and sound."""
HUNDREDTHS_PER_BEAT = 5.5
MINUTE = 6000
DEFAULT_SPEED, SLOWEST_SPEED = 4, 8

FLAT_OUT = 1 / 8
"""We give a tick this many beats where the original runs as fast as the machine can."""
BEATS_PER_TICK = (FLAT_OUT, 1, 1, 2, 2, 2, 3, 3, 3)
"""At each speed, a tick lasts the whole beats that it takes for twice the speed in hundredths to pass."""


def clock_reading(beats: float) -> int:
    """Return the hundredths of a second since the last full minute."""
    return int(beats * HUNDREDTHS_PER_BEAT) % MINUTE


def hundredths_since(stamp: int, beats: float) -> int:
    """Return the time since an earlier reading, which the original works out in an unsigned word."""
    elapsed = (clock_reading(beats) - stamp + MINUTE) & 0xFFFF
    return elapsed % MINUTE
