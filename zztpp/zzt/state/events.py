"""What the rules tell the outside world. `Game.step` returns these in the order that they happened."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from zztpp.tiles import CellScreen
from zztpp.zzt.sound.music import Sound


class Saved(NamedTuple):
    """The player has saved the game, and these are the bytes of the file."""

    name: str
    data: bytes


class Notice(NamedTuple):
    """Something was skipped because the original would crash or hang on it, or could not be read."""

    text: str


class Wipe(NamedTuple):
    """The viewport changes from one picture to the other by way of a field of colour."""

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
    MENU = auto()
    # These commands of the title screen need files or a window of their own.
    PICK_WORLD = auto()
    PICK_SAVE = auto()
    WORLD_MISSING = auto()
    EDIT = auto()
    QUIT = auto()


Event = Sound | Saved | Notice | Wipe | WindowOpened | WindowClosed | Signal
