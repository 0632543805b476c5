"""Drawing the planned boards, and adding things to them within ZZT's limits."""

from __future__ import annotations

from collections import Counter
from itertools import product

from zztpp.formats import Board, Stat, Tile
from zztpp.formats.board import LARGEST_SAFE_BOARD, packed_size
from zztpp.formats.records import HEIGHT, TITLE_ROOM
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.scene import Scene
from zztpp.tiles.cp437 import encode
from zztpp.zzt.state.kinds import Kind

from .plan import BREAKABLE, TILE_HEIGHT, TILE_WIDTH, BoardKey, Place, Plan

MOST_STATS = 135
"""The rest of ZZT's 150 stats are left for bullets."""
LARGEST_WORLD = 250_000
"""In bytes. The original holds a whole world in DOS's memory."""
SPARE_BYTES_PER_BOARD = 1500
"""A board grows in play, so it is left this far under the largest safe size."""
BYTES_PER_STAT = 40
"""This does not count the stat's program."""
BYTES_PER_TILE = 6
FREE_PLACES = ((1, 1), (1, 0), (0, 1), (2, 1), (0, 0), (2, 0))
"""The places within a tile of the site, in the order in which things are put on them."""

PLAYER = Tile(Kind.PLAYER, 0x1F)
UNKNOWN_ROCK = Tile(Kind.SOLID, 0x08)
UNKNOWN_FLOOR = Tile(Kind.FAKE, 0x08)
BARE_FLOOR = Tile(Kind.EMPTY, 0)
WET_FLOOR = Tile(Kind.FAKE, 0x19)
GRASS = Tile(Kind.FAKE, 0x20)
TREE = Tile(Kind.NORMAL, 0x2A)
WATER = Tile(Kind.WATER, 0x19)
MAGMA = Tile(Kind.WATER, 0x4E)
DROP = Tile(Kind.WATER, 0x08)
GREY = 0x07
BUILDING_COLOURS = {"stockpile": 0x10, "farm": 0x20, "bed": 0x40, "table": 0x30, "coffin": 0x50, "trap": 0x40}
"""A building is only a patch of floor. It is dark, so that it is not taken for a wall."""
WORKSHOP_COLOUR = 0x60


class Boards:
    """The boards of an export, with a count of what would not fit on them."""

    def __init__(self, scene: Scene, plan: Plan, name: str) -> None:
        self.scene = scene
        self.ground = scene.ground
        self.plan = plan
        self.by_key = {key: self._draw_board(key, name) for key in plan.numbers}
        self.left_out: Counter[str] = Counter()
        self._bytes_left = LARGEST_WORLD - sum(map(packed_size, self.by_key.values()))

    def board_of(self, cell: int) -> Board | None:
        """Return the board that shows a tile, if the player can get to that tile."""
        return self.by_key.get(self.plan.key(cell)) if cell in self.plan.reached else None

    def add(
        self, what: str, cell: int, tile: Tile, stat: Stat | None = None, place: Place | None = None
    ) -> bool:
        """Add a thing to the board of a cell: at `place`, or else on the nearest free floor.

        Return whether it fitted. If not, it is counted as a `what` that was left out.
        """
        board = self.board_of(cell)
        size = len(stat.program) + BYTES_PER_STAT if stat else BYTES_PER_TILE
        if board and place is None:
            place = self.free_place_near(board, cell)
        if not board or not place or size > self._bytes_left or (stat and _is_full(board, size)):
            self.left_out[what] += 1
            return False
        self._bytes_left -= size
        if stat:
            stat.x, stat.y = place
            stat.under = board[place] if board[place].element == Kind.FAKE else Tile()
            board.stats.append(stat)
        board[place] = tile
        return True

    def free_place_near(self, board: Board, cell: int) -> Place | None:
        reached = (tile for tile in self.plan.tiles(self.plan.key(cell)) if tile in self.plan.reached)
        for tile in sorted(reached, key=lambda tile: self.ground.distance(tile, cell)):
            left, top = self.plan.corner(tile)
            for dx, dy in FREE_PLACES:
                if board[left + dx, top + dy].element in (Kind.EMPTY, Kind.FAKE):
                    return left + dx, top + dy
        return None

    def _draw_board(self, key: BoardKey, name: str) -> Board:
        z, column, row = key
        level = z - self.plan.start // self.ground.up
        title = encode(f"{name}, level {level} ({column}, {row})").decode("cp437")
        board = Board(title[:TITLE_ROOM])
        board.elements[:] = bytes([UNKNOWN_ROCK.element]) * len(board.elements)
        board.colours[:] = bytes([UNKNOWN_ROCK.colour]) * len(board.colours)
        for cell in self.plan.tiles(key):
            left, top = self.plan.corner(cell)
            bottom = top + TILE_HEIGHT - 1
            if bottom == HEIGHT - 1:  # The last row of tiles is stretched to the board's edge.
                bottom = HEIGHT
            tile = self._tile_for(cell)
            for place in product(range(left, left + TILE_WIDTH), range(top, bottom + 1)):
                board[place] = tile
        neighbours = ((z, column + dx, row + dy) for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0)))
        board.settings.exits = tuple(self.plan.numbers.get(neighbour, 0) for neighbour in neighbours)
        board.stats = [Stat(cycle=1)]
        return board

    def _tile_for(self, cell: int) -> Tile:
        if not self.ground.marks[cell] & terrain.HIDDEN:
            return self._passable_tile(cell) if self.plan.is_open(cell) else self._blocking_tile(cell)
        return UNKNOWN_FLOOR if cell in self.plan.reached else self._blocking_tile(cell)

    def _passable_tile(self, cell: int) -> Tile:
        element = self.ground.elements[cell]
        if element in BREAKABLE:
            return Tile(Kind.BREAKABLE, self.ground.colours[cell])
        if self.ground.fluid[cell]:
            return WET_FLOOR
        if building := self.scene.buildings.at.get(cell):
            return Tile(Kind.FAKE, BUILDING_COLOURS.get(building.kind, WORKSHOP_COLOUR))
        return GRASS if element in (terrain.GRASS, terrain.SHRUB) else BARE_FLOOR

    def _blocking_tile(self, cell: int) -> Tile:
        ground = self.ground
        if ground.elements[cell] == terrain.TREE:
            return TREE
        if ground.elements[cell] == terrain.OPEN or ground.fluid[cell]:
            fluid = ground.fluid[cell] or ground.fluid[cell - ground.up]
            if fluid & terrain.MAGMA:
                return MAGMA
            return WATER if fluid else DROP
        if ground.marks[cell] & terrain.HIDDEN:
            return UNKNOWN_ROCK
        return Tile(Kind.NORMAL, ground.colours[cell] or GREY)


def _is_full(board: Board, size: int) -> bool:
    """Return whether a board has no room for another stat of this many bytes."""
    return (
        len(board.stats) > MOST_STATS
        or packed_size(board) + size > LARGEST_SAFE_BOARD - SPARE_BYTES_PER_BOARD
    )
