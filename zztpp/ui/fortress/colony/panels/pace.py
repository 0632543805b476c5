"""How fast a fortress's time runs against the clock."""

from __future__ import annotations

import time
from collections.abc import Callable
from math import inf

TICKS_A_SECOND = 100
SPEEDS = 1, 3, 10, 30, 100, 1000
"""No machine keeps up with the last, so it means as fast as can be."""
FRAME_SECONDS, MOST_WORK_SECONDS, LISTENING_SECONDS = 1 / 30, 0.04, 0.003


class Pace:
    def __init__(self) -> None:
        self._clock = 0.0
        """The time up to which ticks have been run."""
        self._answering = False

    def answer_first(self) -> None:
        """The player has done something. Its result is drawn before any more ticks are run."""
        self._answering = True

    def run(self, now: float, speed: int, step: Callable[[], bool], input_waits: Callable[[], bool]) -> float:
        """Run the ticks that are due, while `step` returns True. Return when the next frame is due."""
        # Time that passed under a dialog, or that the machine could not keep up with, is let go.
        self._clock = max(self._clock, now - 4 * FRAME_SECONDS)
        if self._answering:
            self._answering = False
            return now
        began = listened = clock = time.monotonic()
        while self._clock < now and clock < began + MOST_WORK_SECONDS:
            self._clock += 1 / (TICKS_A_SECOND * speed)
            if not step():
                break
            if (clock := time.monotonic()) > listened + LISTENING_SECONDS:
                listened = clock
                if input_waits():
                    break
        return now + FRAME_SECONDS

    def rest(self, now: float) -> float:
        """Let a moment go by while paused. No frame is due."""
        self._clock, self._answering = now, False
        return inf
