"""What a debugger sees of a step: each command that ran, and which of them are breakpoints.

A step cannot be left halfway. So it runs to its end, and a moment inside it is had by running it again
on another game, and stopping there.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from .reader import CR, LABEL_MARK, ZAPPED_MARK

if TYPE_CHECKING:
    from zztpp.zzt.game import Game
    from zztpp.zzt.state.stat import Stat

ANY_FLAG = ""
_UNSEEN = 0, CR, ZAPPED_MARK, ord("@")
_LABEL = re.compile(rb":(\w*)")


class Line(NamedTuple):
    """Copies of a program on a board have the same lines, whichever labels are zapped."""

    board: int
    text: bytes
    start: int

    @classmethod
    def at(cls, game: Game, text: bytes, start: int) -> Line:
        return cls(game.boards.current, text.replace(b"\r'", b"\r:"), start)


@dataclass
class Breakpoints:
    lines: set[Line] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    flags: set[str] = field(default_factory=set)

    def __len__(self) -> int:
        return len(self.lines) + len(self.labels) + len(self.flags)


def _is_command(stat: Stat) -> bool:
    return stat.program.byte_at(stat.position) not in _UNSEEN


class Trace:
    """Set `see` as a game's `watcher` for one step, and call `finish` after it."""

    def __init__(self, game: Game, breakpoints: Breakpoints) -> None:
        self._game, self._breakpoints, self._flags = game, breakpoints, set(game.world.flags)
        self._starts = {line.start for line in breakpoints.lines}
        self.stats: list[int] = []
        """Whose each command was."""
        self.stops: dict[int, str] = {}
        """Why to stop before a command. One past the last is the end of the step."""

    def see(self, stat: Stat) -> None:
        if not _is_command(stat):
            return
        self.finish()
        text, at = stat.program.text, stat.position
        if at in self._starts and Line.at(self._game, text, at) in self._breakpoints.lines:
            self.stops[len(self.stats)] = "Breakpoint"
        elif text[at] == LABEL_MARK and (found := _LABEL.match(text, at)):
            label = found[1].decode().upper()
            if label in self._breakpoints.labels:
                self.stops[len(self.stats)] = f"Label {label}"
        self.stats.append(stat.index)

    def finish(self) -> None:
        """A change of flags is put down to the last command."""
        flags, watched = set(self._game.world.flags), self._breakpoints.flags
        for flag in sorted(flags ^ self._flags):
            if flag and (flag in watched or ANY_FLAG in watched):
                self.stops[max(len(self.stats) - 1, 0)] = (
                    f"This {'sets' if flag in flags else 'clears'} {flag}"
                )
        self._flags = flags


class _Reached(Exception):
    pass


def step_until(game: Game, key: str, command: int) -> None:
    """Stop just before that command of the step. The game can then be looked at, but not go on."""

    def count(stat: Stat) -> None:
        nonlocal command
        command -= _is_command(stat)
        if command < 0:
            raise _Reached

    game.watcher = count
    with suppress(_Reached):
        game.step(key)
    game.watcher = None
