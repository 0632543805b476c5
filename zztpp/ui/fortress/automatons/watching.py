"""Watching a fortress's programs as they run, for the debugger.

ZZT's debugger reaches a moment within a step by running the step again on a copy. A fortress is too large to
copy, so what a program could know is noted before each of its commands instead.
"""

from __future__ import annotations

from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.automatons.records import Automaton
from zztpp.fortress.site.automatons.stands import body_of
from zztpp.fortress.site.creatures.shooting import bolts_of
from zztpp.oop.breakpoints import Breakpoints, Trace
from zztpp.tiles.directions import Direction


class Snapshot(NamedTuple):
    """One automaton at one moment."""

    stand: int
    text: bytes
    position: int
    cell: int
    step: Direction
    cycle: int
    counter: int
    bolts: int
    flags: list[str]


def snapshot(fort: Fort, number: int) -> Snapshot:
    """Note how things are now with the automaton whose stand has this id."""
    stand = fort.buildings[number]
    state, body = stand.state, body_of(fort, stand)
    cell, bolts = (body.cell, bolts_of(fort, body)) if body else (stand.cell, 0)
    flags = list(fort.automatons.flags)
    return Snapshot(
        number, state.program.text, state.position, cell, state.step, state.cycle, state.count, bolts, flags
    )


class Watch:
    """It is the fortress's `watcher` while the debugger is open or has breakpoints."""

    def __init__(self, fort: Fort) -> None:
        self.fort, self.breakpoints = fort, Breakpoints()
        self.snapshots: list[Snapshot] = []
        """There is one for each command of the trace."""
        self._trace: Trace | None = None
        self._traced_at = 0

    @property
    def trace(self) -> Trace | None:
        """The commands of the last tick, if there were any."""
        return self._trace if self._traced_at == self.fort.world.now else None

    def flags(self) -> list[str]:
        return self.fort.automatons.flags

    def area(self) -> int:
        return 0

    def __call__(self, automaton: Automaton) -> None:
        if not (trace := self.trace):
            trace = self._trace = Trace(self, self.breakpoints)
            self._traced_at, self.snapshots = self.fort.world.now, []
        trace.see(automaton)
        if len(self.snapshots) < len(trace.stats):
            self.snapshots.append(snapshot(self.fort, automaton.index))


def watch_of(fort: Fort) -> Watch:
    """Return the watch that is on a fortress, or set one."""
    if not isinstance(watch := fort.automatons.watcher, Watch):
        watch = fort.automatons.watcher = Watch(fort)
    return watch
