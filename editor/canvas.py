"""The board as the editor shows it."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from zztpp.editor.model.board_edits import Spot, Thing, ensure_player, spots_of
from zztpp.editor.model.colours import BLINK
from zztpp.editor.model.draft import cached_board
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Board
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import encode
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.render_board import render_board

INVISIBLE_WALL = 176
REVEALED, FAINT_DOT, DARK_GREY = 0x5F, 250, 0x08
MOST_PICTURES = 256
_INVERTED = bytes((colour ^ 0x77) & ~BLINK for colour in range(256))
_FADED = bytes(DARK_GREY if colour & 0x7F in (0x07, DARK_GREY) else colour & 0x77 for colour in range(256))
_THINNED = bytes.maketrans(encode("█▓▒"), encode("▒▒░"))
_MARKS = {Kind.EDGE: "E", Kind.MONITOR: "M", Kind.MESSAGE_TIMER: "T", Kind.FAKE: "∙", Kind.INVISIBLE: "i"}
_BLANKS, _SMILEY = (0, 32, 219, 255), 2


def picture_of(board: Board, reveal: bool = False) -> CellScreen:
    """Draw a board with its invisible walls. With `reveal`, other hidden things are marked too."""
    picture = render_board(board)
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


@lru_cache(maxsize=MOST_PICTURES)
def stored_picture(packed: bytes, game: GameFacts, reveal: bool) -> CellScreen:
    """Draw a packed board through a cache. The picture is shared, so copy it before changing it."""
    board = cached_board(packed, game.layout)
    if not board.stats:
        ensure_player(board := board.copy())
    return picture_of(board, reveal)


@lru_cache(maxsize=MOST_PICTURES)
def faded_picture(packed: bytes, game: GameFacts) -> CellScreen:
    """Draw a neighbour. It is dim, and its empty tiles are dotted, to show where it begins."""
    picture = stored_picture(packed, game, False).copy()
    picture.colours = picture.colours.translate(_FADED)
    picture.glyphs = picture.glyphs.translate(_THINNED)
    is_empty = np.frombuffer(cached_board(packed, game.layout).elements, np.uint8) == Kind.EMPTY
    np.frombuffer(picture.glyphs, np.uint8)[is_empty] = FAINT_DOT
    np.frombuffer(picture.colours, np.uint8)[is_empty] = DARK_GREY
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


def highlighted(picture: CellScreen, spots: Collection[Spot]) -> CellScreen:
    """Return a board's picture with the colours of the selected spots inverted."""
    result = picture.copy()
    colours, inverted, width = result.colours, picture.colours.translate(_INVERTED), picture.width
    for x, y in spots:
        at = (y - 1) * width + x - 1
        colours[at] = inverted[at]
    return result
