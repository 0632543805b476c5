"""Which parts of a site become boards, and which stairs become passages.

A tile of the site is 3 by 2 places on a board. Things that stay in the way, such as passages and levers, go
in its top corners, so that they never close a corridor.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.fortress.site.buildings.defences.bridges import DRAWBRIDGE
from zztpp.fortress.site.map.terrain import (
    DEEP,
    FORTIFICATION,
    LEADS_UP,
    LOCKED_DOOR,
    MAGMA,
    OPEN,
    OUTSIDE,
    RAMP,
    SHUT_GATE,
    SOLID,
    WALKABLE,
    WALL,
    WALL_GRATE,
    WORKED,
)
from zztpp.fortress.site.scene import Scene

TILE_WIDTH, TILE_HEIGHT = 3, 2
ACROSS, DOWN = WIDTH // TILE_WIDTH, HEIGHT // TILE_HEIGHT
"""How many tiles of the site one board shows."""
FINDS = ("goblet", "journal")
"""The kinds of item that the player of the export is sent to find."""
BREAKABLE = (WALL, FORTIFICATION, WALL_GRATE)
"""What dwarves have built across a way can be shot through, so that nothing behind it is left out."""
Place = tuple[int, int]
"""An x and a y on a board."""
BoardKey = tuple[int, int, int]
"""The part of the site that a board shows: its level, column and row."""


class Plan:
    def __init__(self, scene: Scene, most_boards: int) -> None:
        self.ground = ground = scene.ground
        self._bridged = {cell for bridge in scene.buildings.built(DRAWBRIDGE.name) for cell in bridge.cells}
        """Every drawbridge is exported as lowered."""
        x, y, _ = ground.place_of(scene.entrance)
        self.start = scene.entrance if self.is_open(scene.entrance) else ground.surface(x, y)
        self._left = x - ACROSS // 2
        self._top = y - DOWN // 2
        dug = np.flatnonzero(ground.planes.marks & WORKED).tolist()
        finds = [item.cell for kind in FINDS for item in scene.items.of_kind(kind) if item.cell]
        finds += [item.cell for item in scene.items.values() if item.cell and (item.mourned or item.name)]
        targets = {cell for cell in (*dug, *finds) if self.is_open(cell)}
        self.numbers: dict[BoardKey, int] = {self.key(self.start): 1}
        """The number of each board in the ZZT world."""
        self._choose_boards(targets, most_boards)
        self.reached: set[int] = set()
        """The tiles that the player will be able to get to."""
        self.passages: list[tuple[int, int]] = []
        """The two tiles that each pair of passages joins."""
        self._choose_passages()
        self.tiles_left_out = len(targets - self.reached)

    def key(self, cell: int) -> BoardKey:
        """Return the key of the board that would show a tile."""
        x, y, z = self.ground.place_of(cell)
        return z, (x - self._left) // ACROSS, (y - self._top) // DOWN

    def corner(self, cell: int) -> Place:
        """Return the top left place of a tile on its board."""
        x, y, _ = self.ground.place_of(cell)
        return (x - self._left) % ACROSS * TILE_WIDTH + 1, (y - self._top) % DOWN * TILE_HEIGHT + 1

    def tiles(self, key: BoardKey) -> Iterator[int]:
        """Yield the tiles of the site that a board shows."""
        z, column, row = key
        for x in range(self._left + column * ACROSS, self._left + (column + 1) * ACROSS):
            for y in range(self._top + row * DOWN, self._top + (row + 1) * DOWN):
                if self.ground.inside(x, y, z):
                    yield self.ground.cell(x, y, z)

    def is_open(self, cell: int) -> bool:
        """Return whether a tile can be passed in ZZT, where walls are shot, gates heaved and floods waded."""
        ground = self.ground
        element = ground.elements[cell]
        is_wild = ground.marks[cell] & (OUTSIDE | WORKED) == OUTSIDE
        if cell in self._bridged:
            return True
        if ground.fluid[cell] & MAGMA or (ground.fluid[cell] & DEEP and is_wild):
            return False
        if element == OPEN:
            return SOLID[ground.elements[cell - ground.up]]
        return WALKABLE[element] or element in (*BREAKABLE, LOCKED_DOOR, SHUT_GATE)

    def _climbs(self, cell: int) -> Iterator[int]:
        """Yield the tiles on other levels that a stair or a ramp leads to."""
        elements, up = self.ground.elements, self.ground.up
        for there in (cell + up, cell - up):
            if LEADS_UP[elements[cell]] and LEADS_UP[elements[there]] and self.is_open(there):
                yield there
        for there in (cell + side + rise for rise in (up, -up) for side in self.ground.sides):
            lower = min(cell, there)
            if elements[lower] == RAMP and elements[lower + up] == OPEN and self.is_open(there):
                yield there

    def _beside(self, cell: int) -> Iterator[int]:
        return (cell + side for side in self.ground.sides if self.is_open(cell + side))

    def _choose_boards(self, targets: set[int], most_boards: int) -> None:
        """Number the boards of the targets, the nearest first, each with the boards on the way to it."""
        came_from = {self.start: self.start}
        queue = [self.start]
        targets_left = set(targets)
        linked = {self.start}  # The whole way to each of these is on boards that have been chosen.
        for cell in queue:
            if cell in targets_left:
                targets_left.remove(cell)
                way = [cell]
                while way[-1] not in linked:
                    way.append(came_from[way[-1]])
                keys = dict.fromkeys(map(self.key, reversed(way)))
                new_keys = [key for key in keys if key not in self.numbers]
                if len(self.numbers) + len(new_keys) <= most_boards:
                    linked.update(way)
                    for key in new_keys:
                        self.numbers[key] = len(self.numbers) + 1
            if not targets_left:
                return
            for there in (*self._beside(cell), *self._climbs(cell)):
                if there not in came_from:
                    came_from[there] = cell
                    queue.append(there)

    def _choose_passages(self) -> None:
        """Make a passage of each climb that leads somewhere new, if both its tiles have the corner free."""
        climbs = self._walk_floor(self.start)
        # A tile has one corner for a passage up, and one for a passage down.
        corners_taken: set[tuple[int, bool]] = set()
        for origin, end in climbs:
            corners = {(origin, end > origin), (end, origin > end)}
            if end not in self.reached and self.key(end) in self.numbers and not corners & corners_taken:
                self.passages.append((origin, end))
                corners_taken |= corners
                climbs += self._walk_floor(end)

    def _walk_floor(self, first: int) -> list[tuple[int, int]]:
        """Mark as reached all that can be walked to on one level. Return the climbs that lead from it."""
        self.reached.add(first)
        floor = [first]
        climbs = []
        for cell in floor:
            climbs += [(cell, there) for there in self._climbs(cell)]
            for there in self._beside(cell):
                if there not in self.reached and self.key(there) in self.numbers:
                    self.reached.add(there)
                    floor.append(there)
        return climbs
