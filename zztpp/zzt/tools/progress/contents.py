"""What one board holds, counting what lies under its stats, and with each stat's program looked up."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cached_property

from zztpp.formats import Board, Stat, Tile, layout_of
from zztpp.zzt.rulesets import ruleset_of
from zztpp.zzt.state.kinds import Kind

Spot = tuple[int, int]


class Contents:
    def __init__(self, board: Board) -> None:
        self.board, self.stats, self.settings = board, board.stats, board.settings
        self.ruleset = ruleset_of(board)
        self.elements = self.ruleset.elements
        self.owners = [layout_of(board).owner_of(board.stats, index) for index in range(len(board.stats))]
        self.programs = [b"" if owner is None else board.stats[owner].program for owner in self.owners]
        self.kinds = [self.tile_of(stat).element for stat in board.stats]
        """This is the element that each stat stands on."""
        self.stats_at = defaultdict[Spot, list[int]](list)
        for index, stat in enumerate(board.stats):
            if board.has_place(stat.x, stat.y):
                self.stats_at[stat.x, stat.y].append(index)
        self.stats_at.default_factory = None

    def tile_of(self, stat: Stat) -> Tile:
        """Return a stat's tile. Off the board, that is taken for the message timer's."""
        return (
            self.board[stat.x, stat.y] if self.board.has_place(stat.x, stat.y) else Tile(Kind.MESSAGE_TIMER)
        )

    def pile_at(self, spot: Spot) -> list[Tile]:
        """Return the tile at a spot, and those under the stats there."""
        return [self.board[spot], *(self.stats[index].under for index in self.stats_at.get(spot, ()))]

    @cached_property
    def tiles(self) -> Counter[Tile]:
        pairs = Counter(zip(self.board.elements, self.board.colours, strict=True))
        tiles = Counter({Tile(*pair): count for pair, count in pairs.items()})
        tiles.update(self.stats[index].under for indexes in self.stats_at.values() for index in indexes)
        return tiles

    @cached_property
    def counts(self) -> Counter[int]:
        """This is how many tiles there are of each element."""
        counts = Counter[int]()
        for tile, count in self.tiles.items():
            counts[tile.element] += count
        return counts

    @property
    def player_spot(self) -> Spot:
        return (self.stats[0].x, self.stats[0].y) if self.stats else (0, 0)

    @property
    def entry(self) -> Spot:
        return self.settings.entry_x, self.settings.entry_y


def spots_that_differ(old: Contents, new: Contents) -> list[Spot]:
    """List, row by row, the spots whose tile differs or which have a stat on either board."""
    a, b, width = old.board, new.board, old.board.width
    pairs = enumerate(zip(a.elements, b.elements, a.colours, b.colours, strict=True))
    spots = {(at % width + 1, at // width + 1) for at, (e, f, c, d) in pairs if e != f or c != d}
    return sorted(spots.union(old.stats_at, new.stats_at), key=lambda spot: spot[::-1])
