"""Laying text out on a board, over several lines."""

from __future__ import annotations

import re
from typing import NamedTuple

from zztpp.editor.model.board_edits import Spot

ALIGNMENTS = {"Left": 0.0, "Centre": 0.5, "Right": 1.0}
"""Each has the share of a line's spare room that goes before it."""


class Laid(NamedTuple):
    spots: dict[int, Spot]
    """Where each character goes, by its index. A line break, or the space at which a line wraps, has none."""
    end: Spot
    """Where the next character would go. This may be just beyond the right margin."""


def lay_out(text: str, corner: Spot, width: int, alignment: str = "Left") -> Laid:
    """Wrap text between words, or inside a word that is longer than a line."""
    # A line is all up to a break, or else the most words that fit, or else as much as fits.
    line = re.compile(rf"(.{{0,{width}}})(\n|\Z)|(.{{1,{width}}}) |(.{{{width}}})")
    spots: dict[int, Spot] = {}
    start, y = 0, corner[1]
    while found := line.match(text, start):
        length = len(found[1] or found[3] or found[4] or "")
        left = corner[0] + int((width - length) * ALIGNMENTS[alignment])
        spots |= {start + offset: (left + offset, y) for offset in range(length)}
        if found[2] == "":
            break
        start, y = found.end(), y + 1
    return Laid(spots, (left + length, y))
