"""The one voice of the PC speaker: which tune plays, and which is dropped."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from .music import DRUMS, FIRST_DRUM, MUSIC_PRIORITY, Sound, frequency

MOST_WAITING = 127
ZERO_LENGTH_BEATS = 256


class Beat(NamedTuple):
    """For one beat of the timer, the speaker sounds a pitch, a drum, or neither."""

    hertz: int = 0
    drum: tuple[int, ...] = ()
    held: bool = False
    """It goes on with the note of the beat before. Otherwise the speaker is stopped and started again."""


class Speaker:
    def __init__(self) -> None:
        self.playing = False
        self._priority = 0
        self._waiting: deque[tuple[int, int]] = deque()
        self._hertz = self._beats_left = 0

    def offer(self, sound: Sound) -> None:
        if sound.refused:
            return
        entries = list(zip(sound.notes[::2], sound.notes[1::2], strict=False))
        if self.playing and sound.priority == MUSIC_PRIORITY:
            if len(self._waiting) + len(sound.notes) / 2 <= MOST_WAITING:
                self._waiting.extend(entries)
        elif not self.playing or sound.priority >= self._priority != MUSIC_PRIORITY:
            self.playing, self._priority = True, sound.priority
            self._waiting, self._beats_left = deque(entries), 0

    def silence(self) -> None:
        self.playing, self._beats_left = False, 0
        self._waiting.clear()

    def beat(self) -> Beat | None:
        """Move on by one beat. Return None when there is nothing left to play."""
        if self._beats_left:
            self._beats_left -= 1
            return Beat(self._hertz, held=True)
        if not self._waiting:
            self.playing = False
            return None
        code, length = self._waiting.popleft()
        # QUIRK(zero_length_note): a length of 0, as "T3" gives, counts down through 255.
        self._hertz, self._beats_left = frequency(code), (length or ZERO_LENGTH_BEATS) - 1
        return Beat(self._hertz, DRUMS.get(code - FIRST_DRUM, ()))
