"""The live board: its tiles inside their ring of edges, its stats and its settings."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from zztpp import formats
from zztpp.formats.board import LARGEST_BOARD, pack, packed_size, unpack
from zztpp.formats.layout import Layout
from zztpp.oop.program import NO_PROGRAM, Program
from zztpp.tiles import Area, Grid, StatList

from .kinds import PLAYER_COLOUR, Kind
from .memory_overrun import BoardMemory, missing_stat
from .stat import Stat


class Board:
    """Any coordinates may be asked for, since rules rely on the ring and some reach past it."""

    def __init__(
        self, layout: Layout, stat_limit: int, note: Callable[[str], None], zeros_before_title: int = 0
    ) -> None:
        self.layout, self._note = layout, note
        self.playfield = Area(1, 1, layout.board_record.width, layout.board_record.height)
        """These are the tiles inside the ring."""
        self.grid = Grid(self.playfield.width + 2, self.playfield.height + 2)
        self.column_height = self.grid.height
        """The tile at (x, y) has the index `x * column_height + y` in the planes."""
        self.cell_count = self.grid.size
        self.elements, self.colours = planes = self.grid.elements, self.grid.colours
        # QUIRK(one_ring): the ring is made once, and what happens to it carries over to other boards.
        self.elements[:] = bytes([Kind.EDGE]) * self.cell_count
        self.playfield_planes = [self.grid.view(plane)[0, 1:-1, 1:-1].T for plane in planes]
        """These are views of the playfield's elements and colours, indexed [y - 1, x - 1]."""
        self.stats = StatList(Stat, stat_limit, spare=1, column_height=self.column_height)
        self.longest_chain = range(2 * len(self.stats.slots))
        """A rule that follows more links between stats than this is going round a ring."""
        self.may_have_links = True
        """If not, no stat names another as its leader or follower. Whatever links two stats must set this."""
        self.player = self.stats.slots[0]
        self.title = ""
        self.settings = formats.Settings()
        self._memory = BoardMemory(self, zeros_before_title)
        self.no_stat = missing_stat(self._memory)

    def element_at(self, x: int, y: int) -> int:
        cell = x * self.column_height + y
        if cell >= 0 and cell < self.cell_count:  # This is quicker than a chained comparison.
            return self.elements[cell]
        return self._memory.read(2 * cell)

    def colour_at(self, x: int, y: int) -> int:
        cell = x * self.column_height + y
        if cell >= 0 and cell < self.cell_count:
            return self.colours[cell]
        return self._memory.read(2 * cell + 1)

    def tile_at(self, x: int, y: int) -> tuple[int, int]:
        cell = x * self.column_height + y
        if cell >= 0 and cell < self.cell_count:
            return self.elements[cell], self.colours[cell]
        return self._memory.read(2 * cell), self._memory.read(2 * cell + 1)

    def put(self, x: int, y: int, element: int, colour: int) -> None:
        cell = x * self.column_height + y
        if cell >= 0 and cell < self.cell_count:
            self.elements[cell], self.colours[cell] = element, colour
        else:
            self._memory.write(2 * cell, element)
            self._memory.write(2 * cell + 1, colour)

    def set_element(self, x: int, y: int, element: int) -> None:
        cell = x * self.column_height + y
        if cell >= 0 and cell < self.cell_count:
            self.elements[cell] = element
        else:
            self._memory.write(2 * cell, element)

    def set_colour(self, x: int, y: int, colour: int) -> None:
        self.put(x, y, self.element_at(x, y), colour)

    def make_empty(self, x: int, y: int) -> None:
        # QUIRK(empties_keep_colour): the colour stays, unseen, and a later #put may take it up.
        cell = x * self.column_height + y
        if cell >= 0 and cell < self.cell_count:
            self.elements[cell] = Kind.EMPTY
        else:
            self._memory.write(2 * cell, Kind.EMPTY)

    def stat_at(self, x: int, y: int) -> Stat:
        """Return the first stat there, or else `no_stat`, which most rules go on to use unawares."""
        return self.stats.at(x, y) or self.no_stat

    def slot(self, index: int) -> Stat | None:
        """Return the slot that a link names, whether or not it holds a live stat."""
        return self.stats.slots[index] if 0 <= index < len(self.stats.slots) else None

    def places_of(self, element: int) -> list[tuple[int, int]]:
        """Return where the playfield has this element, column by column."""
        if element not in self.elements:
            return []
        columns, rows = np.nonzero(np.equal(self.playfield_planes[0].T, element))
        return list(zip((columns + 1).tolist(), (rows + 1).tolist(), strict=True))

    def colours_of(self, element: int) -> set[int]:
        """Return the colours in which the playfield has this element."""
        if element not in self.elements:
            return set()
        elements, colours = self.playfield_planes
        return set(colours[elements == element].tobytes())

    def record(self) -> formats.Board:
        """Return the board as a file holds it."""
        stats = [stat.record() for stat in self.stats]
        holders: dict[Program, int] = {}
        # QUIRK(player_never_shares): stat 0 cannot be referred to, so its sharers get copies.
        for stat in list(self.stats)[1:]:
            if stat.program.text:
                if holder := holders.get(stat.program):
                    stats[stat.index].program, stats[stat.index].bound_to = b"", holder
                holders[stat.program] = stat.index
        elements, colours = (bytearray(plane.tobytes()) for plane in self.playfield_planes)
        return self.layout.board_record(self.title, elements, colours, replace(self.settings), stats)

    def load(self, record: formats.Board) -> None:
        self.title, self.settings = record.title, replace(record.settings)
        for plane, data in zip(self.playfield_planes, (record.elements, record.colours), strict=True):
            plane[:] = np.frombuffer(data, np.uint8).reshape(plane.shape)
        slots = self.stats.slots
        if len(record.stats) > len(slots):
            self._note(f"Board {record.title!r} has {len(record.stats)} stats; only {len(slots)} can act.")
        stats = record.stats[: len(slots)] or [self._make_up_player()]
        self.stats.last = len(stats) - 1
        for stat, values, program in zip(slots, stats, self._programs_of(stats), strict=False):
            stat.load(values)
            stat.program = program
            self.stats.place(stat, values.x, values.y)
        self.stats_rewritten()

    def stats_rewritten(self) -> None:
        """Forget what was known of the stats, after their values or their number have been set by hand."""
        self.may_have_links = True
        self.stats.reschedule()

    def _make_up_player(self) -> formats.Stat:
        """Give a damaged board a player, on its first player tile or else in the middle."""
        middle = self.playfield.width // 2, self.playfield.height // 2
        x, y = next(iter(self.places_of(Kind.PLAYER)), middle)
        self.put(x, y, Kind.PLAYER, PLAYER_COLOUR)
        return formats.Stat(x, y, cycle=1)

    def _programs_of(self, stats: list[formats.Stat]) -> list[Program]:
        """Return each stat's program. Stats that are bound together get the same one."""
        own = [_own_program(stat) for stat in stats]
        programs = []
        for index in range(len(stats)):
            owner = self.layout.owner_of(stats, index)
            if owner is None:
                owner, own[index].dangling_binding = index, self.layout.dangling_binding(stats, index)
            programs.append(own[owner])
        return programs

    def pack(self) -> bytes:
        record = self.record()
        excess = packed_size(record, self.layout) - LARGEST_BOARD
        for stat in reversed(record.stats):
            if excess <= 0:
                break
            self._note(f"Board {record.title!r} has outgrown the file format; its last programs are lost.")
            excess -= len(stat.program)
            stat.program = b""
        return pack(record, self.layout)

    def unpack(self, packed: bytes) -> None:
        record = unpack(packed, self.layout)
        if record.damage:
            self._note(f"Board {record.title!r} is damaged: {record.damage}.")
        self.load(record)


def _own_program(stat: formats.Stat) -> Program:
    if stat.program or stat.address or stat.bound_to:
        return Program(stat.program, stat.address, stat.bound_to)
    return NO_PROGRAM
