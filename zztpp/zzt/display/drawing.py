"""Drawing tiles through the viewport. A cell changes only when its tile is redrawn, so it can lag behind."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

import numpy as np

from zztpp.tiles.arithmetic import BYTE
from zztpp.tiles.viewport import OFF_PLAYFIELD
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import WHITE

BLANK = BLANK_GLYPH, BLANK_COLOUR = 32, WHITE
DARKNESS = DARK_GLYPH, DARK_COLOUR = 176, 0x07


def appearance(game: GameState, x: int, y: int) -> tuple[int, int]:
    """Return a tile's glyph and colour. This runs its draw rule, which changes a star."""
    board, elements = game.board, game.elements
    element = board.element_at(x, y)
    if board.settings.dark and not elements.seen_in_dark[element]:
        player = board.player
        if game.world.torch_ticks <= 0 or not game.ruleset.oval.contains(x - player.x, y - player.y):
            return DARKNESS
    if not element:
        return BLANK
    if rule := elements.draw[element]:
        return rule(game, x, y), board.colour_at(x, y)
    colour = board.colour_at(x, y)
    if element >= elements.first_text:
        return colour, elements.text_colour(element)
    return elements.glyph[element], colour


def redraw(game: GameState, x: int, y: int) -> None:
    """Bring a tile's cell up to date. If the tile is out of view, not even its draw rule runs."""
    cells, places, elements, colours, glyphs, shown = game.planes
    try:
        cell = cells[x][y]
        at = places[cell]
    except KeyError:
        at = OFF_PLAYFIELD
    if at < 0:
        if at == OFF_PLAYFIELD:
            game.display.redraw_off_playfield(game, x, y)
        return
    table, element = game.elements, elements[cell]
    # Most redraws are of a tile that is neither text nor near a torch, and can do without `appearance`.
    if game.board.settings.dark and not table.seen_in_dark[element]:
        glyphs[at], shown[at] = appearance(game, x, y) if game.world.torch_ticks > 0 else DARKNESS
    elif not element:
        glyphs[at] = BLANK_GLYPH
        shown[at] = BLANK_COLOUR
    elif rule := table.draw[element]:
        glyphs[at] = rule(game, x, y)
        shown[at] = colours[cell]
    elif element < table.first_text:
        glyphs[at] = table.glyph[element]
        shown[at] = colours[cell]
    else:
        glyphs[at], shown[at] = appearance(game, x, y)


def redraw_in_any_order(game: GameState) -> None:
    """Redraw every tile in view, for a game whose draw rules do not mind which of them runs first."""
    board, table, screen = game.board, game.elements, game.screen
    places, elements = np.array(game.viewport.places), np.frombuffer(board.elements, np.uint8)
    glyphs = np.array(table.plain_glyph, np.uint8)[elements]
    # Plain and empty tiles are drawn all at once, unless there is torchlight to reckon with.
    in_view, is_dark = places >= 0, board.settings.dark
    at_once = in_view & ((glyphs > 0) | (elements == 0)) & (not is_dark or game.world.torch_ticks <= 0)
    glyphs = np.where(elements, glyphs, BLANK_GLYPH)
    colours = np.where(elements, np.frombuffer(board.colours, np.uint8), BLANK_COLOUR)
    np.frombuffer(screen.glyphs, np.uint8)[places[at_once]] = DARK_GLYPH if is_dark else glyphs[at_once]
    np.frombuffer(screen.colours, np.uint8)[places[at_once]] = DARK_COLOUR if is_dark else colours[at_once]
    for cell in np.flatnonzero(in_view & ~at_once).tolist():
        redraw(game, *divmod(cell, board.column_height))


def paint(game: GameState, x: int, y: int, glyph: int, colour: int) -> None:
    """Show something else in a tile's cell, wherever on the screen that falls."""
    column, row = game.viewport.screen_place(x, y)
    # QUIRK(ring_tiles_paint_the_board): column -1 is column 255, which runs on into a later row.
    extra_rows, column = divmod(column & BYTE, game.screen.width)
    game.screen.put(column, (row & BYTE) + extra_rows, glyph, colour)


def area_around(game: GameState, x: int, y: int) -> Iterator[tuple[int, int]]:
    """Return the playfield tiles within the reach of a blast or a torch, column by column."""
    oval, playfield = game.ruleset.oval, game.board.playfield
    columns = range(max(x - oval.reach_x, 1), min(x + oval.reach_x, playfield.width) + 1)
    rows = range(max(y - oval.reach_y, 1), min(y + oval.reach_y, playfield.height) + 1)
    return product(columns, rows)


def redraw_area(game: GameState, x: int, y: int) -> None:
    for column, row in area_around(game, x, y):
        redraw(game, column, row)
