"""The passages of a world, as the atlas draws them."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.editor.model.board_edits import Spot
from zztpp.editor.model.board_order import arrival_spot, passages_of
from zztpp.editor.model.colours import background_of, foreground_of
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.shapes import line
from zztpp.tiles import CellScreen

BRIGHT = 8
PASSAGE_GLYPH, TRAIL_GLYPH, ARRIVAL_GLYPH = 240, 7, 9


class Passage(NamedTuple):
    board: int
    spot: Spot
    colour: int
    leads_to: int

    @property
    def line_colour(self) -> int:
        """The bright shade of the colour by which a player knows the passage."""
        return (background_of(self.colour) or foreground_of(self.colour)) | BRIGHT

    def arrival(self, draft: Draft) -> Spot:
        return arrival_spot(draft.board_at(self.leads_to), self.colour)


def passages_in(draft: Draft) -> list[Passage]:
    """List the passages that lead to a board. Of those on one board that lead alike, the first counts."""
    found: dict[tuple[int, int, int], Passage] = {}
    for number in range(len(draft.boards)):
        board = draft.board_at(number)
        for stat in passages_of(board):
            colour = board[stat.x, stat.y].colour
            if stat.p3 < len(draft.boards):
                found.setdefault(
                    (number, colour, stat.p3), Passage(number, (stat.x, stat.y), colour, stat.p3)
                )
    return list(found.values())


def draw_trail(screen: CellScreen, start: Spot, end: Spot, colour: int) -> None:
    """Draw a dotted line between two cells, with a ring where it ends."""
    for cell in line(start, end)[1:-1]:
        screen.put(*cell, TRAIL_GLYPH, colour)
    screen.put(*end, ARRIVAL_GLYPH, colour)
