"""The board as the editor shows it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from zztpp.editor.model.board_edits import Spot, Thing, ensure_player, spots_of
from zztpp.editor.model.colours import BLINK
from zztpp.editor.model.draft import cached_board
from zztpp.editor.model.games import GameFacts, game_of
from zztpp.formats import Board
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import encode
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.render_board import _game_for_drawing as game_for_drawing
from zztpp.zzt.tools.render_board import render_board

INVISIBLE_WALL = 176
REVEALED, FAINT_DOT, DARK_GREY = 0x5F, 250, 0x08
MOST_PICTURES = 256
_INVERTED = bytes((colour ^ 0x77) & ~BLINK for colour in range(256))
_FADED = bytes(DARK_GREY if colour & 0x7F in (0x07, DARK_GREY) else colour & 0x77 for colour in range(256))
_THINNED = bytes.maketrans(encode("█▓▒"), encode("▒▒░"))
_MARKS = {Kind.EDGE: "E", Kind.MONITOR: "M", Kind.MESSAGE_TIMER: "T", Kind.FAKE: "∙", Kind.INVISIBLE: "i"}
_BLANKS, _SMILEY = (0, 32, 219, 255), 2


class Drawn(NamedTuple):
    """A board, which must not change, and its picture."""

    board: Board
    picture: CellScreen


def _changed_spots(board: Board, earlier: Board) -> set[Spot]:
    """Return the spots whose tile or stat differs, and those beside them, since lines join up."""
    differs = np.frombuffer(board.elements, np.uint8) != np.frombuffer(earlier.elements, np.uint8)
    differs |= np.frombuffer(board.colours, np.uint8) != np.frombuffer(earlier.colours, np.uint8)
    near = np.pad(differs.reshape(board.height, board.width), 1)
    for old, new in zip_longest(earlier.stats, board.stats):
        for stat in (old, new) if old != new else ():
            if stat and board.has_place(stat.x, stat.y):
                near[stat.y, stat.x] = True
    near = near[1:-1, 1:-1] | near[:-2, 1:-1] | near[2:, 1:-1] | near[1:-1, :-2] | near[1:-1, 2:]
    return {(x + 1, y + 1) for y, x in np.argwhere(near).tolist()}


def _rendered_again(board: Board, earlier: Drawn) -> CellScreen:
    game = game_for_drawing(game_of(board).ruleset)
    game.board.load(replace(board, settings=replace(board.settings, dark=0)))
    game.screen.paste(earlier.picture)
    for spot in _changed_spots(board, earlier.board):
        redraw(game, *spot)
    return game.screen.copy()


def picture_of(board: Board, reveal: bool = False, earlier: Drawn | None = None) -> CellScreen:
    """Draw a board with its invisible walls. With `reveal`, other hidden things are marked too.

    Given an `earlier` picture of it, with the same `reveal`, only what has changed is drawn again.
    """
    picture = _rendered_again(board, earlier) if earlier else render_board(board)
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
    return faded(Drawn(cached_board(packed, game.layout), stored_picture(packed, game, False)))


def faded(drawn: Drawn) -> CellScreen:
    """Draw a neighbour. It is dim, and its empty tiles are dotted, to show where it begins."""
    picture = drawn.picture.copy()
    picture.colours = picture.colours.translate(_FADED)
    picture.glyphs = picture.glyphs.translate(_THINNED)
    is_empty = np.frombuffer(drawn.board.elements, np.uint8) == Kind.EMPTY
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
