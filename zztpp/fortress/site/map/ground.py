"""A site's planes. Whoever changes a tile here gets its exits, light and fluids put right."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from zztpp.fortress.content.raws import COLOURS, Raws
from zztpp.fortress.problems import Refused
from zztpp.tiles import Grid

from . import fluids, pathfinding
from .cell_index import CellIndex
from .kernels import CURRENTS, DRAINED, SPRUNG, STIRS, Cells, Planes
from .terrain import (
    DAM,
    DEEP,
    DEPTH,
    EDGE,
    FULL,
    ICE,
    MAGMA,
    MUD,
    OPEN,
    OUTSIDE,
    POROUS,
    ROCK,
    SOLID,
    STIRRED,
)

WIDEST, DEEPEST = 768, 64
MAGMA_SLOWNESS, FLIGHT_SEARCH = 4, 4000
Depth = Annotated[int, Meta(ge=0, le=FULL)]
NO_SPRINGS = np.zeros((0, 3), np.int32)


class PackedGround(Struct):
    width: Annotated[int, Meta(ge=1, le=WIDEST)]
    height: Annotated[int, Meta(ge=1, le=WIDEST)]
    depth: Annotated[int, Meta(ge=1, le=DEEPEST)]
    planes: Annotated[list[bytes], Meta(min_length=6, max_length=6)]
    springs: list[tuple[int, Depth, Depth]]
    puddles: list[int]
    tally: dict[str, int]
    freezing: bool


class Ground(Grid):
    """Tiles count from (1, 1, 1): as on a ZZT board, a rim of edge tiles lies all round."""

    def __init__(self, raws: Raws, width: int, height: int, depth: int) -> None:
        super().__init__(width + 2, height + 2, depth + 2)
        self.raws = raws
        self.materials, self.fluid, self.flow, self.marks = (self.new_plane() for _ in range(4))
        self.up = up = self.width * self.height
        self.sides = sides = (-1, -self.height, self.height, 1)
        self.steps = (*(side + up for side in sides), up, *sides, -up, *(side - up for side in sides))
        self._steps_by_exits: dict[int, list[int]] = {}
        self.springs = NO_SPRINGS
        """Rows of a cell, the depth that it is filled to, and the depth that it is drained to."""
        self.puddles: set[int] = set()
        self.tally: dict[str, int] = {}
        """Every gain and loss of fluid, by its cause."""
        self.freezing = False
        self.palette = np.zeros(256, np.uint8)
        self.palette[: len(raws.all_materials)] = [
            COLOURS[material.colour] for material in raws.all_materials.values()
        ]

    @property
    def stored_planes(self) -> tuple[bytearray, ...]:
        return self.elements, self.colours, self.materials, self.fluid, self.flow, self.marks

    def begin(self) -> None:
        """The planes have been filled in. Work out what follows from them."""
        for plane in self.stored_planes:
            view = self.view(plane)
            view[[0, -1]] = view[:, [0, -1]] = view[:, :, [0, -1]] = EDGE if plane is self.elements else 0
        elements, fluid, flow, marks = (
            np.frombuffer(p, np.uint8) for p in (self.elements, self.fluid, self.flow, self.marks)
        )
        # Zeroed memory costs nothing until it is touched, and most of this never is.
        components, seen, queue, spare, stirred, currents = (np.zeros(self.size, np.int32) for _ in range(6))
        self.planes = Planes(
            elements, fluid, flow, marks, np.zeros(self.size, np.uint16), components,
            np.array(self.steps, np.int32), np.array(self.sides, np.int32), self.up, seen,
            np.zeros(self.size, np.uint8), queue, spare, stirred, currents, np.zeros(8, np.int64),
        )  # fmt: skip
        self.components, self.exits, self.counts = (
            components.data,
            self.planes.exits.data,
            self.planes.counts.data,
        )
        for cells, count, found in (
            (stirred, STIRS, np.flatnonzero(marks & STIRRED)),
            (currents, CURRENTS, np.flatnonzero(flow)),
        ):
            cells[: len(found)], self.counts[count] = found, len(found)
        pathfinding.label_all(self.planes)

    def pack(self) -> PackedGround:
        planes = [zlib.compress(plane, 1) for plane in self.stored_planes]
        springs = [(cell, least, most) for cell, least, most in self.springs.tolist()]
        size = self.width - 2, self.height - 2, self.depth - 2
        return PackedGround(*size, planes, springs, sorted(self.puddles), dict(self.tally), self.freezing)

    @classmethod
    def unpack(cls, raws: Raws, packed: PackedGround) -> Ground:
        ground = cls(raws, packed.width, packed.height, packed.depth)
        for plane, data in zip(ground.stored_planes, packed.planes, strict=True):
            try:
                plane[:] = zlib.decompressobj().decompress(data, ground.size + 1)
            except zlib.error as error:
                raise Refused(f"damaged: {error}") from error
            if len(plane) != ground.size:
                raise Refused("damaged: a map is not the size that it claims")
        if ground.view(ground.fluid).max() > ICE + FULL:
            raise Refused("damaged: a map has a fluid that does not exist")
        ground.begin()
        ground.check_cells(*packed.puddles, *(spring[0] for spring in packed.springs))
        if ground.view(ground.flow).max() > len(ground.sides) or ground.view(ground.materials).max() >= len(
            raws.all_materials
        ):
            raise Refused("damaged: a map has a material or a current that does not exist")
        ground.springs = np.array(packed.springs, np.int32).reshape(-1, 3)
        ground.puddles, ground.tally, ground.freezing = (
            set(packed.puddles),
            dict(packed.tally),
            packed.freezing,
        )
        return ground

    def check_cells(self, *cells: int) -> None:
        """The kernels trust every cell that they are given."""
        if not all(0 <= cell < self.size and self.elements[cell] != EDGE for cell in cells):
            raise Refused("damaged: something is off the map")

    def inside(self, x: int, y: int, z: int) -> bool:
        return 0 < x < self.width - 1 and 0 < y < self.height - 1 and 0 < z < self.depth - 1

    def material(self, cell: int) -> str:
        return self.raws.material_numbers[self.materials[cell]]

    def distance(self, one: int, other: int) -> int:
        # This is asked on nearly every turn, so it does without `place_of`.
        height, up = self.height, self.up
        across = one % up // height - other % up // height
        return abs(across) + abs(one % height - other % height) + abs(one // up - other // up)

    def surface(self, x: int, y: int) -> int:
        """The highest tile of a column that is not thin air."""
        cell = self.cell(x, y, self.depth - 2)
        while not self.elements[cell] and not self.fluid[cell] and not self.components[cell]:
            cell -= self.up
        return cell

    def resting_place(self, cell: int) -> int:
        """Return where something that is let go in this cell comes to rest."""
        while (
            self.elements[cell] == OPEN
            and not SOLID[self.elements[cell - self.up]]
            and self.fluid[cell - self.up] < ICE + DEEP
        ):
            cell -= self.up
        return cell

    def neighbours(self, cell: int) -> list[int]:
        """Those that a walker can step to."""
        exits = self.exits[cell]
        if exits not in self._steps_by_exits:
            self._steps_by_exits[exits] = [step for bit, step in enumerate(self.steps) if exits >> bit & 1]
        return [cell + step for step in self._steps_by_exits[exits]]

    def set(self, cell: int, element: int, material: str = "") -> None:
        self.elements[cell] = element
        if material:
            self.materials[cell] = self.raws.material_numbers.index(material)
        self.colours[cell] = self.palette[self.materials[cell]]
        if DAM[element]:
            self.fill(cell, 0, "walled in")
        if self.marks[cell] & OUTSIDE:
            lit, below = True, cell
            while self.elements[below - self.up] != EDGE:
                lit, below = lit and POROUS[self.elements[below]], below - self.up
                self.marks[below] = self.marks[below] & ~OUTSIDE | OUTSIDE * lit
        self._changed(cell)

    def fill(self, cell: int, fluid: int, cause: str) -> None:
        for held, sign in ((self.fluid[cell], -1), (fluid, 1)):
            self._count(f"{'magma' if held & MAGMA else 'water'} {cause}", sign * (held & DEPTH))
        self.fluid[cell] = fluid
        self._changed(cell)

    def _count(self, what: str, amount: int) -> None:
        if amount:
            self.tally[what] = self.tally.get(what, 0) + amount

    def _changed(self, cell: int) -> None:
        pathfinding.relink(self.planes, cell)
        fluids.disturb(self.planes, np.array([cell], np.int32))

    def reveal(self, cell: int) -> int:
        return pathfinding.reveal(self.planes, cell)

    def route(self, start: int, goal: int, flying: bool = False) -> list[int]:
        """The cells to enter, the last first. A walker's goal in another component costs no search."""
        if not flying and not 0 < self.components[start] == self.components[goal]:
            return []
        cells: list[int] = pathfinding.route(self.planes, start, goal, FLIGHT_SEARCH * flying).tolist()
        return cells

    def stance(self, start: int, target: int, reach: int) -> int:
        return pathfinding.stance(self.planes, start, target, reach)

    def nearest(self, start: int, targets: Mapping[int, int], reach: int = pathfinding.ON) -> int:
        """`targets` has a cell for each id. Returns the id of the nearest in reach, or 0."""
        if not targets:
            return 0
        if isinstance(targets, CellIndex):
            keys, cells = np.frombuffer(targets.ids, np.int32), np.frombuffer(targets.cells, np.int32)
        else:
            keys, cells = (np.fromiter(part, np.int32, len(targets)) for part in (targets, targets.values()))
        return pathfinding.nearest(self.planes, start, keys, cells, reach)

    def find(self, start: int, wanted: int) -> int:
        return pathfinding.find(self.planes, start, wanted)

    def step_fluids(self, turn: int) -> tuple[list[int], list[int]]:
        """Returns the tiles that turned to obsidian, and those that may have something to carry or burn."""
        planes, counts = self.planes, self.counts
        active = self._stirred()
        hardened = planes.spare[: fluids.hardening(planes, active)].tolist()
        for cell in hardened:
            self.fill(cell, 0, "hardened")
            self.set(cell, ROCK, "obsidian")
        active, counts[STIRS] = self._stirred() if hardened else active, 0
        fluids.step(planes, active, self.springs, turn, turn % MAGMA_SLOWNESS == 0, self.freezing)
        pathfinding.relink_wetted(planes, planes.stirred, counts[STIRS])
        self._count("water sprung", counts[SPRUNG])
        self._count("water drained", -counts[DRAINED])
        counts[SPRUNG] = counts[DRAINED] = 0
        notable = planes.spare[: fluids.notable(planes, active)].tolist()
        if notable:
            self.puddles.update(cell for cell in notable if self.fluid[cell] == 1)
        return hardened, notable

    def _stirred(self) -> Cells:
        return np.sort(self.planes.stirred[: self.counts[STIRS]])

    def dry_puddles(self) -> None:
        fluid = self.fluid
        still = [cell for cell in sorted(self.puddles) if fluid[cell] == 1 and not self.marks[cell] & STIRRED]
        for cell in still:
            if all(fluid[cell + side] <= 1 for side in self.sides):
                self.marks[cell] |= MUD
                self.fill(cell, 0, "dried")
        self.puddles.clear()

    def set_freezing(self, freezing: bool) -> None:
        if freezing != self.freezing:
            self.freezing, fluid = freezing, self.planes.fluid
            wet = np.flatnonzero(fluid).astype(np.int32)
            wet = wet[
                (fluid[wet] <= FULL) & (self.planes.marks[wet] & OUTSIDE > 0)
                if freezing
                else fluid[wet] >= ICE
            ]
            fluid[wet] &= DEPTH
            fluids.disturb(self.planes, wet)
            pathfinding.relink_wetted(self.planes, wet, len(wet))
