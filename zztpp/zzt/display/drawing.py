"""From tiles to screen cells. A cell changes only when its tile is redrawn, so it can lag behind."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from zztpp.formats.records import HEIGHT, WIDTH, on_board
from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.state.events import Wipe
from zztpp.zzt.state.kinds import GLYPH, SEEN_IN_DARK, WHITE, Kind
from zztpp.zzt.state.memory_overrun import COLUMN
from zztpp.zzt.state.moments import on_draw

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

SCREEN_WIDTH = 80
DARKNESS, BLANK = (176, 0x07), (32, WHITE)
OVAL_REACH_X, OVAL_REACH_Y, OVAL_SIZE = 9, 6, 50

_COLUMNS, _ROWS = range(1, WIDTH + 1), range(1, HEIGHT + 1)
_FRAME = [(x, y) for x in _COLUMNS for y in (1, HEIGHT)] + [(x, y) for y in _ROWS for x in (1, WIDTH)]
PLACES: list[list[tuple[int, ...]]] = [[()] * (BYTE + 1) for _ in range(BYTE + 1)]
"""By x and y: a playfield tile's cell in the planes and on the screen. Nothing for any other."""
for _x, _y in product(_COLUMNS, _ROWS):
    PLACES[_x][_y] = _x * COLUMN + _y, (_y - 1) * SCREEN_WIDTH + _x - 1
_DRAW_RULES = on_draw.by_id


def in_oval(dx: int, dy: int) -> bool:
    """The shape of torchlight and of a blast."""
    return dx * dx + 2 * dy * dy < OVAL_SIZE


def text_colour(element: int) -> int:
    return WHITE if element == Kind.WHITE_TEXT else ((element - Kind.UNUSED) * 16 + WHITE) & BYTE


def appearance(game: Game, x: int, y: int) -> tuple[int, int]:
    """A tile's glyph and colour. Even this much changes a star."""
    board = game.board
    element = board.element_at(x, y)
    if board.settings.dark and not SEEN_IN_DARK[element]:
        player = board.player
        if game.world.torch_ticks <= 0 or not in_oval(x - player.x, y - player.y):
            return DARKNESS
    if not element:
        return BLANK
    if rule := _DRAW_RULES[element]:
        return rule(game, x, y), board.colour_at(x, y)
    colour = board.colour_at(x, y)
    if element >= Kind.BLUE_TEXT:
        return colour, text_colour(element)
    return GLYPH[element], colour


def redraw(game: Game, x: int, y: int) -> None:
    if not (0 < x <= WIDTH and 0 < y <= HEIGHT):
        paint(game, x, y, *appearance(game, x, y))
        return
    board, screen = game.board, game.screen
    cell, at = PLACES[x][y]
    element = board.elements[cell]
    # Most redraws are of a plain tile in the light, and need none of the questions in `appearance`.
    if board.settings.dark or element >= Kind.BLUE_TEXT:
        screen.glyphs[at], screen.colours[at] = appearance(game, x, y)
    elif element:
        rule = _DRAW_RULES[element]
        screen.glyphs[at] = rule(game, x, y) if rule else GLYPH[element]
        screen.colours[at] = board.colours[cell]
    else:
        screen.glyphs[at], screen.colours[at] = BLANK


def paint(game: Game, x: int, y: int, glyph: int, colour: int) -> None:
    """Show something else in a tile's cell."""
    # QUIRK(ring_tiles_paint_the_board): column -1 is column 255, which runs on into a later row.
    row, column = divmod(((y - 1) & BYTE) * SCREEN_WIDTH + ((x - 1) & BYTE), SCREEN_WIDTH)
    game.screen.put(column, row, glyph, colour)


def redraw_frame(game: Game) -> None:
    for x, y in _FRAME:
        redraw(game, x, y)


def redraw_all(game: Game) -> None:
    redraw_frame(game)
    for y in _ROWS:
        for x in _COLUMNS:
            redraw(game, x, y)


def area_around(x: int, y: int) -> Iterator[tuple[int, int]]:
    """The playfield tiles that the oval could reach, column by column."""
    for column in range(x - OVAL_REACH_X, x + OVAL_REACH_X + 1):
        for row in range(y - OVAL_REACH_Y, y + OVAL_REACH_Y + 1):
            if on_board(column, row):
                yield column, row


def redraw_area(game: Game, x: int, y: int) -> None:
    for column, row in area_around(x, y):
        redraw(game, column, row)


def move_torchlight(game: Game, old_x: int, old_y: int) -> None:
    x, y = game.board.player.x, game.board.player.y
    if abs(x - old_x) + abs(y - old_y) != 1:
        redraw_area(game, old_x, old_y)
        redraw_area(game, x, y)
        return
    for column, row in area_around(x, y):
        if in_oval(column - x, row - y) != in_oval(column - old_x, row - old_y):
            redraw(game, column, row)


def transition(game: Game) -> None:
    before = game.screen.copy()
    redraw_all(game)
    game.events.append(Wipe(before, game.screen.copy()))
