"""Telling whether two files with one stored name are the same world: as edited, as played, or not at all.

A world has no identifier, so it is known by its marks: checksums of each board's title, terrain and programs.
An author's edit leaves most of them as they were, and play leaves at least the titles.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from zztpp.formats import World
from zztpp.formats.board import unpack

STOCK_TITLES = {"", "untitled", "title screen", "title"}
"""Editors give these to the boards of every new world, so they tell nothing."""
KINDS_ON_A_BLANK_BOARD = 3
"""Empty floor, a border and the player."""
MOST_BOARDS_MARKED = 256
MORE_THAN_CHANCE = 0.25
"""Unrelated worlds share a few marks, such as a board called "Credits"."""


def _share(ours: frozenset[int], theirs: frozenset[int]) -> float:
    return len(ours & theirs) / min(len(ours), len(theirs)) if ours and theirs else 0.0


class Marks(NamedTuple):
    """Origin records store these, so a change to how they are made needs a new version of that format."""

    titles: frozenset[int]
    contents: frozenset[int]

    def likeness(self, other: Marks) -> float:
        """Return the share of marks in common, from 0 to 1, counted on the side that has fewer."""
        return _share(self.titles | self.contents, other.titles | other.contents)

    def resembles(self, other: Marks) -> bool:
        """Say whether most marks agree, as in two versions of one world."""
        return self.likeness(other) > 0.5

    def could_be(self, other: Marks) -> bool:
        """Say whether nothing rules it out: enough agrees, or there are no titles to disagree."""
        agreement = max(self.likeness(other), _share(self.titles, other.titles))
        return agreement >= MORE_THAN_CHANCE or not (self.titles and other.titles)


def marks_of(world: World) -> Marks:
    boards = [unpack(packed) for packed in world.boards.packed()[:MOST_BOARDS_MARKED]]
    titles = {board.title.strip().lower() for board in boards} - STOCK_TITLES

    def contents() -> Iterator[bytes]:
        for board in boards:
            if len(set(board.elements)) > KINDS_ON_A_BLANK_BOARD:
                yield bytes(board.elements)
            if programs := b"".join(stat.program for stat in board.stats):
                yield programs

    return Marks(
        frozenset(zlib.crc32(title.encode()) for title in titles), frozenset(map(zlib.crc32, contents()))
    )
