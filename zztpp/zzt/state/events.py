"""What the rules tell the outside world. `Game.step` returns these in the order that they happened."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from zztpp.tiles import CellScreen

MUSIC_PRIORITY = -1


class Sound(NamedTuple):
    priority: int
    notes: bytes
    """Pairs of a code and a length in beats."""
    refused: bool = False
    """Offered while sound was off, or after death."""


class Saved(NamedTuple):
    name: str
    data: bytes


class Notice(NamedTuple):
    """Something was skipped because the original would crash or hang on it, or could not be read."""

    text: str


class Wipe(NamedTuple):
    """The board area changes from one picture to the other by way of a field of colour."""

    before: CellScreen
    after: CellScreen


class WindowOpened(NamedTuple):
    behind: CellScreen


class WindowClosed(NamedTuple):
    window: CellScreen
    behind: CellScreen


class Signal(Enum):
    FOOTSTEP = auto()
    SILENCE = auto()
    SCORES_CHANGED = auto()
    PLAY_ENDED = auto()
    # Commands of the title screen that need files or a window of their own.
    PICK_WORLD = auto()
    PICK_SAVE = auto()
    WORLD_MISSING = auto()
    EDIT = auto()
    QUIT = auto()


Event = Sound | Saved | Notice | Wipe | WindowOpened | WindowClosed | Signal
