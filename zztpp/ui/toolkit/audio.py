"""The way from a game's sounds to the loudspeaker."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from zztpp.storage.settings import VOLUME, Settings

RATE = 44_100
"""Samples a second."""

Samples = NDArray[np.int16]


class Instrument(Protocol):
    """Something that makes samples as time passes."""

    @property
    def playing(self) -> bool: ...

    def silence(self) -> None: ...

    def advance(self, now: float) -> float:
        """Hand over the samples that are due. Return when more will be."""


class Audio:
    """The App keeps the instrument playing, whichever view is on top."""

    def __init__(self, settings: Settings | None = None) -> None:
        self._settings = settings or Settings()
        self.output: Callable[[Samples], None] | None = None
        """It plays samples after those that it was given before. With none, all is silent."""
        self.instrument: Instrument | None = None

    def play(self, samples: Samples) -> None:
        """Hand samples over at the player's volume. Squaring that makes its steps sound about even."""
        if self.output:
            gain = (self._settings.get(VOLUME) / VOLUME.default) ** 2
            self.output((samples * gain).astype(np.int16))

    @property
    def playing(self) -> bool:
        return self.instrument is not None and self.instrument.playing

    def silence(self) -> None:
        if self.instrument:
            self.instrument.silence()

    def advance(self, now: float) -> float:
        """Let time pass. Return when this is next needed."""
        return self.instrument.advance(now) if self.instrument else inf
