"""The moments at which a game waits for input."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum


class Moment(StrEnum):
    TICK = "tick"
    PAUSE = "pause"
    WINDOW = "window"
    PROMPT = "prompt"


Waiting = Iterator[Moment]
"""This is the rest of a rule that can block in mid-tick. After each yield, `game.input` holds a new key."""

AT_TICK, AT_PAUSE = Moment.TICK, Moment.PAUSE
"""Every step asks for these, and looking a member up in its enum is slow."""
