"""The stat list and its cycle scheduler."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from math import lcm
from operator import attrgetter
from typing import Generic, Self, TypeVar

SPAN = 1 << 16
"""This is more than any coordinate, so that a position makes one number."""


class Slot:
    """A slot is a place in the stat list. Slots stay put and values move between them."""

    __slots__ = ("cell", "cycle", "index", "x", "y", "z")

    def __init__(self, index: int) -> None:
        self.index = index
        self.x = self.y = self.z = 0
        self.cell = 0
        """This is its position as one number. On the grid, that is the index of its tile in the planes."""
        self.cycle = 0

    def take(self, other: Self) -> None:
        """Copy every value but the index and the position. Subclasses add their own."""
        self.cycle = other.cycle


S = TypeVar("S", bound=Slot)
_INDEX = attrgetter("index")


class StatList(Generic[S]):
    """It holds what acts, in the order of turns. Slots past `last` keep what they last held.

    It works out who is due ahead of their turns. So whoever sets `last` or a stat's cycle by hand, or the
    cursor in mid-tick, must then call `reschedule`.
    """

    def __init__(
        self, make_slot: Callable[[int], S], limit: int, spare: int = 0, column_height: int = 0
    ) -> None:
        self.limit, self._column_height = limit, column_height
        self.slots = [make_slot(index) for index in range(limit + spare)]
        self.cells = [0] * (len(self.slots) + 1)
        """This has each slot's `cell`. Searching it is many times quicker than asking each stat."""
        self._start_empty()

    def _start_empty(self) -> None:
        self.last = -1
        self.cursor = 0
        """It is the turn of the stat with this index."""
        self._tick = 0
        self._queue: list[S] = []
        """The turns of the tick that is under way are taken from this list."""
        self._has_ended = False
        self._tail = 0
        """The stats from this index on act on every tick, as shots do, and need no schedule."""
        self._schedule: dict[int, list[S]] = {}
        """This has the due stats before the tail, by the tick's remainder after dividing by `_period`."""
        self._period = 1
        self._has_changed = True
        """The tail and the schedule are out of date."""

    def __len__(self) -> int:
        return self.last + 1

    def __iter__(self) -> Iterator[S]:
        return iter(self.slots[: self.last + 1])

    def _cell_of(self, x: int, y: int, z: int) -> int:
        """A position above or below the grid's columns gets a number that is far from any tile's."""
        if y >= 0 and y < self._column_height and not z:
            return x * self._column_height + y
        return (z * SPAN + y) * SPAN + x

    def place(self, stat: S, x: int, y: int, z: int = 0) -> None:
        """Give a stat a position. Whatever else changes one must also set its `cell`, and `cells`."""
        stat.x, stat.y, stat.z = x, y, z
        if stat.index >= 0:
            stat.cell = self.cells[stat.index] = self._cell_of(x, y, z)

    def at(self, x: int, y: int, z: int = 0) -> S | None:
        """Return the first live stat with this position."""
        cells, end = self.cells, self.last + 1
        # A search that fails is slow to raise its error, so the cell is also put just past the live stats.
        kept = cells[end]
        cells[end] = cell = self._cell_of(x, y, z)
        index = cells.index(cell)
        cells[end] = kept
        return self.slots[index] if index < end else None

    def add(self, model: S, x: int, y: int, cycle: int) -> S | None:
        """Add a last stat with the model's other values and return it, unless the list is full."""
        if self.last + 1 >= self.limit:
            return None
        self.last += 1
        stat = self.slots[self.last]
        stat.take(model)
        stat.cycle = cycle
        self.place(stat, x, y)
        if cycle != 1:
            self._has_changed = True
        self._queue += self._due_from(self.last)
        return stat

    def remove(self, index: int) -> None:
        """Move the later stats' values down. If the acting stat goes, the next slides under the cursor."""
        slots, last = self.slots, self.last
        for stat, later in zip(slots[index:last], slots[index + 1 : last + 1], strict=True):
            stat.take(later)
            stat.x, stat.y, stat.z = later.x, later.y, later.z
            stat.cell = later.cell
        self._close_gap(index)

    def remove_unheld(self, index: int) -> None:
        """Do as `remove` does, but far sooner, by moving the slots themselves.

        The difference shows only to someone who holds this slot or a later one, so nobody may.
        """
        slots, last = self.slots, self.last
        if index < last:
            freed, was_last = slots[index], slots[last]
            slots.insert(last, slots.pop(index))
            for stat in slots[index:last]:
                stat.index -= 1
            freed.take(was_last)
            freed.x, freed.y, freed.z = was_last.x, was_last.y, was_last.z
            freed.index, freed.cell = last, was_last.cell
        self._close_gap(index)

    def _close_gap(self, index: int) -> None:
        if index < self.cursor:
            self.cursor -= 1
        self.cells[index : self.last] = self.cells[index + 1 : self.last + 1]
        self.last -= 1
        if index < self._tail or index > self.last + 1:
            self._has_changed = True
        self._drop_queue()

    def set_cycle(self, stat: S, cycle: int) -> None:
        if cycle != stat.cycle:
            stat.cycle = cycle
            self.reschedule()

    def repeat_turn(self) -> None:
        """Step the cursor back, so that the slot under it is looked at again."""
        self.cursor -= 1
        self._drop_queue()

    def reschedule(self) -> None:
        """Have all turns after the cursor's worked out afresh."""
        self._has_changed = True
        self._drop_queue()

    def _drop_queue(self) -> None:
        # Emptying the queue ends a loop over it, which so needs no check of its own after each turn.
        self._queue.clear()
        self._queue = []

    def end_tick(self) -> None:
        """Give no more turns in this tick. The cursor ends just past the stat whose turn it is."""
        self._has_ended = True
        self._drop_queue()

    def due(self, tick: int) -> Iterator[S]:
        """Yield each stat whose cycle comes round on this tick. The list and cursor may change meanwhile."""
        for stat in self.turns(tick):
            self.cursor = stat.index
            yield stat

    def turns(self, tick: int) -> Iterator[S]:
        """This is a quicker `due`, whose caller must set the cursor to each stat's index."""
        return chain.from_iterable(self._queues_of(tick))

    def _queues_of(self, tick: int) -> Iterator[list[S]]:
        """Yield the tick's queue, and a new one for the rest of the tick whenever that is rescheduled."""
        self._tick = tick
        queue = self._queue = self._first_queue()
        self._has_changed = self._has_ended = False
        yield queue
        while queue is not self._queue:
            if self._has_ended:
                self.cursor += 1
                return
            queue = self._queue = self._due_from(self.cursor + 1)
            yield queue
        self.cursor = self.last + 1

    def _due_from(self, first: int) -> list[S]:
        stats = self.slots[first : self.last + 1]
        return stats if first >= self._tail and not self._has_changed else _due_among(stats, self._tick)

    def _first_queue(self) -> list[S]:
        if self._has_changed:
            cycles = [stat.cycle for stat in self]
            while cycles and cycles[-1] == 1:
                cycles.pop()
            self._tail, self._period, self._schedule = len(cycles), lcm(*set(cycles) - {0}), {}
        phase = self._tick % self._period
        if phase not in self._schedule:
            self._schedule[phase] = _due_among(self.slots[: self._tail], self._tick)
        return self._schedule[phase] + self.slots[self._tail : self.last + 1]


def _due_among(stats: list[S], tick: int) -> list[S]:
    return [
        stat for stat in stats if stat.cycle == 1 or (stat.cycle and not (tick - stat.index) % stat.cycle)
    ]


class Roster(StatList[S]):
    """This stat list has no limit, and its stats keep their identity: they move, instead of their values."""

    def __init__(self) -> None:
        self.slots = []
        self._start_empty()
        self._timetable: dict[int, list[list[S]]] = {}
        """By tick, the stats whose next turn is then, in groups of one cycle. Any change voids it."""
        self._next_tick = 0

    def join(self, stat: S) -> None:
        self.last = stat.index = len(self.slots)
        self.slots.append(stat)
        self.reschedule()

    def place(self, stat: S, x: int, y: int, z: int = 0) -> None:
        """A roster keeps no index of positions, so its owner may also set them itself."""
        stat.x, stat.y, stat.z = x, y, z

    def at(self, x: int, y: int, z: int = 0) -> S | None:
        return next((stat for stat in self.slots if (stat.x, stat.y, stat.z) == (x, y, z)), None)

    def remove(self, index: int) -> None:
        """Take a stat out. It gets no more turns, and no other stat loses one."""
        stat = self.slots.pop(index)
        stat.index, stat.cycle = -1, 0
        self.reschedule()
        self.last -= 1
        self.cursor -= index <= self.cursor
        for later in self.slots[index:]:
            later.index -= 1

    def _first_queue(self) -> list[S]:
        """Most stats rest on most ticks, and their cycles are too many to come round together."""
        tick = self._tick
        if self._has_changed or tick != self._next_tick:
            self._timetable = self._make_timetable(tick)
        self._next_tick = tick + 1
        queue: list[S] = []
        if groups := self._timetable.pop(tick, None):
            for group in groups:
                self._timetable[tick + group[0].cycle].append(group)
                queue += group
            if len(groups) > 1:
                queue.sort(key=_INDEX)
        return queue

    def _make_timetable(self, tick: int) -> dict[int, list[list[S]]]:
        groups: dict[tuple[int, int], list[S]] = defaultdict(list)
        for stat in self.slots:
            if stat.cycle:
                groups[tick + (stat.index - tick) % stat.cycle, stat.cycle].append(stat)
        timetable = defaultdict(list)
        for (first_turn, _), group in groups.items():
            timetable[first_turn].append(group)
        return timetable
