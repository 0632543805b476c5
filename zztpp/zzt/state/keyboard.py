"""The current input: one value that the whole tick shares."""

from __future__ import annotations

from zztpp.tiles.arithmetic import EAST, IDLE, NORTH, SOUTH, WEST

NO_KEY = "."
SHIFT = "shift+"
CHARACTER_NAMES = {"space": " ", "period": "."}
"""Characters that cannot stand for themselves in a list of keys."""
SPECIAL_KEYS = {"up", "down", "left", "right", "enter", "escape", "backspace", "pageup", "pagedown"}
DIRECTIONS = {
    "up": NORTH,
    "down": SOUTH,
    "left": WEST,
    "right": EAST,
    "8": NORTH,
    "2": SOUTH,
    "4": WEST,
    "6": EAST,
}


def is_key(name: str) -> bool:
    name = name.removeprefix(SHIFT)
    return len(name) == 1 or name in SPECIAL_KEYS or name in CHARACTER_NAMES


class Input:
    __slots__ = ("dx", "dy", "key", "shift")

    def __init__(self) -> None:
        self.read(NO_KEY)

    def read(self, name: str) -> None:
        key = name.removeprefix(SHIFT)
        self.key = "" if key == NO_KEY else CHARACTER_NAMES.get(key, key)
        """A typed character, the name of a special key, or "" for none."""
        self.dx, self.dy = DIRECTIONS.get(key, IDLE)
        self.shift = key != name and key in DIRECTIONS

    @property
    def command(self) -> str:
        """The key as commands see it, in either case."""
        return self.key.lower()

    @property
    def has_direction(self) -> bool:
        return self.dx != 0 or self.dy != 0

    def cancel_direction(self) -> None:
        self.dx = self.dy = 0
