"""From the keys that a person presses and holds to the one key that each step of a game reads."""

from __future__ import annotations

from collections import deque

from zztpp.ui.toolkit.app import App
from zztpp.zzt.state.keyboard import CHARACTER_NAMES, NO_KEY, SHIFT, SPECIAL_KEYS

WALKING = ("up", "down", "left", "right")
HOLDABLE = (*WALKING, "space")
TAP_SECONDS = 0.15
"""A key held for less than this was only tapped, and takes one step."""
MOST_WAITING = 15
"""The PC's keyboard buffer holds this many keys."""
MOST_STEPS_AHEAD = 2
"""With more steps waiting, the player would walk on after the keys have stopped."""
_NAMES = {character: name for name, character in CHARACTER_NAMES.items()}


def game_key(key: str) -> str | None:
    """Return the game's name for a key, if it has one."""
    bare = key.removeprefix(SHIFT)
    if bare in SPECIAL_KEYS:
        return key if bare in WALKING else bare
    return _NAMES.get(key, key) if len(key) == 1 and key.isascii() else None


class Controls:
    def __init__(self, app: App) -> None:
        self.app = app
        self.waiting: deque[str] = deque()
        self.reading_since = 0.0
        """When the game last opened a window or a prompt."""

    def typed(self, key: str, reading: bool) -> None:
        """Queue a key for the game. `reading` is whether a window or a prompt waits for it."""
        name = game_key(key)
        if name is None or len(self.waiting) >= MOST_WAITING:
            return
        bare = name.removeprefix(SHIFT)
        if self.app.repeating:
            # A key still held from walking into a scroll must not move through it or close it.
            held_from_before = self.app.held.get(bare, self.app.now) < self.reading_since
            if self.waiting or (held_from_before if reading else bare in HOLDABLE):
                return
        steps_ahead = sum(waiting.removeprefix(SHIFT) in WALKING for waiting in self.waiting)
        if reading or bare not in WALKING or steps_ahead < MOST_STEPS_AHEAD:
            self.waiting.append(name)

    def next_key(self) -> str:
        """Return the key for a tick or a pause: what was typed, or else the newest that is still held."""
        if self.waiting:
            return self.waiting.popleft()
        held = self.app.held
        newest = next((key for key in reversed(held) if key in HOLDABLE), None)
        if newest is None or self.app.now < held[newest] + TAP_SECONDS:
            return NO_KEY
        return SHIFT + newest if "shift" in held and newest in WALKING else newest
