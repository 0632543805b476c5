"""What a debugger sees of a step of any game: each command that ran, and which of them are breakpoints.

A game's step cannot be left halfway. So it runs to its end, and to look at a moment inside it, the
debugger runs it again on a copy of the game and stops there.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from .host import A, Actor, Host
from .program import NAME_MARK, with_labels_restored
from .reader import CR, LABEL_MARK, ZAPPED_MARK

ANY_FLAG = ""
_NOT_COMMANDS = 0, CR, ZAPPED_MARK, NAME_MARK[0]
_LABEL = re.compile(rb":(\w*)")


class Watched(Protocol):
    """This is the little that a trace asks of a host."""

    def flags(self) -> Collection[str]: ...

    def area(self) -> int: ...


class Line(NamedTuple):
    """A line of a program. Copies of the program in one area share it, whichever labels are zapped."""

    area: int
    text: bytes
    start: int

    @classmethod
    def at(cls, host: Watched, text: bytes, start: int) -> Line:
        return cls(host.area(), with_labels_restored(text), start)


@dataclass
class Breakpoints:
    lines: set[Line] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    flags: set[str] = field(default_factory=set)

    def __len__(self) -> int:
        return len(self.lines) + len(self.labels) + len(self.flags)

    def clear(self) -> None:
        self.lines, self.labels, self.flags = set(), set(), set()


def _is_at_command(actor: Actor) -> bool:
    return actor.program.byte_at(actor.position) not in _NOT_COMMANDS


class Trace:
    """The commands of one step. Set `see` as the host's `watcher`, run the step, and then call `finish`."""

    def __init__(self, host: Watched, breakpoints: Breakpoints) -> None:
        self._host, self._breakpoints, self._flags = host, breakpoints, set(host.flags())
        self._starts = {line.start for line in breakpoints.lines}
        self.stats: list[int] = []
        """For each command, this has the index of the actor that ran it."""
        self.stops: dict[int, str] = {}
        """This has the reason for each command to stop before. One past the last is the end of the step."""

    def see(self, actor: Actor) -> None:
        """Note the command that the actor is about to run."""
        if not _is_at_command(actor):
            return
        self.finish()
        text, position = actor.program.text, actor.position
        if position in self._starts and Line.at(self._host, text, position) in self._breakpoints.lines:
            self.stops[len(self.stats)] = "Breakpoint"
        elif text[position] == LABEL_MARK and (found := _LABEL.match(text, position)):
            label = found[1].decode().upper()
            if label in self._breakpoints.labels:
                self.stops[len(self.stats)] = f"Label {label}"
        self.stats.append(actor.index)

    def finish(self) -> None:
        """Look for flags that have changed, and blame the last command for them."""
        flags, watched = set(self._host.flags()), self._breakpoints.flags
        last_command = max(len(self.stats) - 1, 0)
        for flag in sorted(flags ^ self._flags):
            if flag and (flag in watched or ANY_FLAG in watched):
                self.stops[last_command] = f"This {'sets' if flag in flags else 'clears'} {flag}"
        self._flags = flags


class _Reached(Exception):
    """The step has come to the wanted command."""


def step_until(host: Host[A], step: Callable[[], object], command: int) -> None:
    """Run a game's step, and stop just before that command. The game can be looked at, but not go on."""

    def count(actor: Actor) -> None:
        nonlocal command
        command -= _is_at_command(actor)
        if command < 0:
            raise _Reached

    host.watcher = count
    with suppress(_Reached):
        step()
    host.watcher = None
