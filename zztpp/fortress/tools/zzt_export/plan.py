"""Which parts of a site become boards, and which stairs become passages.

A tile of the site is 3 by 2 cells of a board. Whatever stays in the way is put in its top corners, so nothing
ever closes a corridor.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.fortress.site.map.terrain import (  # fmt: skip
    DAM,
    DEEP,
    LOCKED_DOOR,
    MAGMA,
    OPEN,
    OUTSIDE,
    RAMP,
    SHUT_GATE,
    SOLID,
    STAIR,
    WALKABLE,
    WALL,
    WORKED,
)
from zztpp.fortress.site.scene import Scene

TILE_WIDTH, TILE_HEIGHT = 3, 2
ACROSS, DOWN = WIDTH // TILE_WIDTH, HEIGHT // TILE_HEIGHT
Key = tuple[int, int, int]
"""A board's place in the site: level, column and row."""


class Plan:
    def __init__(self, scene: Scene, most_boards: int) -> None:
        self.scene, self.ground = scene, (ground := scene.ground)
        x, y, _ = ground.place_of(scene.entrance)
        start = scene.entrance if self.is_open(scene.entrance) else ground.surface(x, y)
        self.start, self._left, self._top = start, x - ACROSS // 2, y - DOWN // 2
        wanted = [
            *np.flatnonzero(ground.planes.marks & WORKED).tolist(),
            *(i.cell for i in scene.items.values() if i.kind in ("goblet", "journal")),
        ]
        targets = {cell for cell in wanted if cell and self.is_open(cell)}
        self.numbers: dict[Key, int] = {self.key(start): 1}
        self._choose_boards(targets, most_boards)
        self.reached: set[int] = set()
        self.passages: list[tuple[int, int]] = []
        self._link()
        self.tiles_left_out = len(targets - self.reached)

    def key(self, cell: int) -> Key:
        x, y, z = self.ground.place_of(cell)
        return z, (x - self._left) // ACROSS, (y - self._top) // DOWN

    def corner(self, cell: int) -> tuple[int, int]:
        """Its top left cell on its board."""
        x, y, _ = self.ground.place_of(cell)
        return (x - self._left) % ACROSS * TILE_WIDTH + 1, (y - self._top) % DOWN * TILE_HEIGHT + 1

    def tiles(self, key: Key) -> Iterator[int]:
        z, column, row = key
        for x in range(self._left + column * ACROSS, self._left + (column + 1) * ACROSS):
            for y in range(self._top + row * DOWN, self._top + (row + 1) * DOWN):
                if self.ground.inside(x, y, z):
                    yield self.ground.cell(x, y, z)

    def is_open(self, cell: int) -> bool:
        """In ZZT a built wall can be shot, a gate heaved and a flooded hall waded."""
        ground = self.ground
        element, fluid = ground.elements[cell], ground.fluid[cell]
        if fluid & MAGMA or (
            fluid & DEEP and ground.marks[cell] & OUTSIDE and not ground.marks[cell] & WORKED
        ):
            return False
        if element == OPEN:
            return SOLID[ground.elements[cell - ground.up]]
        return WALKABLE[element] or (DAM[element] and element in (WALL, LOCKED_DOOR, SHUT_GATE))

    def _climbs(self, cell: int) -> Iterator[int]:
        elements, up = self.ground.elements, self.ground.up
        for there in (cell + up, cell - up):
            if elements[cell] == elements[there] == STAIR and self.is_open(there):
                yield there
        for there in (cell + side + way for way in (up, -up) for side in self.ground.sides):
            if (
                elements[min(cell, there)] == RAMP
                and elements[min(cell, there) + up] == OPEN
                and self.is_open(there)
            ):
                yield there

    def _beside(self, cell: int) -> Iterator[int]:
        return (cell + side for side in self.ground.sides if self.is_open(cell + side))

    def _choose_boards(self, targets: set[int], most: int) -> None:
        """Nearest first, each with the boards on the way to it."""
        before, queue, left, linked = {self.start: self.start}, [self.start], set(targets), {self.start}
        for cell in queue:
            if cell in left:
                left.remove(cell)
                way = [cell]
                while way[-1] not in linked:
                    way.append(before[way[-1]])
                new = [key for key in dict.fromkeys(map(self.key, reversed(way))) if key not in self.numbers]
                if len(self.numbers) + len(new) <= most:
                    linked.update(way)
                    self.numbers |= {
                        key: number for number, key in enumerate(new, start=len(self.numbers) + 1)
                    }
            if not left:
                return
            for there in (*self._beside(cell), *self._climbs(cell)):
                if there not in before:
                    before[there] = cell
                    queue.append(there)

    def _link(self) -> None:
        """A climb becomes a passage only if it leads somewhere new, and both its tiles have a corner free."""
        climbs, taken = [(self.start, self.start)], set[tuple[int, bool]]()
        for origin, first in climbs:
            corners = {(origin, first > origin), (first, origin > first)}
            if first in self.reached or self.key(first) not in self.numbers or corners & taken:
                continue
            if origin != first:
                self.passages.append((origin, first))
                taken |= corners
            self.reached.add(first)
            floor = [first]
            for cell in floor:
                climbs += [(cell, there) for there in self._climbs(cell)]
                for there in self._beside(cell):
                    if there not in self.reached and self.key(there) in self.numbers:
                        self.reached.add(there)
                        floor.append(there)
