"""A stat of the live board."""

from __future__ import annotations

from typing import Self

from zztpp import formats
from zztpp.oop.program import NO_PROGRAM, Program
from zztpp.tiles import Slot

NO_LINK = -1


class Stat(Slot):
    """QUIRK(rules_follow_the_slot): a rule holds a slot, not a stat. If an earlier stat is removed
    part-way through, the rest of the rule falls on whatever has slid into that slot.
    """

    __slots__ = (
        "follower",
        "leader",
        "p1",
        "p2",
        "p3",
        "position",
        "program",
        "step_x",
        "step_y",
        "under_colour",
        "under_element",
        "unused",
    )

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.step_x = self.step_y = 0
        self.p1 = self.p2 = self.p3 = 0
        self.follower = self.leader = 0
        self.under_element = self.under_colour = 0
        self.program: Program = NO_PROGRAM
        self.position = 0
        self.unused = bytes(8)

    def take(self, other: Self) -> None:
        self.cycle, self.step_x, self.step_y = other.cycle, other.step_x, other.step_y
        self.p1, self.p2, self.p3 = other.p1, other.p2, other.p3
        self.follower, self.leader = other.follower, other.leader
        self.under_element, self.under_colour = other.under_element, other.under_colour
        self.program, self.position, self.unused = other.program, other.position, other.unused

    def load(self, record: formats.Stat) -> None:
        """Take all that a file says except the position and the program, which concern the whole list."""
        self.cycle, self.step_x, self.step_y = record.cycle, record.step_x, record.step_y
        self.p1, self.p2, self.p3 = record.p1, record.p2, record.p3
        self.follower, self.leader = record.follower, record.leader
        self.under_element, self.under_colour = record.under
        self.position, self.unused = record.position, record.unused

    def record(self) -> formats.Stat:
        """Return the stat as a record, with its whole program even if that is shared."""
        return formats.Stat(
            self.x,
            self.y,
            self.step_x,
            self.step_y,
            self.cycle,
            self.p1,
            self.p2,
            self.p3,
            self.follower,
            self.leader,
            formats.Tile(self.under_element, self.under_colour),
            self.program.text,
            self.position,
            self.program.dangling_binding,
            self.program.address,
            self.unused,
        )


FRESH_STAT = Stat(0)
FRESH_STAT.follower = FRESH_STAT.leader = NO_LINK
