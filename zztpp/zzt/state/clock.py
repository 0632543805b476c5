"""The game's own time of day. It counts ticks, so that the same keys always give the same game."""

from __future__ import annotations

from zztpp.tiles.arithmetic import wrap16

BEAT_SECONDS = 1 / 18.2065
"""The PC's timer, which paces both ticks and sound."""
HUNDREDTHS_PER_BEAT = 5.5
MINUTE = 6000
DEFAULT_SPEED, SLOWEST_SPEED = 4, 8

FLAT_OUT = 1 / 8
"""Beats a tick where the original runs as fast as the machine can."""
BEATS_PER_TICK = (FLAT_OUT, 1, 1, 2, 2, 2, 3, 3, 3)
"""By speed: the whole beats that it takes for twice the speed in hundredths to pass."""


def reading(beats: float) -> int:
    return int(beats * HUNDREDTHS_PER_BEAT) % MINUTE


def hundredths_since(stamp: int, beats: float) -> int:
    return (wrap16(reading(beats) - stamp + MINUTE) & 0xFFFF) % MINUTE
