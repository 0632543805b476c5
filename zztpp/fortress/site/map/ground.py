"""The tiles of a site. Changing one through `Ground` keeps the exits, the daylight and the fluids in step."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from zztpp.fortress.content.raws import COLOURS, Raws
from zztpp.fortress.problems import Refused
from zztpp.tiles import Grid

from . import fluids, pathfinding, support
from .cell_index import CellIndex
from .kernels import COUNTS, CURRENTS, DRAINED, SPRUNG, STIRS, Cells, Planes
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
FLIGHT_SEARCH = 4000
"""The search for a flier's route gives up after this many tiles."""
Depth = Annotated[int, Meta(ge=0, le=FULL)]
NO_SPRINGS = np.zeros((0, 3), np.int32)


class PackedGround(Struct):
    """A ground as it is stored. Its size leaves out the rim, and its planes are compressed."""

    width: Annotated[int, Meta(ge=1, le=WIDEST)]
    height: Annotated[int, Meta(ge=1, le=WIDEST)]
    depth: Annotated[int, Meta(ge=1, le=DEEPEST)]
    planes: Annotated[list[bytes], Meta(min_length=6, max_length=6)]
    springs: list[tuple[int, Depth, Depth]]
    puddles: list[int]
    tally: dict[str, int]
    freezing: bool


def _decompressed(data: bytes, size: int) -> bytes:
    try:
        plane = zlib.decompressobj().decompress(data, size + 1)
    except zlib.error as error:
        raise Refused(f"damaged: {error}") from error
    if len(plane) != size:
        raise Refused("damaged: a map is not the size that it claims")
    return plane


def stored_planes_of(packed: PackedGround) -> list[NDArray[np.uint8]]:
    """Return a stored ground's planes to look at, each indexed [z, x, y]. This needs no kernel."""
    shape = depth, width, height = packed.depth + 2, packed.width + 2, packed.height + 2
    planes = (_decompressed(data, depth * width * height) for data in packed.planes)
    return [np.frombuffer(plane, np.uint8).reshape(shape) for plane in planes]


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
        """The tiles that were left with one unit of water, which may dry up."""
        self.tally: dict[str, int] = {}
        """The total of each gain and loss of fluid, by its cause."""
        self.freezing = False
        self._one_cell = np.zeros(1, np.int32)
        self.revealings = 0
        """It rises whenever tiles are revealed."""
        self.palette = np.zeros(256, np.uint8)
        """The colour of each material, by its number."""
        self.palette[: len(raws.all_materials)] = [
            COLOURS[material.colour] for material in raws.all_materials.values()
        ]

    @property
    def stored_planes(self) -> tuple[bytearray, ...]:
        return self.elements, self.colours, self.materials, self.fluid, self.flow, self.marks

    def begin(self) -> None:
        """Once the stored planes are filled in, add the rim and work out the exits and components."""
        for plane in self.stored_planes:
            view = self.view(plane)
            rim = EDGE if plane is self.elements else 0
            view[[0, -1]] = view[:, [0, -1]] = view[:, :, [0, -1]] = rim
        # Zeroed memory costs nothing until it is touched, and most of this never is.
        self.planes = planes = Planes(
            elements=np.frombuffer(self.elements, np.uint8),
            fluid=np.frombuffer(self.fluid, np.uint8),
            flow=np.frombuffer(self.flow, np.uint8),
            marks=np.frombuffer(self.marks, np.uint8),
            exits=np.zeros(self.size, np.uint16),
            components=np.zeros(self.size, np.int32),
            steps=np.array(self.steps, np.int32),
            sides=np.array(self.sides, np.int32),
            up=self.up,
            seen=np.zeros(self.size, np.int32),
            came=np.zeros(self.size, np.uint8),
            queue=np.zeros(self.size, np.int32),
            spare=np.zeros(self.size, np.int32),
            stirred=np.zeros(self.size, np.int32),
            currents=np.zeros(self.size, np.int32),
            counts=np.zeros(COUNTS, np.int64),
        )
        # Python reads single numbers much faster from a memoryview than from an array.
        self.components = planes.components.data
        self.exits = planes.exits.data
        self.counts = planes.counts.data
        stirred = np.flatnonzero(planes.marks & STIRRED)
        planes.stirred[: len(stirred)] = stirred
        self.counts[STIRS] = len(stirred)
        currents = np.flatnonzero(planes.flow)
        planes.currents[: len(currents)] = currents
        self.counts[CURRENTS] = len(currents)
        pathfinding.label_all(planes)

    def pack(self) -> PackedGround:
        return PackedGround(
            width=self.width - 2,
            height=self.height - 2,
            depth=self.depth - 2,
            planes=[zlib.compress(plane, 1) for plane in self.stored_planes],
            springs=[(cell, least, most) for cell, least, most in self.springs.tolist()],
            puddles=sorted(self.puddles),
            tally=dict(self.tally),
            freezing=self.freezing,
        )

    @classmethod
    def unpack(cls, raws: Raws, packed: PackedGround) -> Ground:
        """Bring a stored ground to life, refusing one that the kernels could not trust."""
        ground = cls(raws, packed.width, packed.height, packed.depth)
        for plane, data in zip(ground.stored_planes, packed.planes, strict=True):
            plane[:] = _decompressed(data, ground.size)
        if ground.view(ground.fluid).max() > ICE + FULL:
            raise Refused("damaged: a map has a fluid that does not exist")
        ground.begin()
        ground.check_cells(*packed.puddles, *(cell for cell, _, _ in packed.springs))
        if ground.view(ground.flow).max() > len(ground.sides):
            raise Refused("damaged: a map has a current in a direction that does not exist")
        if ground.view(ground.materials).max() >= len(raws.all_materials):
            raise Refused("damaged: a map has a material that does not exist")
        ground.springs = np.array(packed.springs, np.int32).reshape(-1, 3)
        ground.puddles = set(packed.puddles)
        ground.tally = dict(packed.tally)
        ground.freezing = packed.freezing
        return ground

    def check_cells(self, *cells: int) -> None:
        """Refuse stored cells that are off the map. The kernels trust every cell that they are given."""
        if not all(0 <= cell < self.size and self.elements[cell] != EDGE for cell in cells):
            raise Refused("damaged: something is off the map")

    def inside(self, x: int, y: int, z: int) -> bool:
        """Return whether a place is within the rim."""
        return 0 < x < self.width - 1 and 0 < y < self.height - 1 and 0 < z < self.depth - 1

    def material(self, cell: int) -> str:
        return self.raws.material_numbers[self.materials[cell]]

    def distance(self, one: int, other: int) -> int:
        """Return the distance between two tiles along the axes, whatever lies between them."""
        # This is asked on nearly every turn, so it does without `place_of`.
        height, up = self.height, self.up
        across = one % up // height - other % up // height
        return abs(across) + abs(one % height - other % height) + abs(one // up - other // up)

    def surface(self, x: int, y: int) -> int:
        """Return the highest tile of a column that holds anything or can be stood in."""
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
        """Return the tiles that a walker can step to from a cell."""
        exits = self.exits[cell]
        if exits not in self._steps_by_exits:
            self._steps_by_exits[exits] = [step for bit, step in enumerate(self.steps) if exits >> bit & 1]
        return [cell + step for step in self._steps_by_exits[exits]]

    def set(self, cell: int, element: int, material: str = "") -> None:
        """Change the terrain of a tile, and its material if one is given."""
        self.elements[cell] = element
        if material:
            self.materials[cell] = self.raws.material_numbers.index(material)
        self.colours[cell] = self.palette[self.materials[cell]]
        if DAM[element]:
            self.fill(cell, 0, "walled in")
        if self.marks[cell] & OUTSIDE:
            self._update_daylight_below(cell)
        self._changed(cell)

    def _update_daylight_below(self, cell: int) -> None:
        """Mark the tiles under one that is outside, as far down as the light passes, and unmark the rest."""
        lit = True
        while self.elements[cell - self.up] != EDGE:
            lit = lit and POROUS[self.elements[cell]]
            cell -= self.up
            if lit:
                self.marks[cell] |= OUTSIDE
            else:
                self.marks[cell] &= ~OUTSIDE

    def fill(self, cell: int, fluid: int, cause: str) -> None:
        """Replace the fluid in a tile. What is lost and gained is tallied under `cause`."""
        for held, sign in ((self.fluid[cell], -1), (fluid, 1)):
            self._add_to_tally(f"{'magma' if held & MAGMA else 'water'} {cause}", sign * (held & DEPTH))
        self.fluid[cell] = fluid
        self._changed(cell)

    def _add_to_tally(self, what: str, amount: int) -> None:
        if amount:
            self.tally[what] = self.tally.get(what, 0) + amount

    def _changed(self, cell: int) -> None:
        pathfinding.relink(self.planes, cell)
        self._one_cell[0] = cell
        fluids.disturb(self.planes, self._one_cell)

    def reveal(self, cell: int) -> int:
        """Reveal a tile, the hollows that open from it, and their walls. Return how many are hollow."""
        self.revealings += 1
        return pathfinding.reveal(self.planes, cell)

    def route(self, start: int, goal: int, flying: bool = False) -> list[int]:
        """Return the cells to enter on the way to a goal, the last first, or [] if there is no way."""
        if not flying and not 0 < self.components[start] == self.components[goal]:
            return []
        cells: list[int] = pathfinding.route(
            self.planes, start, goal, FLIGHT_SEARCH if flying else 0
        ).tolist()
        return cells

    def stance(self, start: int, target: int, reach: int) -> int:
        """Return the nearest place for working on `target` that can be walked to from `start`, or 0."""
        return pathfinding.stance(self.planes, start, target, reach)

    def nearest(self, start: int, targets: Mapping[int, int], reach: int = pathfinding.ON) -> int:
        """Return the id of the nearest target in reach, or 0. `targets` has a cell for each id."""
        if not targets:
            return 0
        if isinstance(targets, CellIndex):
            keys, cells = np.frombuffer(targets.ids, np.int32), np.frombuffer(targets.cells, np.int32)
        else:
            keys, cells = (np.fromiter(part, np.int32, len(targets)) for part in (targets, targets.values()))
        return pathfinding.nearest(self.planes, start, keys, cells, reach)

    def find(self, start: int, wanted: int) -> int:
        """Return the WATERSIDE or INDOORS tile that is nearest on foot, or 0 if there is none."""
        return pathfinding.find(self.planes, start, wanted)

    def loose_piece(self, start: int) -> list[int]:
        """Return the tiles that are joined to this one, lowest first, unless the bedrock holds them."""
        count = support.loose_piece(self.planes, start)
        return sorted(self.planes.spare[:count].tolist()) if count else []

    def step_fluids(self, turn: int) -> tuple[list[int], list[int]]:
        """Move the fluids by one step.

        Return the tiles that turned to obsidian, and those that may have items to carry off or burn.
        """
        planes, counts = self.planes, self.counts
        hardened: list[int] = []
        while (count := fluids.flow(planes, self._stirred(), self.springs, turn, self.freezing)) < 0:
            for cell in planes.spare[:-count].tolist():
                self.fill(cell, 0, "hardened")
                self.set(cell, ROCK, "obsidian")
                hardened.append(cell)
        self._add_to_tally("water sprung", counts[SPRUNG])
        self._add_to_tally("water drained", -counts[DRAINED])
        counts[SPRUNG] = counts[DRAINED] = 0
        notable = planes.spare[:count].tolist() if count else []
        if notable:
            self.puddles.update(cell for cell in notable if self.fluid[cell] == 1)
        return hardened, notable

    def _stirred(self) -> Cells:
        cells = self.planes.stirred[: self.counts[STIRS]].copy()
        cells.sort()
        return cells

    def dry_puddles(self) -> None:
        """Turn to mud each still puddle that has no deeper water beside it."""
        fluid = self.fluid
        still = [cell for cell in sorted(self.puddles) if fluid[cell] == 1 and not self.marks[cell] & STIRRED]
        for cell in still:
            if all(fluid[cell + side] <= 1 for side in self.sides):
                self.marks[cell] |= MUD
                self.fill(cell, 0, "dried")
        self.puddles.clear()

    def set_freezing(self, freezing: bool) -> None:
        """Start a frost, which wakes the water outside to be frozen, or end one, which melts all ice."""
        if freezing == self.freezing:
            return
        self.freezing = freezing
        fluid = self.planes.fluid
        cells = np.flatnonzero(fluid).astype(np.int32)
        if freezing:
            cells = cells[(fluid[cells] <= FULL) & (self.planes.marks[cells] & OUTSIDE > 0)]
        else:
            cells = cells[fluid[cells] >= ICE]
            fluid[cells] &= DEPTH
        fluids.disturb(self.planes, cells)
        pathfinding.relink_wetted(self.planes, cells, len(cells))
