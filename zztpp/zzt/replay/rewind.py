"""A game's past, as snapshots and the keys between them. Any moment can be had again by replaying."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field

from zztpp.zzt.game import Game
from zztpp.zzt.state.snapshots import Snapshot

STEPS_A_SNAPSHOT = 16
MOST_BYTES = 48_000_000


@dataclass(slots=True)
class _Stretch:
    snapshot: Snapshot
    size: int
    keys: list[str] = field(default_factory=list)
    rests: list[int] = field(default_factory=list)
    """The places in `keys` before which the player was alive and between ticks."""


class History:
    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self._stretches: deque[_Stretch] = deque()
        self._most_bytes, self.size = most_bytes, 0
        self.steps = 0
        """How many lead to the present, those that are forgotten included."""

    def note(self, game: Game, key: str) -> None:
        """The game is about to take this step."""
        stretches, at_rest = self._stretches, game.can_snapshot and game.world.health > 0
        if (at_rest and len(stretches[-1].keys) >= STEPS_A_SNAPSHOT) if stretches else game.can_snapshot:
            snapshot = game.snapshot()
            stretches.append(
                _Stretch(snapshot, snapshot.size_beside(stretches[-1].snapshot if stretches else None))
            )
            self.size += stretches[-1].size
            while self.size > self._most_bytes and len(stretches) > 1:
                self.size -= stretches.popleft().size
        if stretches:
            if at_rest:
                stretches[-1].rests.append(len(stretches[-1].keys))
            stretches[-1].keys.append(key)
        self.steps += 1

    def go_back(self, game: Game) -> bool:
        """To the last moment between ticks with the player alive, if one is remembered."""
        stretches = self._stretches
        if not stretches or not stretches[-1].rests:
            return False
        last = stretches[-1]
        rest = last.rests.pop()
        self.steps -= len(last.keys) - rest
        del last.keys[rest:]
        _replay(game, last.snapshot, last.keys)
        if not last.keys:
            self.size -= stretches.pop().size
        return True

    def before_last_step(self, game: Game) -> str:
        """Put another game where this one was a step ago. Returns the key that it then took."""
        *keys, key = self._stretches[-1].keys
        _replay(game, self._stretches[-1].snapshot, keys)
        return key


def _replay(game: Game, snapshot: Snapshot, keys: list[str]) -> None:
    game.resume(snapshot)
    for key in keys:
        game.step(key)
