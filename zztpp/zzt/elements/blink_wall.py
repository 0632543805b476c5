"""Blink walls, and the rays that they lay and take away."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import BLANK_COLOUR, BLANK_GLYPH
from zztpp.zzt.engine.combat import damage_tile, hurt_player
from zztpp.zzt.engine.stats import empty_tile, move_stat, set_tile
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.stat import Stat


def blink_wall(game: GameState, stat: Stat) -> None:
    """A blink wall's p1 is its starting time, p2 its period, and p3 counts down to the next switch."""
    if stat.p3 > 1:
        stat.p3 -= 1
        return
    if not stat.p3 and stat.p1:
        stat.p3 = stat.p1
        return
    stat.p3 = 1
    ray = game.elements.ray_east_west if stat.step_x else game.elements.ray_north_south
    if not _erase_ray(game, stat, ray):
        _lay_ray(game, stat, ray)
    stat.p3 = (2 * stat.p2 + 1) & BYTE


def _erase_ray(game: GameState, stat: Stat, ray: int) -> bool:
    """Take the wall's ray away, and return whether it had one."""
    board = game.board
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    if board.element_at(x, y) != ray:
        return False
    start, colour = (x, y), board.colour_at(stat.x, stat.y)
    if not board.settings.dark:
        # What is lit and in view goes straight from the planes, and the rest by the usual rules.
        cells, places, elements, colours, glyphs, shown = game.planes
        try:
            while elements[cell := cells[x][y]] == ray and colours[cell] == colour and places[cell] >= 0:
                at = places[cell]
                elements[cell], glyphs[at], shown[at] = Kind.EMPTY, BLANK_GLYPH, BLANK_COLOUR
                x += stat.step_x
                y += stat.step_y
        except KeyError:
            pass
    while board.tile_at(x, y) == (ray, colour):
        empty_tile(game, x, y)
        x, y = x + stat.step_x, y + stat.step_y
    return (x, y) != start


def _lay_ray(game: GameState, stat: Stat, ray: int) -> None:
    board = game.board
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    glyph = game.elements.plain_glyph[ray]
    if glyph and not board.settings.dark:
        # What is lit, in view and empty goes straight to the planes, and the rest by the usual rules.
        cells, places, elements, colours, glyphs, shown = game.planes
        colour = board.colour_at(stat.x, stat.y)
        try:
            while not elements[cell := cells[x][y]] and (at := places[cell]) >= 0:
                elements[cell], glyphs[at] = ray, glyph
                colours[cell] = shown[at] = colour
                x += stat.step_x
                y += stat.step_y
        except KeyError:
            pass
    for _ in range(board.cell_count):
        if element := board.element_at(x, y):
            if game.elements.destructible[element]:
                damage_tile(game, x, y)
            elif element != Kind.PLAYER:
                return
            if board.element_at(x, y) == Kind.PLAYER and not _shove_aside(game, stat, x, y):
                return
            if board.element_at(x, y) != Kind.EMPTY:
                return
        set_tile(game, x, y, ray, board.colour_at(stat.x, stat.y))
        x, y = x + stat.step_x, y + stat.step_y


def _shove_aside(game: GameState, wall: Stat, x: int, y: int) -> bool:
    """Move the player out of the ray's way, and return whether that worked. If not, the player is killed."""
    board = game.board
    victim = board.stat_at(x, y)
    if wall.step_x:
        for row in (y - 1, y + 1):
            if board.element_at(x, row) == Kind.EMPTY:
                move_stat(game, victim, x, row)
                break
    # QUIRK(ray_shoves_east): if only the west is free, the player still goes east, onto whatever is there.
    elif Kind.EMPTY in (board.element_at(x + 1, y), board.element_at(x - 1, y)):
        move_stat(game, victim, x + 1, y)
    if board.element_at(x, y) != Kind.PLAYER:
        return True
    if victim.index != 0:
        game.note("A blink wall trapped a player tile that is not the player.")
    while victim.index == 0 and game.world.health > 0:
        hurt_player(game)
    return False


BLINK_WALL = Element(Kind.BLINK_WALL, "Blink wall", 206, cycle=1, tick=blink_wall)
RAY_EW = Element(Kind.RAY_EW, "Ray (EW)", 205, nameable=False)
RAY_NS = Element(Kind.RAY_NS, "Ray (NS)", 186, nameable=False)
