"""Adding, removing and moving stats, with their tiles."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE
from zztpp.tiles.elements import ELEMENT_IDS
from zztpp.tiles.viewport import OUT_OF_VIEW
from zztpp.zzt.display.drawing import BLANK_COLOUR, BLANK_GLYPH, DARK_COLOUR, DARK_GLYPH, redraw
from zztpp.zzt.state.board import Board
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND, Kind
from zztpp.zzt.state.stat import FRESH_STAT, NO_LINK, Stat

ANYTHING = (True,) * ELEMENT_IDS


def add_stat(
    game: GameState, x: int, y: int, element: int, colour: int, cycle: int, model: Stat = FRESH_STAT
) -> Stat:
    """Add a stat with its tile, and return the last slot.

    QUIRK(full_board_hits_last_stat): on a full board nothing is added, and the caller's settings land on
    the stat that was last already.
    """
    board = game.board
    stat = board.stats.add(model, x & BYTE, y & BYTE, cycle)
    if stat is None:
        return board.stats.slots[board.stats.last]
    stat.position, stat.program = 0, model.program.copy()
    if model is not FRESH_STAT:
        board.may_have_links = True
    stat.under_element, stat.under_colour = board.tile_at(x, y)
    if game.elements.lends_background[stat.under_element]:
        colour = colour & FOREGROUND | stat.under_colour & BACKGROUND
    if y > 0:
        set_tile(game, x, y, element, colour)
    else:
        board.put(x, y, element, colour)
    return stat


def remove_stat(game: GameState, stat: Stat) -> None:
    """Remove a stat, put back the tile that was under it, and renumber the centipedes' links.

    QUIRK(successor_misses_its_turn): if the acting stat goes, the next one is passed over this tick.
    """
    if _take_off_board(game, stat):
        game.board.stats.remove(stat.index)


def remove_acting_stat(game: GameState, stat: Stat) -> None:
    """Remove the stat whose turn it is, and see that the next stat keeps its own turn.

    Only the stat's own tick rule may call this, and it must not use any slot that it got beforehand.
    """
    stats = game.board.stats
    if _take_off_board(game, stat):
        # The board holds the player's slot for good.
        (stats.remove_unheld if stat.index else stats.remove)(stat.index)
        stats.repeat_turn()


def _take_off_board(game: GameState, stat: Stat) -> bool:
    """Do all of a stat's removal but the change to the list. Return False if it cannot be removed."""
    board, index = game.board, stat.index
    if index < 0 or board.stats.last == 0:
        game.note("A stat that is not there was to be removed.")
        return False
    if stat.y > 0:
        set_tile(game, stat.x, stat.y, stat.under_element, stat.under_colour)
    else:
        board.put(stat.x, stat.y, stat.under_element, stat.under_colour)
    if board.may_have_links or index == 0:
        _renumber_links(board, index)
    return True


def _renumber_links(board: Board, removed: int) -> None:
    """Make the centipedes' links follow their stats down the list, and note whether there are any."""
    has_links = False
    for other in board.stats.slots[1 : board.stats.last + 1]:
        if other.follower >= removed:
            other.follower = NO_LINK if other.follower == removed else other.follower - 1
        if other.leader >= removed:
            other.leader = NO_LINK if other.leader == removed else other.leader - 1
        has_links = has_links or other.follower > 0 or other.leader > 0
    board.may_have_links = has_links


def move_stat(game: GameState, stat: Stat, x: int, y: int, onto: tuple[bool, ...] = ANYTHING) -> int | None:
    """Carry whatever tile is at the stat's position to (x, y), and cover whatever is there.

    `onto` is a fact of each element, such as `elements.walkable`. If the element at (x, y) lacks it, nothing
    moves and that element is returned. After a move the result is None.

    Nothing is done more often than this. So when a plain creature leaves plain ground, which is the same
    in every game, it is written straight to the planes. All other moves go to the ruleset.
    """
    cells, places, elements, colours, glyphs, shown = game.planes
    source = stat.cell
    try:
        target = cells[x][y]
        covered = elements[target]
        if not onto[covered]:
            return covered
        element = elements[source]
    except LookupError:
        return _move_off_grid(game, stat, x, y, onto)
    glyph = game.elements.plain_glyph[element]
    uncovered = stat.under_element
    if not glyph or not stat.index or (uncovered and not game.elements.plain_glyph[uncovered]):
        game.movement.carry_stat(game, stat, x, y)
        return None

    colour = colours[source] & FOREGROUND
    if covered:
        colour |= colours[target] & BACKGROUND
    uncovered_colour = stat.under_colour
    stat.under_element = covered
    stat.under_colour = colours[target]
    elements[target] = element
    colours[target] = colour
    elements[source] = uncovered
    colours[source] = uncovered_colour
    board = game.board
    stat.x = x
    stat.y = y
    stat.cell = board.stats.cells[stat.index] = target

    source_at = places[source]
    target_at = places[target]
    if source_at >= 0 and target_at >= 0:
        if not board.settings.dark:
            glyphs[target_at] = glyph
            shown[target_at] = colour
            if uncovered:
                glyphs[source_at] = game.elements.glyph[uncovered]
                shown[source_at] = uncovered_colour
                return None
            glyphs[source_at] = BLANK_GLYPH
            shown[source_at] = BLANK_COLOUR
            return None
        if game.world.torch_ticks <= 0:
            glyphs[target_at] = glyphs[source_at] = DARK_GLYPH
            shown[target_at] = shown[source_at] = DARK_COLOUR
            return None
    if source_at != OUT_OF_VIEW or target_at != OUT_OF_VIEW:
        redraw(game, x, y)
        redraw(game, *divmod(source, board.column_height))
    return None


def _move_off_grid(game: GameState, stat: Stat, x: int, y: int, onto: tuple[bool, ...]) -> int | None:
    """Do the work of `move_stat` where either end of the move is off the grid."""
    covered = game.board.element_at(x, y)
    if not onto[covered]:
        return covered
    game.movement.carry_stat(game, stat, x, y)
    return None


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
    cells, places, elements, _, glyphs, shown = game.planes
    try:
        cell = cells[x][y]
    except KeyError:
        game.board.make_empty(x, y)
        redraw(game, x, y)
        return
    elements[cell] = Kind.EMPTY
    at = places[cell]
    if at >= 0 and not game.board.settings.dark:
        glyphs[at] = BLANK_GLYPH
        shown[at] = BLANK_COLOUR
    else:
        redraw(game, x, y)


def set_tile(game: GameState, x: int, y: int, element: int, colour: int) -> None:
    """Change a tile and redraw it."""
    cells, places, elements, colours, glyphs, shown = game.planes
    try:
        cell = cells[x][y]
    except KeyError:
        game.board.put(x, y, element, colour)
        redraw(game, x, y)
        return
    elements[cell] = element
    colours[cell] = colour
    at = places[cell]
    glyph = game.elements.plain_glyph[element]
    if glyph and at >= 0 and not game.board.settings.dark:
        glyphs[at] = glyph
        shown[at] = colour
    else:
        redraw(game, x, y)
