"""Adding, removing and moving stats, with their tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import BLANK, DARKNESS, PLACES, move_torchlight, redraw
from zztpp.zzt.state.kinds import BACKGROUND, ELEMENTS, FOREGROUND, GLYPH, Kind
from zztpp.zzt.state.memory_overrun import COLUMN
from zztpp.zzt.state.stat import FRESH_STAT, NO_LINK, Stat

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

_PLAIN = {Kind.BULLET, Kind.BEAR, Kind.RUFFIAN, Kind.LION, Kind.TIGER, Kind.HEAD, Kind.SEGMENT}
_FLOORS = {Kind.EMPTY, Kind.FAKE, Kind.WATER}
"""What moves, and what it moves over. Each has one glyph, and none is seen in the dark."""


def add_stat(
    game: Game, x: int, y: int, element: int, colour: int, cycle: int, model: Stat = FRESH_STAT
) -> Stat:
    """Returns the last slot.

    QUIRK(full_board_hits_last_stat): on a full board nothing is added, and the caller's settings land on
    the stat that was last already.
    """
    board = game.board
    stat = board.stats.add(model, x & BYTE, y & BYTE)
    if stat is None:
        return board.stats.slots[board.stats.last]
    stat.cycle, stat.position, stat.program = cycle, 0, model.program.copy()
    stat.under_element, stat.under_colour = board.tile_at(x, y)
    if ELEMENTS[stat.under_element].floor:
        colour = colour & FOREGROUND | stat.under_colour & BACKGROUND
    board.put(x, y, element, colour)
    if y > 0:
        redraw(game, x, y)
    return stat


def remove_stat(game: Game, stat: Stat) -> None:
    """QUIRK(successor_misses_its_turn): if the acting stat goes, the next one is passed over this tick."""
    board, index = game.board, stat.index
    if index < 0 or board.stats.last == 0:
        game.note("A stat that is not there was to be removed.")
        return
    board.put(stat.x, stat.y, stat.under_element, stat.under_colour)
    if stat.y > 0:
        redraw(game, stat.x, stat.y)
    for other in board.stats.slots[1 : board.stats.last + 1]:
        if other.follower >= index:
            other.follower = NO_LINK if other.follower == index else other.follower - 1
        if other.leader >= index:
            other.leader = NO_LINK if other.leader == index else other.leader - 1
    board.stats.remove(index)


def remove_acting_stat(game: Game, stat: Stat) -> None:
    """Remove it, and see that the next stat keeps its turn."""
    last = game.board.stats.last
    remove_stat(game, stat)
    if game.board.stats.last < last:
        game.board.stats.cursor -= 1


def move_stat(game: Game, stat: Stat, x: int, y: int) -> None:
    """Carry whatever tile is at the stat's position to (x, y), covering whatever is there."""
    board = game.board
    # Nothing is done more often than this. A plain thing on the playfield goes straight to the planes.
    if 0 < x <= WIDTH and 0 < y <= HEIGHT and stat.index > 0 and (was := PLACES[stat.x][stat.y]):
        elements, colours = board.elements, board.colours
        (source, left_at), (target, now_at) = was, PLACES[x][y]
        element, covered, left = elements[source], elements[target], stat.under_element
        if element in _PLAIN and left in _FLOORS:
            floor, left_colour = colours[target], stat.under_colour
            colour = colours[source] & FOREGROUND | (covered and floor & BACKGROUND)
            stat.under_element, stat.under_colour = covered, floor
            elements[target], colours[target] = element, colour
            elements[source], colours[source] = left, left_colour
            board.stats.place(stat, x, y)
            glyphs, shown = game.screen.glyphs, game.screen.colours
            if not board.settings.dark:
                glyphs[now_at], shown[now_at] = GLYPH[element], colour
                glyphs[left_at], shown[left_at] = (GLYPH[left], left_colour) if left else BLANK
            elif game.world.torch_ticks <= 0:
                glyphs[now_at], shown[now_at] = glyphs[left_at], shown[left_at] = DARKNESS
            else:
                redraw(game, x, y)
                redraw(game, *divmod(source, COLUMN))
            return
    _carry(game, stat, x, y)


def _carry(game: Game, stat: Stat, x: int, y: int) -> None:
    board, old_x, old_y = game.board, stat.x, stat.y
    left_element, left_colour = stat.under_element, stat.under_colour
    stat.under_element, stat.under_colour = covered, floor = board.tile_at(x, y)
    element, colour = board.tile_at(old_x, old_y)
    if element != Kind.PLAYER:
        colour = colour & FOREGROUND | (floor & BACKGROUND if covered else 0)
    board.put(x, y, element, colour)
    board.put(old_x, old_y, left_element, left_colour)
    board.stats.place(stat, x & BYTE, y & BYTE)
    redraw(game, stat.x, stat.y)
    redraw(game, old_x, old_y)
    if stat.index == 0 and board.settings.dark and game.world.torch_ticks > 0:
        move_torchlight(game, old_x, old_y)


def move_tile(game: Game, x: int, y: int, to_x: int, to_y: int) -> None:
    board = game.board
    if stat := board.stats.at(x, y):
        move_stat(game, stat, to_x, to_y)
        return
    # QUIRK(pushing_erases_fakes): a tile without a stat remembers nothing beneath it.
    board.put(to_x, to_y, *board.tile_at(x, y))
    redraw(game, to_x, to_y)
    clear_tile(game, x, y)


def clear_tile(game: Game, x: int, y: int) -> None:
    game.board.clear(x, y)
    redraw(game, x, y)


def set_tile(game: Game, x: int, y: int, element: int, colour: int) -> None:
    game.board.put(x, y, element, colour)
    redraw(game, x, y)
