"""Finding which board of one world is the same as which board of another, wherever it has gone."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from zztpp.formats import Board, World, layout_of
from zztpp.formats.board import unpack
from zztpp.zzt.state.kinds import Kind

MOST_BOARDS = 2000
"""Worlds with more boards than this, far more than either game loads, are matched by number."""
MOST_COMPARED = 2500
"""More pairs of namesakes than this are matched in order, and not by their tiles."""


class _Side:
    """One world's boards, with what each holds apart from its links."""

    def __init__(self, world: World) -> None:
        self.packed = world.boards.packed()
        self.boards = [unpack(packed, layout_of(world)) for packed in self.packed]
        self.contents = [
            hash((bytes(board.elements + board.colours), *(stat.program for stat in board.stats)))
            for board in self.boards
        ]

    def title(self, number: int) -> Hashable:
        return self.boards[number].title

    def content(self, number: int) -> Hashable:
        return self.contents[number]

    def whole(self, number: int) -> Hashable:
        return self.title(number), self.content(number)

    def with_neighbours(self, number: int) -> Hashable:
        """The rooms of a maze may differ only in where they lead."""
        links = _links_of(self.boards[number])
        return self.whole(number), *(other < len(self.boards) and self.whole(other) for other in links)


def _links_of(board: Board) -> list[int]:
    placed = (stat for stat in board.stats if board.has_place(stat.x, stat.y))
    passages = [stat.p3 for stat in placed if board[stat.x, stat.y].element == Kind.PASSAGE]
    return [*board.settings.exits, *passages]


def _tiles_apart(a: Board, b: Board) -> int:
    return sum(map(int.__ne__, a.elements, b.elements))


def match_boards(a: World, b: World) -> dict[int, int]:
    """Map the numbers of boards in `a` to those in `b`: by title, else by what they hold, else by place."""
    if max(len(a.boards), len(b.boards)) > MOST_BOARDS:
        return {number: number for number in range(min(len(a.boards), len(b.boards)))}
    titles = a.boards.titles()
    same_titles = titles == b.boards.titles()
    if same_titles and len(set(titles)) == len(titles):
        return {number: number for number in range(len(titles))}
    old, new = _Side(a), _Side(b)
    pairs = {n: n for n in range(len(titles)) if same_titles and old.whole(n) == new.whole(n)}
    for key in (_Side.with_neighbours, _Side.whole, _Side.title, _Side.content):
        _pair_by(key, old, new, pairs)
    free = set(range(len(b.boards))) - set(pairs.values())
    for number in range(len(titles)):
        if number not in pairs:
            follows = pairs.get(number - 1, number - 1) + 1
            if follows in free:
                pairs[number] = follows
                free.remove(follows)
    return dict(sorted(pairs.items()))


def _pair_by(key: Callable[[_Side, int], Hashable], old: _Side, new: _Side, pairs: dict[int, int]) -> None:
    """Add pairs of boards that have no partner yet, and agree in this key."""
    groups = defaultdict[Hashable, tuple[list[int], list[int]]](lambda: ([], []))
    for index, (side, paired) in enumerate(((old, set(pairs)), (new, set(pairs.values())))):
        for number in range(len(side.boards)):
            if number not in paired:
                groups[key(side, number)][index].append(number)
    for ours, theirs in groups.values():
        if not 1 < len(ours) * len(theirs) <= MOST_COMPARED:
            pairs.update(zip(ours, theirs, strict=False))
            continue
        closest = sorted((_tiles_apart(old.boards[i], new.boards[j]), i, j) for i in ours for j in theirs)
        for _, i, j in closest:
            if i not in pairs and j in theirs:
                pairs[i] = j
                theirs.remove(j)


def moved_boards(pairs: Mapping[int, int]) -> set[int]:
    """Return the fewest boards whose moving explains the new order. The others only made way."""
    chains: list[list[int]] = []  # For each length, the run in order that ends lowest.
    for number in sorted(pairs):
        length = bisect_left(chains, pairs[number], key=lambda chain: pairs[chain[-1]])
        chains[length : length + 1] = [[*(chains[length - 1] if length else []), number]]
    return set(pairs).difference(*chains[-1:])
