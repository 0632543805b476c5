"""The names of keys, and the current input, which is one value that the whole tick shares."""

from __future__ import annotations

from zztpp.tiles.directions import EAST, IDLE, NORTH, SOUTH, WEST

NO_KEY = "."
SHIFT = "shift+"
CHARACTER_NAMES = {"space": " ", "period": "."}
"""These characters cannot stand for themselves in a list of keys."""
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


class Motion:
    """The direction in which the player is trying to go. What the player touches may cancel it."""

    __slots__ = ("dx", "dy")

    def __init__(self, dx: int, dy: int) -> None:
        self.dx, self.dy = dx, dy

    @property
    def has_direction(self) -> bool:
        return self.dx != 0 or self.dy != 0

    def cancel_direction(self) -> None:
        self.dx = self.dy = 0


class Input(Motion):
    __slots__ = ("key", "shift")
    key: str
    """This is a typed character, the name of a special key, or "" for none."""

    def __init__(self) -> None:
        self.read(NO_KEY)

    def read(self, name: str) -> None:
        if name == NO_KEY:
            self.key, self.dx, self.dy, self.shift = "", 0, 0, False
            return
        key = name.removeprefix(SHIFT)
        self.key = "" if key == NO_KEY else CHARACTER_NAMES.get(key, key)
        self.dx, self.dy = DIRECTIONS.get(key, IDLE)
        self.shift = key != name and key in DIRECTIONS

    @property
    def command(self) -> str:
        """This is the key in lower case, since commands take either case."""
        return self.key.lower()
