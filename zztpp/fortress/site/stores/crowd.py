"""Who stands where: an index of creatures by tile, and a coarse one for finding those who are near."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from zztpp.fortress.site.entities import Creature, Side

PREY: tuple[Side, ...] = ("colony", "hero", "guest", "tame")
"""The sides that foes and fierce beasts attack."""
FOES: tuple[Side, ...] = ("foe",)
BLOCK_BITS = 4
"""A block is 16 tiles square, and goes through every level."""
ROW = 1 << 10
"""A block's number is its column times this, plus its row."""
AROUND = [across * ROW + down for across in (-1, 0, 1) for down in (-1, 0, 1)]
STEPS_A_LEVEL = 3
Levels = dict[int, list[Creature]]
"""The creatures of one side in one block, by level."""


def apart(one: Creature, other: Creature) -> int:
    """Return the distance between two creatures. A level counts as three steps."""
    return abs(one.x - other.x) + abs(one.y - other.y) + STEPS_A_LEVEL * abs(one.z - other.z)


def block_of(creature: Creature) -> int:
    return (creature.x >> BLOCK_BITS) * ROW + (creature.y >> BLOCK_BITS)


class Crowd:
    """Only the store of creatures changes it. No answer depends on the order in which creatures came."""

    def __init__(self) -> None:
        self.on: dict[int, list[Creature]] = {}
        """The creatures on each cell that has any, in no order."""
        self._blocks: dict[Side, dict[int, Levels]] = defaultdict(lambda: defaultdict(dict))
        self._foes_around: dict[int, int] = defaultdict(int)
        """For each block, how many foes are in it and in the eight round it."""
        self._prey_around: dict[int, int] = defaultdict(int)
        self._enemies_around = dict.fromkeys(FOES, self._prey_around) | dict.fromkeys(PREY, self._foes_around)

    def add(self, creature: Creature) -> None:
        self.on.setdefault(creature.cell, []).append(creature)
        self.enter_block(creature)

    def remove(self, creature: Creature) -> None:
        self.on[creature.cell].remove(creature)
        if not self.on[creature.cell]:
            del self.on[creature.cell]
        self.leave_block(creature)

    def enter_block(self, creature: Creature) -> None:
        self._blocks[creature.side][block_of(creature)].setdefault(creature.z, []).append(creature)
        self._count(creature, 1)

    def leave_block(self, creature: Creature) -> None:
        levels = self._blocks[creature.side][block_of(creature)]
        levels[creature.z].remove(creature)
        if not levels[creature.z]:
            del levels[creature.z]
        self._count(creature, -1)

    def _count(self, creature: Creature, change: int) -> None:
        if creature.side in FOES or creature.side in PREY:
            counts = self._foes_around if creature.side in FOES else self._prey_around
            block = block_of(creature)
            for step in AROUND:
                counts[block + step] += change

    def may_meet_enemy(self, creature: Creature) -> bool:
        """Tell at once whether a foe may have prey within 16 tiles, or its prey a foe."""
        counts = self._enemies_around.get(creature.side)
        return bool(counts and counts.get((creature.x >> BLOCK_BITS) * ROW + (creature.y >> BLOCK_BITS)))

    def near(self, creature: Creature, sides: Iterable[Side], within: int) -> list[Creature]:
        """List the others of these sides within a distance, nearest first. The unseen are left out."""
        x, y, z = creature.x, creature.y, creature.z
        rows = range(max(y - within, 0) >> BLOCK_BITS, (y + within >> BLOCK_BITS) + 1)
        columns = range(max(x - within, 0) >> BLOCK_BITS, (x + within >> BLOCK_BITS) + 1)
        found = []
        for blocks in filter(None, map(self._blocks.get, sides)):
            for levels in filter(
                None, [blocks.get(column * ROW + row) for column in columns for row in rows]
            ):
                for level, group in levels.items():
                    climb = STEPS_A_LEVEL * abs(level - z)
                    for other in group if climb <= within else ():
                        if (far := abs(other.x - x) + abs(other.y - y) + climb) <= within:
                            found.append((far, other.id, other))
        found.sort()
        return [other for _, _, other in found if other is not creature and not other.unseen] if found else []
