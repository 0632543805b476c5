"""Who stands where: an index of creatures by tile, and a table for finding those who are near."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import get_args

import numpy as np

from zztpp.fortress.site.entities import Creature, Side
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.proximity import (
    FIELDS,
    ID,
    ID_BITS,
    PLACE,
    SIDE,
    STEPS_A_LEVEL,
    X_SHIFT,
    Z_SHIFT,
    next_nearest,
)

PREY: tuple[Side, ...] = ("colony", "hero", "guest", "tame")
"""The sides that foes and fierce beasts attack."""
FOES: tuple[Side, ...] = ("foe",)
FRIGHT, WATCHFULNESS = 5, 16
"""How near an enemy comes before a dwarf who is no soldier takes notice, and before anyone else does."""
FIRST_ROWS = 64


def apart(one: Creature, other: Creature) -> int:
    """Return the distance between two creatures. A level counts as three steps."""
    return abs(one.x - other.x) + abs(one.y - other.y) + STEPS_A_LEVEL * abs(one.z - other.z)


@cache
def _bits_of(*sides: Side) -> int:
    return sum(1 << get_args(Side).index(side) for side in sides)


_ENEMIES = dict.fromkeys(FOES, _bits_of(*PREY)) | dict.fromkeys(PREY, _bits_of(*FOES))


class Crowd:
    """Only the store of creatures changes it. No answer depends on the order in which creatures came."""

    def __init__(self, ground: Ground) -> None:
        self._width, self._height = ground.width, ground.height
        self.on: dict[int, list[Creature]] = {}
        """The creatures on each cell that has any, in no order."""
        self._table = np.zeros(FIRST_ROWS * FIELDS, np.int32)
        self._numbers = self._table.data
        """The same memory. Python reads and writes one number of it far quicker than through numpy."""
        self._rows: dict[int, int] = {}
        """By id, where each creature's row begins."""
        self._creatures: dict[int, Creature] = {}
        self._end = 0

    def add(self, creature: Creature) -> None:
        if self._end == len(self._table):
            self._table = np.concatenate([self._table, self._table])
            self._numbers = self._table.data
        self.on.setdefault(creature.cell, []).append(creature)
        self._creatures[creature.id], self._rows[creature.id] = creature, self._end
        self._numbers[self._end + ID] = creature.id
        self._numbers[self._end + SIDE] = _bits_of(creature.side)
        self._numbers[self._end + PLACE] = creature.z << Z_SHIFT | creature.x << X_SHIFT | creature.y
        self._end += FIELDS

    def remove(self, creature: Creature) -> None:
        """Forget a creature. The last row moves into the place of its own."""
        self.on[creature.cell].remove(creature)
        if not self.on[creature.cell]:
            del self.on[creature.cell]
        self._end -= FIELDS
        row, last = self._rows[creature.id], self._end
        self._rows[self._numbers[last + ID]] = row
        self._table[row : row + FIELDS] = self._table[last : last + FIELDS]
        del self._rows[creature.id], self._creatures[creature.id]

    def move(self, creature: Creature, cell: int) -> None:
        """Put a creature on a cell, whoever is there."""
        column, y = divmod(cell, self._height)  # As `place_of` does. This is the commonest call of all.
        z, x = divmod(column, self._width)
        on = self.on
        here = on.pop(creature.cell)
        if len(here) > 1:
            here.remove(creature)
            on[creature.cell], here = here, [creature]
        if cell in on:
            on[cell].append(creature)
        else:
            on[cell] = here
        creature.cell, creature.x, creature.y, creature.z = cell, x, y, z
        self._numbers[self._rows[creature.id] + PLACE] = z << Z_SHIFT | x << X_SHIFT | y

    def may_meet_enemy(self, creature: Creature) -> bool:
        """Tell at once whether a foe has prey near enough to notice, or its prey a foe, walls or none."""
        sight = FRIGHT if creature.settler and not creature.settler.drafted else WATCHFULNESS
        place = self._numbers[self._rows[creature.id] + PLACE]
        return next_nearest(self._table, self._end, place, _ENEMIES.get(creature.side, 0), sight, 0) > 0

    def nearest_first(self, creature: Creature, sides: Iterable[Side], within: int) -> Iterator[Creature]:
        """Yield the others of these sides within a distance. The unseen are left out."""
        place, bits, rank = creature.z << Z_SHIFT | creature.x << X_SHIFT | creature.y, _bits_of(*sides), 0
        while rank := next_nearest(self._table, self._end, place, bits, within, rank):
            other = self._creatures[rank & (1 << ID_BITS) - 1]
            if other is not creature and not other.unseen:
                yield other

    def near(self, creature: Creature, sides: Iterable[Side], within: int) -> list[Creature]:
        return list(self.nearest_first(creature, sides, within))
