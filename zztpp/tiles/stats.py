"""The stat list and its cycle scheduler."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Generic, Self, TypeVar

SPAN = 1 << 16
"""This is more than any coordinate, so that a position makes one number."""


class Slot:
    """A slot is a place in the stat list. Slots stay put and values move between them."""

    __slots__ = ("cycle", "index", "x", "y", "z")

    def __init__(self, index: int) -> None:
        self.index = index
        self.x = self.y = self.z = 0
        self.cycle = 0

    def take(self, other: Self) -> None:
        """Copy every value but the index and the position. Subclasses add their own."""
        self.cycle = other.cycle


S = TypeVar("S", bound=Slot)
_INDEX = attrgetter("index")


class StatList(Generic[S]):
    """It holds what acts, in the order of turns. Slots past `last` keep what they last held."""

    def __init__(self, make_slot: Callable[[int], S], limit: int, spare: int = 0) -> None:
        self.limit = limit
        self.slots = [make_slot(index) for index in range(limit + spare)]
        self.last = -1
        self.cursor = 0
        """It is the turn of the stat with this index."""
        # Searching a list of numbers is many times quicker than asking each stat.
        self._spots = [0] * len(self.slots)

    def __len__(self) -> int:
        return self.last + 1

    def __iter__(self) -> Iterator[S]:
        return iter(self.slots[: self.last + 1])

    def place(self, stat: S, x: int, y: int, z: int = 0) -> None:
        """Give a stat a position. Nothing else may change one, or `at` would go wrong."""
        stat.x, stat.y, stat.z = x, y, z
        if stat.index >= 0:
            self._spots[stat.index] = (z * SPAN + y) * SPAN + x

    def at(self, x: int, y: int, z: int = 0) -> S | None:
        """Return the first live stat with this position."""
        try:
            return self.slots[self._spots.index((z * SPAN + y) * SPAN + x, 0, self.last + 1)]
        except ValueError:
            return None

    def add(self, model: S, x: int, y: int, z: int = 0) -> S | None:
        """Add a last stat with the model's values and return it, unless the list is full."""
        if self.last + 1 >= self.limit:
            return None
        self.last += 1
        stat = self.slots[self.last]
        stat.take(model)
        self.place(stat, x, y, z)
        return stat

    def remove(self, index: int) -> None:
        """Move the later stats down. If the acting stat goes, the next one slides under the cursor."""
        if index < self.cursor:
            self.cursor -= 1
        slots, last = self.slots, self.last
        for stat, later in zip(slots[index:last], slots[index + 1 : last + 1], strict=True):
            stat.take(later)
            stat.x, stat.y, stat.z = later.x, later.y, later.z
        self._spots[index:last] = self._spots[index + 1 : last + 1]
        self.last -= 1

    def due(self, tick: int) -> Iterator[S]:
        """Yield each stat whose cycle comes round on this tick. The list and cursor may change meanwhile."""
        cursor = 0
        while cursor <= (last := self.last):
            for stat in self._may_be_due(cursor, tick):
                cycle = stat.cycle
                if cycle == 1 or (cycle and not (tick - stat.index) % cycle):
                    self.cursor = cursor = stat.index
                    yield stat
                    if self.cursor != cursor or self.last != last:
                        cursor = self.cursor + 1
                        break
            else:
                cursor = last + 1
        self.cursor = cursor

    def _may_be_due(self, cursor: int, tick: int) -> list[S]:
        """List the stats from the cursor on. A subclass may leave out those that it knows are not due."""
        return self.slots[cursor : self.last + 1]


class Roster(StatList[S]):
    """This stat list has no limit, and its stats keep their identity: they move, instead of their values."""

    def __init__(self) -> None:
        self.slots = []
        self.last, self.cursor = -1, 0
        self._timetable: dict[int, list[list[S]]] | None = None
        """By tick, the stats whose next turn is then, in groups of one cycle. Any change voids it."""
        self._next_tick = 0
        self._shortlist: list[S] = []

    def join(self, stat: S) -> None:
        self.last = stat.index = len(self.slots)
        self.slots.append(stat)
        self._timetable = None

    def place(self, stat: S, x: int, y: int, z: int = 0) -> None:
        """A roster keeps no index of positions, so its owner may also set them itself."""
        stat.x, stat.y, stat.z = x, y, z

    def at(self, x: int, y: int, z: int = 0) -> S | None:
        return next((stat for stat in self.slots if (stat.x, stat.y, stat.z) == (x, y, z)), None)

    def remove(self, index: int) -> None:
        """Take a stat out. It gets no more turns, and no other stat loses one."""
        stat = self.slots.pop(index)
        stat.index, stat.cycle = -1, 0
        self._timetable = None
        self.last -= 1
        self.cursor -= index <= self.cursor
        for later in self.slots[index:]:
            later.index -= 1

    def set_cycle(self, stat: S, cycle: int) -> None:
        """This is the one way to change the cycle of a stat that has joined."""
        if cycle != stat.cycle:
            stat.cycle, self._timetable = cycle, None
            # If a tick is under way, the stat may now be due in it.
            done = [other for other in self._shortlist if other.index <= self.cursor]
            self._shortlist[:] = done + self.slots[self.cursor + 1 :]

    def _may_be_due(self, cursor: int, tick: int) -> list[S]:
        """Most stats rest on most ticks, so a timetable saves looking at them all."""
        timetable = self._timetable
        if timetable is None or tick != self._next_tick:
            timetable = self._timetable = self._make_timetable(tick)
        self._next_tick = tick + 1
        self._shortlist = shortlist = []
        if groups := timetable.pop(tick, None):
            for group in groups:
                timetable[tick + group[0].cycle].append(group)
                shortlist += group
            if len(groups) > 1:
                shortlist.sort(key=_INDEX)
            if cursor:
                shortlist[:] = [stat for stat in shortlist if stat.index >= cursor]
        return shortlist

    def _make_timetable(self, tick: int) -> dict[int, list[list[S]]]:
        groups: dict[tuple[int, int], list[S]] = defaultdict(list)
        for stat in self.slots:
            if stat.cycle:
                groups[tick + (stat.index - tick) % stat.cycle, stat.cycle].append(stat)
        timetable = defaultdict(list)
        for (first_turn, _), group in groups.items():
            timetable[first_turn].append(group)
        return timetable
