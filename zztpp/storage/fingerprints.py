"""Telling whether two files with one stored name are the same world: as edited, as played, or not at all.

A world has no identifier, so it is known by a fingerprint. That is a set of marks: checksums of each board's
title, terrain and programs. An author's edit leaves most marks as they were, and play leaves the titles.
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
"""A blank board has only empty floor, a border and the player."""
MOST_BOARDS_READ = 256
MORE_THAN_CHANCE = 0.25
"""Unrelated worlds share a few marks, such as a board called "Credits"."""


def _share_in_common(ours: frozenset[int], theirs: frozenset[int]) -> float:
    return len(ours & theirs) / min(len(ours), len(theirs)) if ours and theirs else 0.0


class Fingerprint(NamedTuple):
    """A world's marks. Origin records store them, so making them another way needs a new version of those."""

    titles: frozenset[int]
    contents: frozenset[int]

    def likeness(self, other: Fingerprint) -> float:
        """Return the share of marks in common, from 0 to 1, counted on the side that has fewer."""
        return _share_in_common(self.titles | self.contents, other.titles | other.contents)

    def resembles(self, other: Fingerprint) -> bool:
        """Say whether most marks agree, as in two versions of one world."""
        return self.likeness(other) > 0.5

    def could_be(self, other: Fingerprint) -> bool:
        """Say whether they may be one world: enough marks agree, or one side has no titles to compare."""
        agreement = max(self.likeness(other), _share_in_common(self.titles, other.titles))
        return agreement >= MORE_THAN_CHANCE or not (self.titles and other.titles)


def fingerprint_of(world: World) -> Fingerprint:
    boards = [unpack(packed) for packed in world.boards.packed()[:MOST_BOARDS_READ]]
    titles = {board.title.strip().lower() for board in boards} - STOCK_TITLES

    def contents() -> Iterator[bytes]:
        for board in boards:
            if len(set(board.elements)) > KINDS_ON_A_BLANK_BOARD:
                yield bytes(board.elements)
            if programs := b"".join(stat.program for stat in board.stats):
                yield programs

    return Fingerprint(
        frozenset(zlib.crc32(title.encode()) for title in titles), frozenset(map(zlib.crc32, contents()))
    )
