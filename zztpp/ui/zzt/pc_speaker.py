"""The PC speaker's square wave, a beat at a time."""

from __future__ import annotations

from math import inf

import numpy as np

from zztpp.ui.toolkit.audio import RATE, Audio, Samples
from zztpp.zzt.sound.music import Sound
from zztpp.zzt.sound.speaker import Beat, Speaker
from zztpp.zzt.state.clock import BEAT_SECONDS

VOLUME = 3000
BEAT_SAMPLES, DRUM_SAMPLES = round(RATE * BEAT_SECONDS), RATE // 1000
OVERSAMPLING = 4
"""A square wave cut at whole samples would add false pitches to the high notes."""
RESTART_SAMPLES = 3 * RATE // 1000
"""The silence before a repeated note. Restarting the wave is not enough, as it may restart where it was."""
LEAD_SECONDS = 0.03
"""How long before a beat ends the next one is handed over, so that no gap is heard."""
FOOTSTEP = np.full(12, VOLUME, np.int16)


def speaker_of(audio: Audio) -> PcSpeaker:
    """Return the PC speaker, which becomes the instrument of `audio` when it is first asked for."""
    if not isinstance(audio.instrument, PcSpeaker):
        audio.instrument = PcSpeaker(audio)
    return audio.instrument


class PcSpeaker:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._speaker = Speaker()
        self._phase = self._beat_ends = 0.0
        self._last_hertz = 0

    @property
    def playing(self) -> bool:
        return self._speaker.playing

    def offer(self, sound: Sound) -> None:
        if self._audio.output:
            self._speaker.offer(sound)

    def silence(self) -> None:
        self._speaker.silence()

    def footstep(self) -> None:
        if not self.playing:
            self._audio.play(FOOTSTEP)

    def advance(self, now: float) -> float:
        """Hand over the next beat if it is due. Return when the one after it will be."""
        if self._audio.output and self.playing and now >= self._beat_ends - LEAD_SECONDS:
            self._beat_ends = max(self._beat_ends, now) + BEAT_SECONDS
            if beat := self._speaker.beat():
                self._audio.play(self._wave(beat))
            else:
                self._beat_ends -= BEAT_SECONDS
        return self._beat_ends - LEAD_SECONDS if self.playing else inf

    def _wave(self, beat: Beat) -> Samples:
        hertz = np.full(BEAT_SAMPLES, beat.hertz)
        hertz[: len(beat.drum) * DRUM_SAMPLES] = np.repeat(beat.drum, DRUM_SAMPLES)
        if not beat.held:
            self._phase = 0.0
            if beat.hertz and beat.hertz == self._last_hertz:
                hertz[:RESTART_SAMPLES] = 0
        self._last_hertz = beat.hertz
        phase = self._phase + np.cumsum(hertz.repeat(OVERSAMPLING)) / (RATE * OVERSAMPLING)
        self._phase = phase[-1] % 1
        wave = np.where(phase % 1 < 0.5, VOLUME, -VOLUME).reshape(-1, OVERSAMPLING).mean(axis=1)
        return np.where(hertz, wave, 0).astype(np.int16)
