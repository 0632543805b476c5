"""What lies past the ring.

QUIRK(tiles_beyond_the_ring): the original checks no coordinates. Its tiles lie in memory between the
board's title and its stats and settings, so a long step reads and writes those as if they were tiles.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp import formats
from zztpp.formats.board import SETTINGS_BYTES, STAT_BYTES, TITLE_BYTES
from zztpp.formats.layout import SETTINGS, SIGNED, TITLE, read, read_stat, values_of, write_stat
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.oop.program import NO_PROGRAM
from zztpp.tiles.arithmetic import BYTE, wrap16

from .kinds import Kind
from .stat import Stat

if TYPE_CHECKING:
    from .board import Board

COLUMN = HEIGHT + 2
CELLS = (WIDTH + 2) * COLUMN
SLOTS = 152

# Byte offsets from the first tile.
LAST_INDEX_AT = 2 * CELLS
SLOTS_AT = LAST_INDEX_AT + 2
SETTINGS_AT = SLOTS_AT + SLOTS * STAT_BYTES
END = SETTINGS_AT + SETTINGS_BYTES


class Beyond:
    """The board as the original's memory. What is undefined there reads as board edges here."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def read(self, offset: int) -> int:
        offset = wrap16(offset)
        if 0 <= offset < LAST_INDEX_AT:
            return self._plane(offset)[offset // 2]
        if not -TITLE_BYTES <= offset < END:
            return 0 if offset % 2 else Kind.EDGE
        start, data = self._record_at(offset)
        return data[offset - start]

    def write(self, offset: int, value: int) -> None:
        offset = wrap16(offset)
        if 0 <= offset < LAST_INDEX_AT:
            self._plane(offset)[offset // 2] = value
        elif -TITLE_BYTES <= offset < END:
            start, data = self._record_at(offset)
            self._store(start, data[: offset - start] + bytes([value]) + data[offset - start + 1 :])

    def _plane(self, offset: int) -> bytearray:
        return self._board.colours if offset % 2 else self._board.elements

    def _record_at(self, offset: int) -> tuple[int, bytes]:
        board = self._board
        if offset < 0:
            return -TITLE_BYTES, TITLE.build(board.title)
        if offset < SLOTS_AT:
            return LAST_INDEX_AT, SIGNED.build(board.stats.last)
        if offset >= SETTINGS_AT:
            return SETTINGS_AT, SETTINGS.build(values_of(board.settings))
        index = (offset - SLOTS_AT) // STAT_BYTES
        stat = board.stats.slots[index].record()
        return SLOTS_AT + index * STAT_BYTES, write_stat(stat, len(stat.program), "a slot")

    def _store(self, start: int, data: bytes) -> None:
        board = self._board
        if start < 0:
            board.title = TITLE.parse(data)
        elif start == LAST_INDEX_AT:
            if 0 <= SIGNED.parse(data) < SLOTS:
                board.stats.last = SIGNED.parse(data)
        elif start == SETTINGS_AT:
            board.settings = formats.Settings(**read(SETTINGS, data))
        else:
            record, _length = read_stat(data)
            stat = board.stats.slots[(start - SLOTS_AT) // STAT_BYTES]
            stat.load(record)
            board.stats.place(stat, record.x, record.y)


def missing_stat(memory: Beyond) -> Stat:
    """QUIRK(stat_minus_one): a tile with no stat uses slot -1, which overlays the ring's east column."""

    def overlay(offset: int, size: int) -> property:
        at = SLOTS_AT - STAT_BYTES + offset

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
            # Stat's own would clear the ring.
            self.index, self.z = -1, 0
            self.program, self.unused = NO_PROGRAM, bytes(8)

    return MissingStat()
