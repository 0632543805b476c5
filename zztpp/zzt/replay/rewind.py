"""Rewinding. A game's past is kept as snapshots and the keys between them, and is reached by replaying."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field

from zztpp.zzt.game import Game
from zztpp.zzt.state.snapshots import Snapshot

STEPS_PER_SNAPSHOT = 16
MOST_BYTES = 48_000_000


@dataclass(slots=True)
class _Stretch:
    """A stretch of play is a snapshot and the keys that followed it."""

    snapshot: Snapshot
    size: int
    keys: list[str] = field(default_factory=list)
    stopping_points: list[int] = field(default_factory=list)
    """Before these places in `keys`, the player was alive and the game was between ticks."""


class History:
    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self._stretches: deque[_Stretch] = deque()
        self._most_bytes, self.size = most_bytes, 0
        self.steps = 0
        """This many steps lead to the present, including those that are forgotten."""
        self._needs_snapshot = False

    def note_change(self) -> None:
        """Remember that the game was changed between two ticks, which replaying keys would not repeat."""
        self._needs_snapshot = True

    def note(self, game: Game, key: str) -> None:
        """Remember that the game is about to take a step with this key."""
        stretches, can_stop = self._stretches, game.can_snapshot and game.world.health > 0
        if not stretches and game.can_snapshot:
            self._start_stretch(game.snapshot(), previous=None)
        elif can_stop and (self._needs_snapshot or len(stretches[-1].keys) >= STEPS_PER_SNAPSHOT):
            self._start_stretch(game.snapshot(), stretches[-1].snapshot)
        if stretches:
            if can_stop:
                stretches[-1].stopping_points.append(len(stretches[-1].keys))
            stretches[-1].keys.append(key)
        self.steps += 1

    def _start_stretch(self, snapshot: Snapshot, previous: Snapshot | None) -> None:
        """Start a new stretch, and forget the oldest ones if memory is short."""
        stretches = self._stretches
        self._needs_snapshot = False
        stretches.append(_Stretch(snapshot, snapshot.size_beside(previous)))
        self.size += stretches[-1].size
        while self.size > self._most_bytes and len(stretches) > 1:
            self.size -= stretches.popleft().size

    def go_back(self, game: Game) -> bool:
        """Go to the last moment between ticks with the player alive. Return False if none is remembered."""
        stretches = self._stretches
        if not stretches or not stretches[-1].stopping_points:
            return False
        last = stretches[-1]
        stop = last.stopping_points.pop()
        self.steps -= len(last.keys) - stop
        del last.keys[stop:]
        _replay(game, last.snapshot, last.keys)
        if not last.keys:
            self.size -= stretches.pop().size
            self._needs_snapshot = True  # The one that is dropped may have held a change.
        return True

    def before_last_step(self, game: Game) -> str:
        """Put another game where this one was a step ago, and return the key that it then took."""
        *keys, key = self._stretches[-1].keys
        _replay(game, self._stretches[-1].snapshot, keys)
        return key


def _replay(game: Game, snapshot: Snapshot, keys: list[str]) -> None:
    game.resume(snapshot)
    for key in keys:
        game.step(key)
