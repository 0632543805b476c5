"""The board as the editor shows it."""

from __future__ import annotations

from collections.abc import Collection

from zztpp.editor.model.board_edits import Spot, Thing, spots_of
from zztpp.editor.model.colours import BLINK
from zztpp.editor.model.games import GameFacts, game_of
from zztpp.formats import Board
from zztpp.tiles import CellScreen
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.render_board import render_board

INVISIBLE_WALL = 176
REVEALED, INVERTED = 0x5F, 0x77
_MARKS = {Kind.EDGE: "E", Kind.MONITOR: "M", Kind.MESSAGE_TIMER: "T", Kind.FAKE: "∙", Kind.INVISIBLE: "i"}
_BLANKS, _SMILEY = (0, 32, 219, 255), 2


def picture_of(board: Board, reveal: bool = False) -> CellScreen:
    """Draw a board with its invisible walls. With `reveal`, other hidden things are marked too."""
    picture = render_board(board, game_of(board).ruleset)
    for x, y in spots_of(board, Kind.INVISIBLE):
        picture.put(x - 1, y - 1, INVISIBLE_WALL, board[x, y].colour)
    if reveal:
        for element, mark in _MARKS.items():
            for x, y in spots_of(board, element):
                picture.write(x - 1, y - 1, mark, REVEALED)
        for stat in board.stats:
            if board.has_place(stat.x, stat.y) and board[stat.x, stat.y].element == Kind.OBJECT:
                picture.put(stat.x - 1, stat.y - 1, _SMILEY if stat.p1 in _BLANKS else stat.p1, REVEALED)
    return picture


def glyph_and_colour(game: GameFacts, thing: Thing) -> tuple[int, int]:
    """Return the glyph and colour that stand for a thing in a menu or a slot of the brush."""
    element, colour = thing.tile
    if game.is_text(element):
        return colour, game.elements.text_colour(element)
    if element == Kind.OBJECT and thing.stat:
        return thing.stat.p1, colour
    glyph = INVISIBLE_WALL if element == Kind.INVISIBLE else game.elements.glyph[element]
    return glyph, 0 if element == Kind.EMPTY else colour


def highlight(screen: CellScreen, spots: Collection[Spot]) -> None:
    """Invert the colours of the selected spots."""
    for x, y in spots:
        at = (y - 1) * screen.width + x - 1
        screen.colours[at] = (screen.colours[at] ^ INVERTED) & ~BLINK
