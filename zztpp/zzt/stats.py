"""Adding, removing and moving stats, with their tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .beyond import CELLS, COLUMN
from .drawing import move_torchlight, redraw
from .kinds import BACKGROUND, ELEMENTS, FOREGROUND, Kind
from .numbers import BYTE
from .stat import FRESH_STAT, NO_LINK, Stat

if TYPE_CHECKING:
    from .game import Game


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
    old_x, old_y = stat.x, stat.y
    left_element, left_colour = stat.under_element, stat.under_colour
    source, target = old_x * COLUMN + old_y, x * COLUMN + y
    # Nothing is done more often than this, so inside the ring it goes straight to the planes.
    if source < CELLS and 0 <= target < CELLS and stat.index >= 0:
        elements, colours = board.elements, board.colours
        stat.under_element = covered = elements[target]
        stat.under_colour = floor = colours[target]
        elements[target] = element = elements[source]
        colours[target] = _carried_colour(element, colours[source], covered, floor)
        elements[source], colours[source] = left_element, left_colour
    else:
        stat.under_element, stat.under_colour = covered, floor = board.tile_at(x, y)
        element, colour = board.tile_at(old_x, old_y)
        board.put(x, y, element, _carried_colour(element, colour, covered, floor))
        board.put(old_x, old_y, left_element, left_colour)
    board.stats.place(stat, x & BYTE, y & BYTE)
    redraw(game, stat.x, stat.y)
    redraw(game, old_x, old_y)
    if stat.index == 0 and board.settings.dark and game.world.torch_ticks > 0:
        move_torchlight(game, old_x, old_y)


def _carried_colour(element: int, colour: int, covered: int, floor: int) -> int:
    """All but the player take their background from what they cover."""
    if element == Kind.PLAYER:
        return colour
    return colour & FOREGROUND | floor & BACKGROUND if covered else colour & FOREGROUND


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
