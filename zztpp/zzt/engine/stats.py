"""Adding, removing and moving stats, with their tiles."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import BLANK, DARKNESS, redraw
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND
from zztpp.zzt.state.stat import FRESH_STAT, NO_LINK, Stat


def add_stat(
    game: GameState, x: int, y: int, element: int, colour: int, cycle: int, model: Stat = FRESH_STAT
) -> Stat:
    """Add a stat with its tile, and return the last slot.

    QUIRK(full_board_hits_last_stat): on a full board nothing is added, and the caller's settings land on
    the stat that was last already.
    """
    board = game.board
    stat = board.stats.add(model, x & BYTE, y & BYTE)
    if stat is None:
        return board.stats.slots[board.stats.last]
    stat.cycle, stat.position, stat.program = cycle, 0, model.program.copy()
    stat.under_element, stat.under_colour = board.tile_at(x, y)
    if game.elements.lends_background[stat.under_element]:
        colour = colour & FOREGROUND | stat.under_colour & BACKGROUND
    board.put(x, y, element, colour)
    if y > 0:
        redraw(game, x, y)
    return stat


def remove_stat(game: GameState, stat: Stat) -> None:
    """Remove a stat, put back the tile that was under it, and renumber the centipedes' links.

    QUIRK(successor_misses_its_turn): if the acting stat goes, the next one is passed over this tick.
    """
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


def remove_acting_stat(game: GameState, stat: Stat) -> None:
    """Remove the stat whose turn it is, and see that the next stat keeps its own turn."""
    last = game.board.stats.last
    remove_stat(game, stat)
    if game.board.stats.last < last:
        game.board.stats.cursor -= 1


def move_stat(game: GameState, stat: Stat, x: int, y: int) -> None:
    """Carry whatever tile is at the stat's position to (x, y), and cover whatever is there.

    Nothing is done more often than this. So when a plain creature leaves plain ground, which is the same
    in every game, it is written straight to the planes. All other moves go to the ruleset.
    """
    places = game.viewport.places
    try:
        source, source_at = places[stat.x][stat.y]
        target, target_at = places[x][y]
    except KeyError:
        game.movement.carry_stat(game, stat, x, y)
        return
    board, table = game.board, game.elements
    elements, uncovered = board.elements, stat.under_element
    element = elements[source]
    if not table.plain[element] or (uncovered and not table.plain[uncovered]) or stat.index <= 0:
        game.movement.carry_stat(game, stat, x, y)
        return

    colours, uncovered_colour = board.colours, stat.under_colour
    covered = stat.under_element = elements[target]
    covered_colour = stat.under_colour = colours[target]
    colour = colours[source] & FOREGROUND
    if covered:
        colour |= covered_colour & BACKGROUND
    elements[target], colours[target] = element, colour
    elements[source], colours[source] = uncovered, uncovered_colour
    board.stats.place(stat, x, y)

    glyphs, shown = game.screen.glyphs, game.screen.colours
    is_dark = board.settings.dark
    if source_at < 0 or target_at < 0 or (is_dark and game.world.torch_ticks > 0):
        redraw(game, x, y)
        redraw(game, *divmod(source, board.column_height))
    elif is_dark:
        glyphs[target_at], shown[target_at] = glyphs[source_at], shown[source_at] = DARKNESS
    else:
        glyphs[target_at], shown[target_at] = table.glyph[element], colour
        glyphs[source_at], shown[source_at] = (
            (table.glyph[uncovered], uncovered_colour) if uncovered else BLANK
        )


def move_tile(game: GameState, x: int, y: int, to_x: int, to_y: int) -> None:
    """Move a tile, with its stat if it has one."""
    board = game.board
    if stat := board.stats.at(x, y):
        move_stat(game, stat, to_x, to_y)
        return
    # QUIRK(pushing_erases_fakes): a tile without a stat remembers nothing beneath it.
    element, colour = board.tile_at(x, y)
    set_tile(game, to_x, to_y, element, colour)
    game.movement.vacate(game, x, y)


def empty_tile(game: GameState, x: int, y: int) -> None:
    """Make a tile empty and redraw it."""
    game.board.make_empty(x, y)
    redraw(game, x, y)


def set_tile(game: GameState, x: int, y: int, element: int, colour: int) -> None:
    """Change a tile and redraw it."""
    game.board.put(x, y, element, colour)
    redraw(game, x, y)
