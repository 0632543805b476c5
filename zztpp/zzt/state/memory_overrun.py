"""What rules find when they reach past the ring.

QUIRK(tiles_beyond_the_ring): the original checks no coordinates. Its tiles lie in memory between the
board's title and its stats and settings, so a long step reads and writes those as if they were tiles.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from zztpp import formats
from zztpp.formats.layout import SIGNED, read_fields, values_of
from zztpp.oop.program import NO_PROGRAM
from zztpp.tiles.arithmetic import BYTE, wrap16

from .kinds import Kind
from .stat import Stat

if TYPE_CHECKING:
    from .board import Board


class BoardMemory:
    """The board as bytes of the original's memory. What is undefined there reads as board edges here."""

    def __init__(self, board: Board, zeros_before_title: int) -> None:
        self._board, layout = board, board.layout
        # These are offsets in bytes from the first tile.
        self._title_at = -layout.title_bytes
        self._zeros = range(self._title_at - zeros_before_title, self._title_at)
        self._last_index_at = 2 * board.cell_count
        self._slots_at = self._last_index_at + SIGNED.sizeof()
        self._settings_at = self.slot_offset(len(board.stats.slots))
        self._end = self._settings_at + layout.settings_bytes

    def slot_offset(self, index: int) -> int:
        return self._slots_at + index * self._board.layout.stat_bytes

    def read(self, offset: int) -> int:
        offset = wrap16(offset)
        if 0 <= offset < self._last_index_at:
            return self._plane_at(offset)[offset // 2]
        if not self._title_at <= offset < self._end:
            return 0 if offset % 2 or offset in self._zeros else Kind.EDGE
        start, data = self._record_at(offset)
        return data[offset - start]

    def write(self, offset: int, value: int) -> None:
        offset = wrap16(offset)
        if 0 <= offset < self._last_index_at:
            self._plane_at(offset)[offset // 2] = value
        elif self._title_at <= offset < self._end:
            start, data = self._record_at(offset)
            changed = bytearray(data)
            changed[offset - start] = value
            self._store_record(start, bytes(changed))

    def _plane_at(self, offset: int) -> bytearray:
        return self._board.colours if offset % 2 else self._board.elements

    def _slot_at(self, offset: int) -> Stat:
        return self._board.stats.slots[(offset - self._slots_at) // self._board.layout.stat_bytes]

    def _record_at(self, offset: int) -> tuple[int, bytes]:
        """Return the offset and the bytes of the title, last index, slot or settings that lie here."""
        board, layout = self._board, self._board.layout
        if offset < 0:
            return self._title_at, layout.title.build(board.title)
        if offset < self._slots_at:
            return self._last_index_at, SIGNED.build(board.stats.last)
        if offset >= self._settings_at:
            return self._settings_at, layout.settings.build(values_of(board.settings))
        stat = self._slot_at(offset)
        return self.slot_offset(stat.index), layout.write_stat(
            stat.record(), len(stat.program.text), "a slot"
        )

    def _store_record(self, start: int, data: bytes) -> None:
        board, layout = self._board, self._board.layout
        if start == self._title_at:
            board.title = layout.title.parse(data)
        elif start == self._last_index_at:
            if 0 <= SIGNED.parse(data) < len(board.stats.slots):
                board.stats.last = SIGNED.parse(data)
                board.stats_rewritten()
        elif start == self._settings_at:
            board.settings = formats.Settings(**read_fields(layout.settings, data))
        else:
            record, _length = layout.read_stat(data)
            stat = self._slot_at(start)
            stat.load(record)
            board.stats.place(stat, record.x, record.y)
            board.stats_rewritten()


def missing_stat(memory: BoardMemory) -> Stat:
    """Make the stat that rules get for a tile that has none.

    QUIRK(stat_minus_one): that is slot -1, whose fields overlay the tiles of the ring's east column.
    """

    def overlay(offset: int, size: int) -> property:
        at = memory.slot_offset(-1) + offset

        def get(_stat: Stat) -> int:
            return memory.read(at) if size == 1 else wrap16(memory.read(at) | memory.read(at + 1) << 8)

        def put(_stat: Stat, value: int) -> None:
            for place in range(size):
                memory.write(at + place, value >> 8 * place & BYTE)

        return property(get, put)

    class MissingStat(Stat):
        x, y = overlay(0, 1), overlay(1, 1)
        step_x, step_y, cycle = overlay(2, 2), overlay(4, 2), overlay(6, 2)
        p1, p2, p3 = overlay(8, 1), overlay(9, 1), overlay(10, 1)
        follower, leader = overlay(11, 2), overlay(13, 2)
        under_element, under_colour = overlay(15, 1), overlay(16, 1)
        position = overlay(21, 2)

        def __init__(self) -> None:
            # Stat's own __init__ would write zeros over the ring.
            self.index, self.z, self.cell = -1, 0, sys.maxsize  # Its cell is in no plane.
            self.program, self.unused = NO_PROGRAM, bytes(8)

    return MissingStat()
