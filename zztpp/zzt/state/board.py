"""The live board: its tiles inside their ring of edges, its stats and its settings."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from zztpp import formats
from zztpp.formats.board import LARGEST_BOARD, pack, packed_size, unpack
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.oop.program import NO_PROGRAM, Program
from zztpp.tiles import Grid, StatList

from .kinds import PLAYER_COLOUR, Kind
from .memory_overrun import CELLS, COLUMN, SLOTS, Beyond, missing_stat
from .stat import Stat

STAT_LIMIT = 151
"""The player and 150 others. A file may fill one slot more."""
MOST_OTHER_STATS = STAT_LIMIT - 1
CENTRE = 30, 12


class Board:
    """Any coordinates may be asked for: rules rely on the ring, and some reach past it."""

    def __init__(self, note: Callable[[str], None]) -> None:
        self._note = note
        self.grid = Grid(WIDTH + 2, COLUMN)
        self.elements, self.colours = self.grid.elements, self.grid.colours
        # QUIRK(one_ring): the ring is made once, and what happens to it carries over to other boards.
        self.elements[:] = bytes([Kind.EDGE]) * CELLS
        self.playfield = [self.grid.view(plane)[0, 1:-1, 1:-1].T for plane in (self.elements, self.colours)]
        self.stats = StatList(Stat, STAT_LIMIT, spare=SLOTS - STAT_LIMIT)
        self.player = self.stats.slots[0]
        self.title = ""
        self.settings = formats.Settings()
        self._beyond = Beyond(self)
        self.no_stat = missing_stat(self._beyond)

    def element_at(self, x: int, y: int) -> int:
        cell = x * COLUMN + y
        if cell >= 0 and cell < CELLS:  # Quicker than a chained comparison.
            return self.elements[cell]
        return self._beyond.read(2 * cell)

    def colour_at(self, x: int, y: int) -> int:
        cell = x * COLUMN + y
        return self.colours[cell] if 0 <= cell < CELLS else self._beyond.read(2 * cell + 1)

    def tile_at(self, x: int, y: int) -> tuple[int, int]:
        cell = x * COLUMN + y
        if 0 <= cell < CELLS:
            return self.elements[cell], self.colours[cell]
        return self._beyond.read(2 * cell), self._beyond.read(2 * cell + 1)

    def put(self, x: int, y: int, element: int, colour: int) -> None:
        cell = x * COLUMN + y
        if 0 <= cell < CELLS:
            self.elements[cell], self.colours[cell] = element, colour
        else:
            self._beyond.write(2 * cell, element)
            self._beyond.write(2 * cell + 1, colour)

    def set_element(self, x: int, y: int, element: int) -> None:
        cell = x * COLUMN + y
        if 0 <= cell < CELLS:
            self.elements[cell] = element
        else:
            self._beyond.write(2 * cell, element)

    def set_colour(self, x: int, y: int, colour: int) -> None:
        self.put(x, y, self.element_at(x, y), colour)

    def clear(self, x: int, y: int) -> None:
        # QUIRK(empties_keep_colour): the colour stays, unseen, and a later #put may take it up.
        self.set_element(x, y, Kind.EMPTY)

    def stat_at(self, x: int, y: int) -> Stat:
        """The first stat there, or `no_stat`, which most rules go on to use unawares."""
        return self.stats.at(x, y) or self.no_stat

    def slot(self, index: int) -> Stat | None:
        """The slot that a link names, live or not."""
        return self.stats.slots[index] if 0 <= index < SLOTS else None

    def places_of(self, element: int) -> list[tuple[int, int]]:
        """Where the playfield has this element, column by column."""
        places = (divmod(cell, COLUMN) for cell in self.grid.cells_of(element))
        return [(x, y) for x, y in places if 0 < x <= WIDTH and 0 < y <= HEIGHT]

    def record(self) -> formats.Board:
        """The board as a file holds it."""
        stats = [stat.record() for stat in self.stats]
        holders: dict[Program, int] = {}
        # QUIRK(player_never_shares): stat 0 cannot be referred to, so its sharers get copies.
        for stat in list(self.stats)[1:]:
            if stat.program.text:
                if holder := holders.get(stat.program):
                    stats[stat.index].program, stats[stat.index].bound_to = b"", holder
                holders[stat.program] = stat.index
        elements, colours = (bytearray(plane.tobytes()) for plane in self.playfield)
        return formats.Board(self.title, elements, colours, replace(self.settings), stats)

    def load(self, record: formats.Board) -> None:
        self.title, self.settings = record.title, replace(record.settings)
        for plane, tiles in zip(self.playfield, (record.elements, record.colours), strict=True):
            plane[:] = np.frombuffer(tiles, np.uint8).reshape(HEIGHT, WIDTH)
        stats = record.stats[:SLOTS]
        if len(record.stats) > SLOTS:
            self._note(f"Board {record.title!r} has {len(record.stats)} stats; only {SLOTS} can act.")
        if not stats:
            x, y = next(iter(self.places_of(Kind.PLAYER)), CENTRE)
            self.put(x, y, Kind.PLAYER, PLAYER_COLOUR)
            stats = [formats.Stat(x, y, cycle=1)]
        self.stats.last = len(stats) - 1
        for stat, values, program in zip(self.stats.slots, stats, _programs(stats), strict=False):
            stat.load(values)
            stat.program = program
            self.stats.place(stat, values.x, values.y)

    def pack(self) -> bytes:
        record = self.record()
        excess = packed_size(record) - LARGEST_BOARD
        for stat in reversed(record.stats):
            if excess <= 0:
                break
            self._note(f"Board {record.title!r} has outgrown the file format; its last programs are lost.")
            excess -= len(stat.program)
            stat.program = b""
        return pack(record)

    def unpack(self, packed: bytes) -> None:
        record = unpack(packed)
        if record.damage:
            self._note(f"Board {record.title!r} is damaged: {record.damage}.")
        self.load(record)


def owner_of(stats: list[formats.Stat], index: int) -> int | None:
    """The stat that holds this one's program; None if the bindings lead nowhere."""
    for _ in stats:
        if not stats[index].bound_to:
            return index
        index = stats[index].bound_to
        if index >= len(stats):
            break
    return None


def _programs(stats: list[formats.Stat]) -> list[Program]:
    own = [
        Program(stat.program, stat.address, stat.bound_to)
        if stat.program or stat.address or stat.bound_to
        else NO_PROGRAM
        for stat in stats
    ]
    owners = (owner_of(stats, index) for index in range(len(stats)))
    return [own[index if owner is None else owner] for index, owner in enumerate(owners)]
